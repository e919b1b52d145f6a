route-question = Сможете пройти от S до G?
route-rule = Пройдите от старта до финиша, не пересекая стен.
route-rules = Найдите путь от старта S до финиша G, не пересекающий стен.
route-goal = Пройдите от S до G.
route-keys = Ходите с помощью стрелок.
route-claim = Пути нет
route-claim-right = От старта до финиша пути нет. Причина — ниже.
route-other-game =
    { $goal ->
        [loop] Другая игра: найти цикл
       *[route] Другая игра: от S до G
    }

route-field-game = Игра
route-game-loop = Найти цикл
route-game-route = Найти путь
route-field-rows = Строки
route-field-columns = Столбцы
route-size-by-grade = По сложности

route-sheet-title = Найдите путь
route-sheet-task = Нарисуйте его одной линией.
route-sheet-example = Лабиринт и путь через него
route-sheet-no-ends = у него нет ни старта с финишем, ни ровно двух входов.
route-sheet-no-way = Пути нет: отмеченная стена отделяет S от G.
route-sheet-key =
    Путь занимает { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.

route-traced-help = Ведите линию по коридорам. Ведите назад, чтобы стереть.
route-traced-keys = Стрелки ведут по коридорам.
route-traced-won = Вы дошли до финиша.
route-traced-loop-won = Вы замкнули цикл.
route-traced-wall = <wall>Эта стена</wall> отделяет старт от финиша.
