toolbar-bad-size = Размер — целое число не меньше 1.
toolbar-rows = Строки
toolbar-columns = Столбцы
toolbar-restart = Заново
toolbar-undo = Отменить
toolbar-redo = Вернуть
toolbar-clear = Очистить доску
stage-view = Вид
stage-jump = Перейти к обоснованию
stage-pan = Двигать доску
stage-zoom-in = Увеличить
stage-zoom-out = Уменьшить
stage-fit = Показать всю доску
stage-panning = Тяните, чтобы двигать доску.
stage-chequer = Раскраска
stage-far-out =
    { $touch ->
        [yes] Коснитесь, чтобы увеличить. Тяните, чтобы двигать.
       *[no] Щёлкните, чтобы увеличить. Тяните, чтобы двигать.
    }
stage-keys-picking = Стрелки двигают курсор. Пробел выбирает клетку.
stage-keys = Стрелки двигают курсор.
timeline-start = Начало
timeline-step = { $noun } { $number } из { $count }: { $label }
timeline-name = Шкала шагов
timeline-position = Позиция
timeline-pause = Пауза
timeline-play = Воспроизвести ответ
timeline-back = Шаг назад
timeline-forward = Шаг вперёд
stage-rewound = Снова начальная позиция: доску можно менять.
stage-nothing-picked = Ничего не выбрано.
stage-picked = Выбрано. Можно пойти: { $ways }.
stage-picked-stuck = Выбрано. Пойти некуда.
stage-way =
    { $way ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }
stage-square = { $square }: { $contents }.
stage-name = { $puzzle }: доска { $rows } на { $cols }
timeline-next = Далее
timeline-done =
    { $count ->
        [1] Ход сделан.
       *[other] Сделаны все ходы: { $count }.
    }
