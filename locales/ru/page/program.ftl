problem-input = Ввод
problem-output = Вывод
problem-sample-input = Пример ввода
problem-sample-output = Пример вывода
problem-fling-title = Можно ли выиграть на этой доске Fling?
problem-fling-task = Шар бросают в другой шар в той же строке или том же столбце, если между ними есть хотя бы одна пустая клетка. Он останавливается перед этим шаром, а тот катится дальше по тому же правилу, пока последний в цепочке не покинет доску. Можно ли оставить один шар?
problem-fling-input = Число досок, не больше 100. Для каждой доски дана строка <code>rows cols</code> — число строк и столбцов, оба от 1 до 10, а затем сами строки, где <code>B</code> — шар, а <code>.</code> — пустая клетка. На доске от 1 до 12 шаров.
problem-fling-output = По строке на каждую доску: <code>Yes</code>, если выиграть можно, и <code>No</code>, если нельзя.
problem-domino-title = Можно ли покрыть эту доску доминошками?
problem-domino-task = Из квадратной доски вырезали две клетки. Доминошка покрывает две клетки с общей стороной. Можно ли замостить доминошками оставшуюся часть?
problem-domino-input = Сторона доски <code>n</code> — чётное число от 2 до 100. Затем по строке <code>x y</code> для каждой из двух различных вырезанных клеток; нумерация с 1.
problem-domino-output = <code>Yes</code>, если можно, и <code>No</code>, если нельзя.
problem-maze-title = Верно ли, что в лабиринте нет циклов?
problem-maze-task = В лабиринте есть цикл, если можно вернуться туда, где уже был, не поворачивая назад. Лабиринт может распадаться на несколько отдельных областей.
problem-maze-input = Строка <code>rows cols</code> — число строк и столбцов, всего не больше 100 000 клеток. Затем идут верхняя стена и строки лабиринта. При нумерации с 0 символ <code>2c+1</code> равен <code>_</code>, если под клеткой <code>c</code> есть стена, а символ <code>2c+2</code> равен <code>|</code>, если стена есть справа от неё.
problem-maze-output = <code>YES</code>, если в лабиринте нет циклов, и <code>NO</code>, если цикл есть.
problem-your-turn =
    { $puzzle ->
        [fling] Выведите Yes, если можно выиграть, иначе No.
        [domino] Выведите Yes, если остаток можно замостить, иначе No.
       *[maze] Выведите YES, если циклов нет, иначе NO.
    }

program-language-name =
    { $language ->
        [python] Python
        [javascript] JavaScript
       *[cpp] C++
    }
program-language = Язык программирования
program-other = Другой
program-editor = Ваша программа
program-run = Запустить
program-stop = Стоп
program-keys = Ctrl+Enter — запуск. Esc, затем Tab — выход из редактора.
program-start-again = Вернуть начальный код
program-started-again = Это начальный код. Ctrl+Z в редакторе вернёт ваш.
program-no-puzzle = Проверяющей системе нужна головоломка: задайте атрибуту "puzzle" значение fling, domino или maze.

program-downloading = Загружаем { program-language-name }: { $soFar } из { $inAll } МБ. Это нужно только один раз.
program-starting = Запускаем { program-language-name }
program-compiling =
    { $language ->
        [cpp] Компилируем
       *[other] Читаем вашу программу
    }
program-progress = Пройдено: { $passed }. Сейчас { $doing }.

program-outcome =
    { $outcome ->
        [passed] Ошибок не найдено
        [wrong-answer] Неправильный ответ
        [crash] Ошибка выполнения
        [time-out] Превышено время
        [unreadable] Неверный формат вывода
        [compile-error] Ошибка компиляции
       *[browser-limit] Браузеру не по силам
    }
program-invitation = Кнопка «Запустить» проверит вашу программу на множестве тестов прямо в браузере. Если найдётся ошибка, вы увидите самую маленькую доску, на которой она проявляется.
program-why = Почему ответ { $word }
program-why-board = Почему для доски { $number } ответ { $word }
program-changed = После этой проверки вы изменили программу. Запустите её снова.
program-passed =
    Ваша программа прошла { $inputs ->
        [1] 1 тест
        [one] { $inputs } тест из { $inputs }
        [few] все { $inputs } теста
       *[many] все { $inputs } тестов
    }. Это веский довод, но не доказательство.
