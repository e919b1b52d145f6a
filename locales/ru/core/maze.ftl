maze-has-loop = Есть цикл
maze-no-loops = Циклов нет
maze-figure-loops = Циклы
maze-figure-regions = Области
maze-figure-passages = Проходы
maze-all-solid = Все плитки заняты стенами, идти некуда.
maze-one-cell = Клетка всего одна, идти некуда.
maze-perfect = Из любой клетки в любую другую ведёт ровно один путь, поэтому вернуться можно, только повернув назад.
maze-forest =
    Лабиринт распадается на <regions>{ $regions ->
        [one] { $regions } отдельную область
        [few] { $regions } отдельные области
       *[many] { $regions } отдельных областей
    }</regions>, и в каждой вернуться можно, только повернув назад.
maze-loop =
    Можно обойти <cycle>этот цикл из { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
       *[many] { $cells } клеток
    }</cycle> — { $loops ->
        [1] единственный
       *[other] один из { $loops }
    } в лабиринте.
maze-loop-in-regions =
    Можно обойти <cycle>этот цикл из { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
       *[many] { $cells } клеток
    }</cycle> — { $loops ->
        [1] единственный
       *[other] один из { $loops }
    } в лабиринте, который распадается на <regions>{ $regions ->
        [one] { $regions } отдельную область
        [few] { $regions } отдельные области
       *[many] { $regions } отдельных областей
    }</regions>.
maze-loop-from-here =
    <cycle>Ещё { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }</cycle> — и замкнётся цикл из { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
       *[many] { $cells } клеток
    }.
maze-wide-corridors = Некоторые коридоры шире одной плитки, поэтому в них много крошечных циклов: любой квадрат 2 на 2 из свободных плиток — уже цикл.

maze-turn-won =
    Вы замкнули цикл из { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
       *[many] { $cells } клеток
    }.
