recipe-timed-out = Время вышло, а головоломка не найдена.
recipe-fling-balls = Число шаров в новой головоломке — от { $fewest } до { $most }.
recipe-fling-too-few =
    Для головоломки заданной сложности или без решения нужно не меньше { $fewest ->
        [one] { $fewest } шара
        [few] { $fewest } шаров
       *[many] { $fewest } шаров
    }: иначе ответ виден сразу.
recipe-domino-side = Сторона новой доски должна быть от 4 до 64 клеток.
recipe-domino-reason = Причина бывает только у доски без замощения: не указывайте её или задайте "tileable" значение false.
recipe-domino-graded-side =
    Для { $grade ->
        [easy] лёгкой
        [medium] средней
       *[hard] трудной
    } головоломки сторона { $shape ->
        [square] квадрата
        [aztec] бриллианта
        [rooms] пары комнат
       *[blob] острова
    } должна быть от { $shortest } до { $longest ->
        [one] { $longest } клетки
        [few] { $longest } клеток
       *[many] { $longest } клеток
    }.
recipe-maze-size = Такой лабиринт создать нельзя: { $reason }
recipe-maze-loops =
    Такой лабиринт создать нельзя: при размере { $rows } на { $cols } { $most ->
        [0] нет места для цикла
        [one] помещается не больше { $most } цикла
        [few] помещается не больше { $most } циклов
       *[many] помещается не больше { $most } циклов
    }.
recipe-maze-graded-side =
    Такой лабиринт создать нельзя: при заданной сложности каждая сторона должна быть не меньше { $shortest ->
        [one] { $shortest } клетки
        [few] { $shortest } клеток
       *[many] { $shortest } клеток
    }.
recipe-maze-graded-loops =
    Такой лабиринт создать нельзя: при заданной сложности и размере { $rows } на { $cols } помещается не больше { $most ->
        [one] { $most } цикла
        [few] { $most } циклов
       *[many] { $most } циклов
    }.
recipe-maze-failed-check = Такой лабиринт создать нельзя: результат не прошёл проверку.
