trace-unknown-algorithm =
    для этой головоломки нет алгоритма «{ $asked }»: выберите { $count ->
        [1] { $last }
       *[other] { $others } или { $last }
    }.
trace-unknown-moment = шаг — это целое число от 0, key или end
trace-elided = +{ $count }
trace-more-below = ниже ещё { $hidden }
trace-more = ещё { $hidden }
trace-column-step = Шаг
trace-column-line = Строка
trace-column-says = Что происходит
trace-end-not-reached =
    Алгоритм не завершился за { $limit ->
        [one] { $limit } шаг
        [few] { $limit } шага
       *[many] { $limit } шагов
    }, а это предел для такой доски. Укажите шаг по номеру или возьмите доску поменьше.
trace-table-cut = Алгоритм продолжается с шага { $step }.
trace-then = { $first } → { $next }
trace-last-few = … { $names }
trace-step-noun = Шаг

trace-backtrack-title = Перебор с возвратом
trace-backtrack-code-start = решить(доска)
trace-backtrack-code-no = ответить «нет»
trace-backtrack-code-solve = решить(позиция):
trace-backtrack-code-won = если остался один шар: ответить «да»
trace-backtrack-code-known = если позиция среди проигранных: выйти
trace-backtrack-code-each = для каждого допустимого броска:
trace-backtrack-code-make = сделать его и решить(новая позиция)
trace-backtrack-code-undo = отменить его
trace-backtrack-code-remember = запомнить, что позиция проиграна
trace-backtrack-note-dead-end = тупик
trace-backtrack-note-lost = проигрыш
trace-backtrack-note-repeat = уже была
trace-backtrack-start =
    На доске { $balls ->
        [one] { $balls } шар
        [few] { $balls } шара
       *[many] { $balls } шаров
    } и { $flings ->
        [one] { $flings } допустимый бросок
        [few] { $flings } допустимых броска
       *[many] { $flings } допустимых бросков
    }.
trace-backtrack-fling =
    Бросаем <fling>{ $fling }</fling>, остаётся { $balls ->
        [one] { $balls } шар
        [few] { $balls } шара
       *[many] { $balls } шаров
    }.
trace-backtrack-dead-end =
    На доске { $balls ->
        [one] { $balls } шар
        [few] { $balls } шара
       *[many] { $balls } шаров
    }, а допустимых бросков нет: это тупик.
trace-backtrack-lost =
    { $flings ->
        [1] Единственный бросок отсюда не помог
        [2] Оба броска отсюда не помогли
       *[other] Ни один из { $flings } бросков отсюда не помог
    }, поэтому запоминаем позицию как проигранную.
trace-backtrack-met-before = На шаге { $step } уже выяснилось, что эта позиция проиграна, поэтому заново её не перебираем.
trace-backtrack-undo =
    Отменяем <fling>{ $fling }</fling>; { $left ->
        [0] больше здесь пробовать нечего
        [one] здесь осталось попробовать { $left } бросок
        [few] здесь осталось попробовать { $left } броска
       *[many] здесь осталось попробовать { $left } бросков
    }.
trace-backtrack-won =
    Остался один шар: игра выиграна за { $flings ->
        [one] { $flings } бросок
        [few] { $flings } броска
       *[many] { $flings } бросков
    }.
trace-backtrack-failed =
    Перебор просмотрел { $positions ->
        [one] { $positions } позицию
        [few] { $positions } позиции
       *[many] { $positions } позиций
    }, и пробовать больше нечего: выиграть на этой доске нельзя.
trace-backtrack-column = Сделанные броски
trace-backtrack-note-won = выигрыш
trace-backtrack-earlier =
    { $top ->
        [one] { $top } предыдущая позиция
        [few] { $top } предыдущие позиции
       *[many] { $top } предыдущих позиций
    }
trace-backtrack-tree = Дерево перебора
trace-backtrack-note-tried = проверено: { $positions }
trace-backtrack-root = начало
trace-backtrack-square =
    { $direction ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    } — { $failed ->
        [yes] не помогло
       *[no] ещё не пробовали
    }

trace-cell = { $row }:{ $column }
trace-dfs-title = Поиск в глубину
trace-dfs-code-each = для каждой клетки:
trace-dfs-code-start = если не посещена: обойти(клетка, нет)
trace-dfs-code-no-loop = ответить «циклов нет»
trace-dfs-code-visit = обойти(клетка, родитель):
trace-dfs-code-mark = пометить клетку как посещённую
trace-dfs-code-passages = для каждого прохода к соседу:
trace-dfs-code-skip = если сосед — родитель: пропустить
trace-dfs-code-loop = иначе если посещён: ответить «цикл»
trace-dfs-code-descend = иначе: обойти(сосед, клетка)
trace-dfs-code-back = вернуться к родителю
trace-dfs-start = Ни одна клетка ещё не посещена, стек пуст.
trace-dfs-first = Начинаем с { $cell } — клетки в строке { $row } и столбце { $column }.
trace-dfs-restart = Ни один проход не привёл в { $cell }, поэтому начинаем заново оттуда.
trace-dfs-visit =
    Идём { $direction ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    } в новую клетку { $cell } и кладём её в стек.