maze-turn-empty = Следа больше нет. Начните заново с любой клетки.
maze-turn-dead-end = В клетке { $square } тупик. Шагните назад.
maze-turn-back =
    Вы снова в клетке { $square }. Длина следа — { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
maze-turn-onward =
    Вы в клетке { $square }. Длина следа — { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
maze-back-along-trail = Назад по следу.
maze-doubles-back = Сделанные ходы поворачивают назад по собственному следу.
maze-closed-already = Цикл уже замкнут.
maze-outside = Эта клетка вне лабиринта.
maze-carry-on = Продолжайте с конца следа, из клетки { $square }.
maze-solid = Плитка { $square } занята стеной.
maze-wall-blocks = Из клетки { $square } { direction } не пройти: мешает стена.
maze-leads-out = Шаг { direction } из клетки { $square } выводит из лабиринта.
maze-hint-impossible = В этом лабиринте нет циклов, так что замкнуть цикл не получится.
maze-hint-look =
    Цикл можно замкнуть за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }. Ищите рядом с клеткой { $square }.
maze-hint-move = Шагните { direction } из клетки { $square }.

maze-layer-route = Кратчайший путь
maze-layer-dead-ends = Тупики
maze-layer-repair = Сделать идеальным
maze-what-if-tiles = Число циклов изменится, если освободить плитку с точкой или заложить плитку с квадратиком.
maze-what-if-walls = Точкой отмечены стены, без которых появился бы новый цикл, а чертой — места, где новая стена разорвала бы цикл.
maze-pick-two = Выберите две клетки, чтобы увидеть кратчайший путь между ними.
maze-pick-solid = Плитка { $square } занята стеной. Выберите свободную.
maze-pick-outside = Это место вне лабиринта. Выберите клетку.
maze-pick-goal = Идём из клетки { $square }. Теперь выберите куда.
maze-route =
    Кратчайший путь из клетки { $from } в клетку { $to } занимает { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
maze-route-solid = Пути нет: плитка { $square } занята стеной.
maze-route-outside = Пути нет: клетка { $square } вне лабиринта.
maze-route-apart = Из клетки { $from } в клетку { $to } пути нет: они в разных областях.
maze-dead-ends =
    { $ends ->
        [0] В лабиринте нет тупиков.
        [one] В лабиринте { $ends } тупик.
        [few] В лабиринте { $ends } тупика.
       *[many] В лабиринте { $ends } тупиков.
    }
maze-dead-ends-and-corridors =
    В лабиринте { $ends ->
        [one] { $ends } тупик
        [few] { $ends } тупика
       *[many] { $ends } тупиков
    } и ещё { $cells ->
        [one] { $cells } клетка, которая ведёт
        [few] { $cells } клетки, которые ведут
       *[many] { $cells } клеток, которые ведут
    } только в тупик.
maze-repair-apply = Внести изменения
maze-repair-needless = Этот лабиринт уже идеальный: в нём нет ни циклов, ни отдельных областей.
maze-repair-build =
    Если построить { $built ->
        [one] { $built } стену
        [few] { $built } стены
       *[many] { $built } стен
    }, лабиринт станет идеальным; меньшим числом изменений не обойтись.
maze-repair-remove =
    Если убрать { $removed ->
        [one] { $removed } стену
        [few] { $removed } стены
       *[many] { $removed } стен
    }, лабиринт станет идеальным; меньшим числом изменений не обойтись.
maze-repair-build-and-remove =
    Если построить { $built ->
        [one] { $built } стену
        [few] { $built } стены
       *[many] { $built } стен
    } и убрать { $removed ->
        [one] { $removed } стену
        [few] { $removed } стены
       *[many] { $removed } стен
    }, лабиринт станет идеальным; меньшим числом изменений не обойтись.
maze-repair-no-tunnel = В этом лабиринте нет циклов, но его области (их { $regions }) остаются разделёнными: не нашлось туннеля, который не создал бы цикла.
maze-repair-result =
    { $regions ->
        [1] лабиринт станет идеальным
       *[other] циклов не будет, но области (их { $regions }) останутся разделёнными: не нашлось туннеля, который не создал бы цикла
    }
maze-repair-fill =
    Если заложить { $filled ->
        [one] { $filled } плитку
        [few] { $filled } плитки
       *[many] { $filled } плиток
    }, { maze-repair-result }.
maze-repair-open =
    Если освободить { $opened ->
        [one] { $opened } плитку
        [few] { $opened } плитки
       *[many] { $opened } плиток
    }, { maze-repair-result }.
maze-repair-fill-and-open =
    Если заложить { $filled ->
        [one] { $filled } плитку
        [few] { $filled } плитки
       *[many] { $filled } плиток
    } и освободить { $opened ->
        [one] { $opened } плитку
        [few] { $opened } плитки
       *[many] { $opened } плиток
    }, { maze-repair-result }.
maze-repair-not-fewest = Возможно, хватило бы и меньшего числа плиток.

maze-solid-tiles = Плитки, занятые стенами: { $squares }.
maze-inner-walls = Внутренние стены: { $walls }.
maze-wall-right = справа от клетки { $square }
maze-wall-below = под клеткой { $square }
maze-the-loop = Цикл: { $squares }.
maze-walk-on = Идите дальше по клеткам: { $squares }.
maze-step-to = в клетку { $square }
maze-square-solid = стена
maze-square-open = свободна
maze-square-start = старт
maze-square-goal = финиш
maze-square-no-walls = стен нет
maze-square-walls = стены { $sides }
maze-square-side =
    { $way ->
        [up] сверху
        [down] снизу
        [left] слева
       *[right] справа
    }
maze-square-on-loop = на цикле
maze-square-on-route = на пути
maze-square-on-trail = на следе
maze-square-dead-end = тупик
maze-square-what-if = меняет число циклов: { $parts }
maze-square-repair = нужно изменить: { $parts }
maze-square-tile = эта плитка
