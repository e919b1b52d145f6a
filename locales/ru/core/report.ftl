report-undecided = Ответ неизвестен
report-stopped = Поиск остановлен до получения ответа.
report-count-timed-out = Подсчёт пропущен: время вышло.
report-and-more = и ещё { $count }
report-step-noun = Шаг

play-off-board = Такой клетки на доске нет.
hint-winnable = Выиграть ещё можно.
hint-take-back =
    Выиграть уже нельзя. Отмените { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
hint-won = Вы уже выиграли.
hint-stopped = Поиск остановлен раньше, чем нашлась подсказка.

layer-what-if = Что, если
layer-try-again = Повторить
layer-search-stopped = Поиск остановлен до завершения.
layer-count-stopped = Подсчёт остановлен до завершения.