trace-dfs-skip = Пропускаем { $parent }: она посещена, но именно из неё мы и пришли в { $cell }.
trace-dfs-back = Из { $cell } идти больше некуда, возвращаемся в { $parent }.
trace-dfs-region-done = Из { $cell } идти больше некуда: её область пройдена.
trace-dfs-loop =
    Из { $from } проход ведёт в { $at }, а эта клетка уже посещена и не является родителем: замыкается <loop>цикл из { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
       *[many] { $cells } клеток
    }</loop>.
trace-dfs-done =
    Поиск посетил { $cells ->
        [one] { $cells } клетку
        [few] { $cells } клетки
       *[many] { $cells } клеток
    } в { $regions ->
        [one] { $regions } области
        [few] { $regions } областях
       *[many] { $regions } областях
    } и ни разу не вышел на свой след, значит, циклов нет.
trace-dfs-stack = Стек
trace-dfs-note-parent = родитель
trace-dfs-square-unseen = не посещена; { $plain }
trace-dfs-square-finished = номер в обходе { $order }, обработана; { $plain }
trace-dfs-square-on-loop = номер в обходе { $order }, на цикле; { $plain }
trace-dfs-square-on-stack = номер в обходе { $order }, в стеке; { $plain }

trace-sets-title = Система непересекающихся множеств
trace-sets-code-start = сделать каждую клетку отдельным деревом
trace-sets-code-each = для каждого прохода между клетками a и b:
trace-sets-code-find = подняться от a и от b до корней
trace-sets-code-loop = если корни совпали: ответить «цикл»
trace-sets-code-join = подвесить меньшее дерево к большему
trace-sets-code-no-loop = ответить «циклов нет»
trace-sets-start =
    Пока все проходы закрыты, каждая клетка сама по себе: получается { $regions ->
        [one] { $regions } область
        [few] { $regions } области
       *[many] { $regions } областей
    }.
trace-sets-own-roots = Проход соединяет { $one } и { $other }, и каждая из них — сама себе корень.
trace-sets-find = Проход соединяет { $one } и { $other }, их корни — { $first } и { $second }.
trace-sets-join =
    Корни разные, поэтому подвешиваем { $child } к { $root }; остаётся { $regions ->
        [one] { $regions } область
        [few] { $regions } области
       *[many] { $regions } областей
    }.
trace-sets-loop = У { $one } и { $other } общий корень { $root }: они уже были связаны, и этот проход замыкает цикл.
trace-sets-done =
    Каждый проход соединял две разные области, значит, в лабиринте { $regions ->
        [one] { $regions } область
        [few] { $regions } области
       *[many] { $regions } областей
    } и нет циклов.
trace-sets-column = Области
trace-count = { $count }
trace-sets-more-trees =
    ещё { $trees ->
        [one] { $trees } дерево
        [few] { $trees } дерева
       *[many] { $trees } деревьев
    }
trace-sets-forest = Лес
trace-sets-square-child = родитель { $parent }, корень { $root }; { $plain }
trace-sets-square-root =
    { $cells ->
        [1] сама по себе
        [one] корень дерева из { $cells } клетки
        [few] корень дерева из { $cells } клеток
       *[many] корень дерева из { $cells } клеток
    }; { $plain }

trace-colouring-title = Раскраска
trace-colouring-code-start = взять клетки, которые нужно покрыть
trace-colouring-code-colour = раскрасить их в шахматном порядке
trace-colouring-code-while = пока остаются оба цвета:
trace-colouring-code-pair = составить пару из тёмной и светлой
trace-colouring-code-surplus = если есть лишние: ответить «замощения нет»
trace-colouring-code-balanced = иначе: по цветам судить нельзя
trace-colouring-start =
    На доске { $squares ->
        [one] { $squares } клетка
        [few] { $squares } клетки
       *[many] { $squares } клеток
    }, а доминошка покрывает две клетки с общей стороной.
trace-colouring-colour = Раскрасим доску в шахматном порядке: тёмных клеток { $dark }, светлых { $light }. Где бы ни лежала доминошка, она покрывает по одной каждого цвета.
trace-colouring-pair =
    { $colour ->
        [dark] Ставим в пару тёмную { $one } и светлую { $other }
       *[light] Ставим в пару светлую { $one } и тёмную { $other }
    }{ $touch ->
        [yes] .
       *[no] : они не соседние, но здесь важно только количество.
    }
trace-colouring-surplus =
    Без пары остаётся <surplus>{ $colour ->
        [dark] { $count ->
            [one] { $count } тёмная клетка
            [few] { $count } тёмные клетки
           *[many] { $count } тёмных клеток
        }
       *[light] { $count ->
            [one] { $count } светлая клетка
            [few] { $count } светлые клетки
           *[many] { $count } светлых клеток
        }
    }</surplus>, а доминошка не может покрыть клетки только одного цвета, значит, замощения нет.