program-count = { $count }
program-tally-earlier = Прежние ошибки
program-tally-smallest = Самые малые
program-tally-random = Случайные
program-tally-extreme = На пределе
program-slowest = Самый долгий запуск занял здесь { $ms } мс. Ограничение проверяющей системы — { $judgeSeconds } с.
program-wrong = Ответ для этой доски — { $right }, а ваша программа вывела { $got }.
program-wrong-board = Ответ для доски { $number } из { $boards } — { $right }, а ваша программа вывела { $got }.
program-flood = На этом тесте ваша программа вывела больше мегабайта и была остановлена.
program-time-out = На этом маленьком тесте ваша программа не завершилась за { $seconds } с. Поищите бесконечный цикл.
program-crash = На этом тесте ваша программа завершилась с ошибкой.
program-crash-status = На этом тесте ваша программа завершилась с кодом { $status }. Проверяющая система принимает только 0.
program-crash-memory = На этом тесте вашей программе не хватило памяти, и она была остановлена.
program-crash-stack = На этом тесте у вашей программы переполнился стек.
program-not-compiled = Программа не запускалась из-за ошибки, показанной ниже.
program-other-language = Похоже, это { program-language-name }.
program-run-as = Запустить как { program-language-name }
program-guess = Возможная причина: { $guess }
program-erratic = При повторном запуске программа прошла этот тест. Поищите неинициализированную переменную или выход за границы массива.
program-short-long = Здесь в типе "long" 32 бита, как в проверяющих системах на Windows. Если нужно больше, пишите "long long".
program-failed-before = Тест, не пройденный раньше, по-прежнему не проходит.
program-earlier-pass =
    { $count ->
        [1] Тест, не пройденный раньше, теперь проходит.
       *[other] Тесты, не пройденные раньше (их { $count }), теперь проходят.
    }
program-shrunk = Первый непройденный тест сокращён: символов было { $from }, стало { $to }.
program-input = Ввод
program-expected = Ожидалось
program-got = Получено
program-errors = Поток ошибок
program-compiler-errors = Ошибки
program-nothing = пусто
program-more-lines =
    ещё { $lines ->
        [one] { $lines } строка
        [few] { $lines } строки
       *[many] { $lines } строк
    }
program-go-to-line = Перейти к строке { $line }
program-copy-input = Копировать ввод
program-copied-input = Ввод скопирован.
program-stopped = Остановлено
program-stopped-after =
    { $passed ->
        [0] Ни один тест не успел завершиться.
       *[other] Пройдено тестов: { $passed }.
    }

program-limit-stack = На этом тесте рекурсия в вашей программе глубже, чем позволяет браузер. В проверяющей системе стек больше, так что там тест вполне может пройти.
program-limit-time = Здесь ваша программа не уложилась на этом тесте в { $seconds } с. Проверяющая система даёт { $judgeSeconds } с, но работает быстрее браузера, так что ответить может только она.
program-limit-lacks = Ваша программа использует то, что может быть в проверяющей системе, но чего нет на этой странице: { $lacks }. Это не ошибка программы.
program-limit-others = Ни один тест не выявил ошибки. Пройдено: { $passed }. Не удалось проверить здесь: { $setAside }.
program-unable = Здесь запустить нельзя
program-runtime-absent =
    { $language ->
        [cpp] На этом сайте нет дополнения для C++. Владелец сайта может установить его командой "npm run add-cpp". А пока выберите «Другой» и проверьте программу, вставив её вывод.
       *[python] На этом сайте нет папки gridproof-runtimes, в которой находится Python. Выберите «Другой» и проверьте программу, вставив её вывод.
    }
program-needs-server = { program-language-name } можно загрузить, только если страница открыта с веб-сервера. Выберите «Другой» и проверьте программу, вставив её вывод.
program-download-failed = Не удалось загрузить { program-language-name }. Проверьте подключение и запустите программу снова.
program-sandbox-forbidden = Политика Content Security Policy этого сайта запрещает песочницу, в которой выполняются программы. Сервер должен отдавать папку gridproof-runtimes без этой политики. Выберите «Другой» и проверьте программу, вставив её вывод.
program-runtime-failed = Не удалось запустить программу в этом браузере: { $cause }
program-loading-stuck = Подготовка { program-language-name } заняла слишком много времени. Запустите программу снова.
program-hunt-lost = Проверка неожиданно прервалась. Запустите программу снова.

program-site-link = Проверка
program-site-title = Проверьте свою программу: { $puzzle }
program-site-invitation = Запустите здесь свою программу и найдите самую маленькую доску, на которой она ошибается
program-site-missing = Не удалось загрузить проверяющую систему. Ей нужен весь сайт: в приложение из одного файла она не входит.
program-copy-link = Копировать ссылку на программу
program-link-too-long = Программа слишком длинна для ссылки.
program-from-link = Эта программа получена по ссылке. Она выполнится, только если вы нажмёте «Запустить», а ваша собственная сохранена.
program-link-damaged = Программа в этой ссылке обрезана или создана в более новой версии Gridproof.
program-copies = Ваши программы
program-copy =
    { $length ->
        [one] { $length } строка
        [few] { $length } строки
       *[many] { $length } строк
    }, { $when }
program-copy-linked = Из ссылки
program-delete = Удалить эту программу
program-deleted = Программа удалена.
progress-programs =
    { $count ->
        [one] { $count } программа
        [few] { $count } программы
       *[many] { $count } программ
    }
