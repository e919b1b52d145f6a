fling-move = { $square } { direction }
fling-move-noun = Ход

fling-solvable = Есть решение
fling-unsolvable = Решения нет
fling-figure-positions = Просмотрено позиций
fling-figure-groups = Группы
fling-one-ball = Шар всего один, так что головоломка уже решена.
fling-solution =
    За <moves>{ $flings ->
        [one] { $flings } бросок
        [few] { $flings } броска
       *[many] { $flings } бросков
    }</moves> можно оставить один шар.
fling-solution-from-here =
    <moves>Ещё { $flings ->
        [one] { $flings } бросок
        [few] { $flings } броска
       *[many] { $flings } бросков
    }</moves> — и останется один шар.
fling-no-balls = Шаров нет, а на решённой доске должен остаться один.
fling-no-move = Ни один шар нельзя бросить: нет шаров, стоящих друг напротив друга через промежуток.
fling-split = { $groups } никогда не столкнутся друг с другом, поэтому всегда останется больше одного шара.
fling-split-ball =
    { $first ->
        [yes] Шар на { $square }
       *[no] шар на { $square }
    }
fling-split-group =
    { $first ->
        [yes] Группа
       *[no] группа
    } из { $balls ->
        [one] { $balls } шара
        [few] { $balls } шаров
       *[many] { $balls } шаров
    } у { $square }
fling-split-others =
    ещё { $groups ->
        [one] { $groups } группа
        [few] { $groups } группы
       *[many] { $groups } групп
    }
fling-dead-end =
    Любой порядок ходов ведёт в тупик, и { $exact ->
        [yes] даже <best>лучшая попытка</best>
       *[no] <best>лучшая из найденных попыток</best>
    } оставляет { $left ->
        [one] { $left } шар
        [few] { $left } шара
       *[many] { $left } шаров
    }.
fling-stuck-corner =
    Как бы ни двигались остальные, { $stuck ->
        [1] шар
       *[other] шары
    } на { $squares } не убрать так, чтобы ни один шар не оказался отрезан, и { $exact ->
        [yes] даже <best>лучшая попытка</best>
       *[no] <best>лучшая из найденных попыток</best>
    } оставляет { $left ->
        [one] { $left } шар
        [few] { $left } шара
       *[many] { $left } шаров
    }.
fling-stopped =
    Поиск остановлен до получения ответа; <best>лучшая из найденных попыток</best> оставляет { $left ->
        [one] { $left } шар
        [few] { $left } шара
       *[many] { $left } шаров
    }.
fling-fewest-is-bound = Поиск наименьшего числа шаров прерван. Лучшая из найденных попыток оставляет { $left }, но это лишь оценка сверху: возможно, получится и меньше.
fling-count-too-large = Подсчёт пропущен: на этой доске возникает слишком много позиций, чтобы запомнить их все.
fling-proof-timed-out = Доказательство пропущено: время вышло.
fling-proof-too-large = Доказательство пропущено: оно заняло бы больше { $megabytes } МБ памяти.

fling-no-ball-there = На { $square } нет шара.
fling-no-gap = Шар на { $square } касается шара на { $other }, а для броска нужен промежуток.
fling-hits-nothing = Если бросить шар с { $square } { direction }, он ни во что не попадёт.
fling-turn =
    Бросок { $square } { direction }. Остаётся { $balls ->
        [one] { $balls } шар
        [few] { $balls } шара
       *[many] { $balls } шаров
    }.
fling-turn-won = Бросок { $square } { direction }. Остался 1 шар — решено!
fling-turn-stuck =
    Бросок { $square } { direction }. Остаётся { $balls ->
        [one] { $balls } шар
        [few] { $balls } шара
       *[many] { $balls } шаров
    }, и ни один нельзя бросить.
fling-hint-look = Присмотритесь к шару на { $square }.
fling-hint-move = Бросьте шар { $square } { direction }.
fling-hint-impossible = На этой доске не выиграть, как ни играй.

fling-layer-first-moves = Первые ходы
fling-layer-count = Число решений
fling-what-if =
    { $squares ->
        [0] Нет клеток
        [one] Есть { $squares } клетка
        [few] Есть { $squares } клетки
       *[many] Есть { $squares } клеток
    }, где можно добавить или убрать шар так, чтобы { $solvable ->
        [yes] решение появилось
       *[no] решения не стало
    }.
fling-what-if-undecided =
    { $squares ->
        [1] Точкой отмечена клетка, для которой ответа пока нет.
       *[other] Точками отмечены клетки, для которых ответа пока нет (их { $squares }).
    }
fling-no-first-move = Ни один шар нельзя бросить.
fling-first-moves = Выигрышных первых ходов — { $winners } из { $moves }.
fling-first-moves-named = Выигрышных первых ходов — { $winners } из { $moves }: { $names }.
fling-first-moves-undecided = Пока без ответа: { $moves }.
fling-count =
    { $count ->
        [0] У этой доски нет решений.
        [one] У этой доски ровно { $count } решение.
        [few] У этой доски ровно { $count } решения.
       *[many] У этой доски ровно { $count } решений.
    }
fling-count-digits =
    В точном числе решений { $digits ->
        [one] { $digits } цифра
        [few] { $digits } цифры
       *[many] { $digits } цифр
    }:

fling-balls = Шары: { $squares }.
fling-line = { $moves }.
fling-line-move = { $number }. { $name }
fling-group = Группа { $letter }: { $squares }.
fling-square-ball = шар
fling-square-empty = пусто
fling-square-in-group = шар группы { $letter }
fling-square-flung-next = следующий бросок — { direction }
fling-square-what-if =
    { $solvable ->
        [yes] если её изменить, решение появится
       *[no] если её изменить, решения не станет
    }
fling-square-rated =
    { $verdict ->
        [yes] { direction } — выигрыш
        [no] { direction } — проигрыш
       *[unknown] { direction } — неизвестно
    }
