judge-board-count =
    { $most ->
        [1] В тесте для этой проверяющей системы ровно 1 доска.
       *[other] Число досок в тесте для этой проверяющей системы — от 1 до { $most }.
    }
judge-no-room = Доска такого размера слишком мала для вида «{ $name }».
judge-size-refused = Проверяющая система не допускает такой размер: { $limits }.
judge-unknown-kind = Вида «{ $name }» нет. Есть такие: { $kinds }.
judge-fling-limits = на доске Fling от 1 до 10 строк и от 1 до 10 столбцов
judge-domino-limits = доска для домино квадратная, с чётной стороной от 2 до 100
judge-maze-limits = в лабиринте от 1 до 100 000 клеток

judge-test-kind =
    { $kind ->
        [smallest] самые малые
        [random] случайные
       *[other] { $kind }
    }
judge-test-of-size = { $kind }, { $rows } × { $columns }
judge-test-of-boards =
    { $kind }, { $boards ->
        [one] { $boards } доска
        [few] { $boards } доски
       *[many] { $boards } досок
    }

judge-sketch-moves = Броски: { $moves }.
judge-sketch-best-line = Лучший найденный вариант: { $moves }.
judge-sketch-groups = Каждая буква — группа шаров.
judge-sketch-tiling = # — вырезанная клетка; >< и v над ^ — доминошки.
judge-sketch-colours = # — вырезанная клетка; d — тёмная, l — светлая.
judge-sketch-loop = Знаком * отмечен цикл.

hunt-trying-earlier = пробуем тесты, не пройденные раньше
hunt-trying-smallest = пробуем самые малые доски
hunt-trying-random = пробуем случайные доски
hunt-trying-limits = пробуем тесты на пределе ограничений
hunt-shrinking = сокращаем тест с найденной ошибкой
hunt-guessing = ищем типичную ошибку
hunt-confirming = перепроверяем превышение времени без других запусков

hunt-endless-recursion = рекурсия не заканчивается. Проверьте, что каждый вызов что-то помечает или убирает.
hunt-deep-recursion = рекурсия слишком глубока. Замените её циклом с собственным стеком или очередью.
hunt-small-array = массив слишком мал для ограничений задачи или рекурсия слишком глубока. На проверенных досках поменьше программа не падала.
hunt-uses-file = программа обращается к файлу { $file }. Нужно читать из стандартного ввода и писать в стандартный вывод.
