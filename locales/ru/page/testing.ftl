batch-differs-here = Здесь ваш вывод отличается
batch-difference = { $word }, у вас { $printed }
batch-earlier =
    { $list ->
        [all] Предыдущие доски
       *[differing] Предыдущие расхождения
    }
batch-later =
    { $list ->
        [all] Следующие доски
       *[differing] Следующие расхождения
    }
batch-kept-back = Сравнение выдало бы ответы. Чтобы сравнить, нажмите «Показать ответ».
batch-output = Вывод вашей программы
batch-paste-output = Вставьте вывод своей программы для сравнения.
batch-comparing = Сравниваем
batch-copied = Правильный вывод скопирован.
batch-answering = Решаем
batch-copy = Копировать вывод
batch-answer-rest = Решить остальные
batch-close-list = Закрыть список
batch-previous = Предыдущая доска
batch-next = Следующая доска
batch-close = Закрыть
batch-board-of = Доска { $number } из { $total }

test-set-option = { $name }: { $about }
test-set-test = Тест
test-set-open = Открыть
test-set-copy-input = Копировать ввод
test-set-copy-answers = Копировать ответы
test-set-copied-input = Ввод теста { $name } скопирован.
test-set-copied-answers = Ответы к тесту { $name } скопированы.
test-set-save = Сохранить все ({ $count })
test-set-steps = Скопируйте ввод теста, запустите на нём свою программу и вставьте её вывод ниже.
test-set-output = Вывод вашей программы на тесте { $name }
test-set-next = Следующий тест
test-set-difference = Доска { $number }: { $word }, у вас { $printed }
test-set-tally = Пройдено: { $passed }. С ошибкой: { $failed }. Не проверено: { $left }.
test-set-clear = Сбросить счёт
test-set-command = Чтобы прогнать тысячи тестов и получить самый маленький из непройденных, выполните команду:
test-set-making = Создаём тесты
