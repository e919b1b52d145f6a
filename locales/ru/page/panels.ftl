verdict-panel-judge-about = Что должна вывести программа для проверяющей системы этой задачи
verdict-panel-judge = вывод:
verdict-panel-pending = Вычисляем…
verdict-panel-no-walkthrough = В головоломке «{ $puzzle }» нет пошагового разбора «{ $name }».
verdict-panel-searching = Идёт поиск
verdict-panel-again = Искать снова
verdict-panel-reveal = Показать ответ
verdict-panel-figure = { $value }
game-panel-restarted = Снова начальная позиция.
game-panel-hint = Подсказка
game-panel-where = Где?
game-panel-which = Какой ход?
game-panel-take-back =
    Отменить { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
game-panel-taken-back = Отменено.
game-panel-won-in =
    За { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
game-panel-nothing-to-do = На этой доске делать нечего.
game-panel-no-move-left = Ходов больше нет.
game-panel-no-move-at-all = На этой доске нет ни одного хода.
game-panel-hinting = Ищем подсказку
game-panel-make-move = Сделать этот ход
game-panel-show-why = Показать почему
game-panel-again = Сыграть ещё
game-panel-won = Решено!
game-panel-won-already = Уже решено
game-panel-stuck = Тупик
game-panel-no-move = Ходов нет
game-panel-your-move = Ваш ход
game-panel-back = Вернуться к игре
game-panel-claim-right = Вы правы!
game-panel-answer = Ответ
game-panel-from-start = Показано с начальной позиции, без ваших ходов.
explore-panel-working = Вычисляем
explore-panel-loading = Загрузка
explore-panel-close = Закрыть «{ $layer }»
explore-panel-pick =
    { $touch ->
        [yes] Коснитесь доски, чтобы выбрать.
       *[no] { $canLeave ->
            [yes] Щёлкните по доске, чтобы выбрать. Escape — выход.
           *[no] Щёлкните по доске, чтобы выбрать.
        }
    }
explore-panel-random = Случайные замощения