trace-colouring-balanced = Лишних клеток нет, так что раскраска не запрещает замощение, но и не гарантирует его.
trace-colour =
    { $colour ->
        [dark] тёмная
       *[light] светлая
    }
trace-colouring-all = все
trace-colouring-pairs = составлено пар: { $pairs }
trace-colouring-tally = Клетки без пары
trace-colouring-column = Без пары
trace-colouring-state = тёмных { $dark }, светлых { $light }
trace-square-removed = вырезана
trace-square-present = на месте
trace-colouring-square-single = { trace-colour }, без пары
trace-colouring-square-paired = { trace-colour }, в паре с { $partner }

trace-augment-title = Увеличивающие пути
trace-augment-code-link = соединить рёбрами клетки с общей стороной
trace-augment-code-fill = положить доминошки, где получится
trace-augment-code-each = каждую непокрытую клетку — в очередь, затем
trace-augment-code-while = пока в очереди есть клетка:
trace-augment-code-found = если сосед не покрыт: путь найден
trace-augment-code-queue = иначе: пары соседей — в очередь
trace-augment-code-follow = если путь найден, идти по нему:
trace-augment-code-lift = снять доминошку впереди, если она есть
trace-augment-code-lay = накрыть две непокрытые клетки
trace-augment-code-bottleneck = иначе: поиск нашёл узкое место
trace-augment-code-answer = если всё покрыто, ответить «замощено»
trace-augment-start =
    На доске { $squares ->
        [one] { $squares } непокрытая клетка
        [few] { $squares } непокрытые клетки
       *[many] { $squares } непокрытых клеток
    }.
trace-augment-graph = Соединим рёбрами клетки с общей стороной: доминошка — это ребро, и общих клеток у доминошек быть не должно.
trace-augment-fill = Кладём доминошку на { $squares }.
trace-augment-search = Сейчас на { $start } доминошку не положить, поэтому ищем оттуда другую непокрытую клетку.
trace-augment-nothing-new = Берём { $at } из очереди: ничего нового она не даёт.
trace-augment-reach =
    Берём { $at } из очереди и добавляем { $added ->
        [1] дальний конец соседней доминошки
       *[other] дальние концы соседних доминошек
    }: { $ends }.
trace-augment-path =
    Рядом с { $before } есть непокрытая клетка { $end } — это конец <path>пути через { $dominoes ->
        [one] { $dominoes } доминошку
        [few] { $dominoes } доминошки
       *[many] { $dominoes } доминошек
    }</path>.
trace-augment-lift = Снимаем доминошку с клеток { $squares }.
trace-augment-slide = Кладём её на { $squares }, и непокрытой становится клетка { $gap }.
trace-augment-gain = Теперь обе клетки, { $squares }, свободны, и помещается ещё одна доминошка.
trace-augment-path-title = Путь
trace-augment-reached-title = Достигнутые клетки
trace-augment-neighbours-title = Их соседи
trace-augment-queue-title = Очередь
trace-augment-column = Доминошки
trace-augment-walled-in = Очередь пуста: у клетки { $square } нет соседей, и она остаётся непокрытой.
trace-augment-bottleneck =
    Очередь пуста: поиск дошёл до <squares>{ $colour ->
        [dark] { $squares ->
            [one] { $squares } тёмной клетки
            [few] { $squares } тёмных клеток
           *[many] { $squares } тёмных клеток
        }
       *[light] { $squares ->
            [one] { $squares } светлой клетки
            [few] { $squares } светлых клеток
           *[many] { $squares } светлых клеток
        }
    }</squares>, и на всех у них только <neighbours>{ $neighbours ->
        [one] { $neighbours } сосед
        [few] { $neighbours } соседа
       *[many] { $neighbours } соседей
    }</neighbours>, так что одна останется непокрытой.
trace-augment-tiled =
    Непокрытых клеток нет: доска замощена, на ней { $dominoes ->
        [one] { $dominoes } доминошка
        [few] { $dominoes } доминошки
       *[many] { $dominoes } доминошек
    }.
trace-augment-untileable =
    Помещается только { $dominoes ->
        [one] { $dominoes } доминошка
        [few] { $dominoes } доминошки
       *[many] { $dominoes } доминошек
    }, поэтому { $bare ->
        [one] { $bare } клетка остаётся непокрытой
        [few] { $bare } клетки остаются непокрытыми
       *[many] { $bare } клеток остаются непокрытыми
    } и замощения нет.
trace-augment-square-covered = { trace-colour }, доминошка с клеткой { $other }
trace-augment-square-bare = { trace-colour }, не покрыта
trace-augment-square-on-path = { $cover }, на пути
trace-augment-square-queued = { $cover }, в очереди
trace-augment-square-searched = { $cover }, просмотрена
