verify-flaw = обоснование неверно: { $flaw }

verify-fling-not-won = число шаров после этих ходов не равно одному
verify-fling-count-denies = по подсчёту решений нет, хотя решение дано
verify-fling-count-claims = по подсчёту выходит, что решение есть
verify-fling-has-balls = на доске есть шары
verify-fling-not-stuck = на доске есть ход
verify-fling-best-line-wins = после лучшего варианта остаётся меньше двух шаров
verify-fling-one-group = групп меньше двух
verify-fling-empty-group = одна из групп пуста
verify-fling-group-lacks-ball = в группе указана клетка, где нет её шара
verify-fling-ungrouped-ball = один из шаров не входит ни в одну группу
verify-fling-groups-meet = две группы могут встретиться
verify-fling-area-gap = в одной из линий области есть разрыв
verify-fling-square-off-board = одна из клеток вне доски
verify-named-twice = одна из клеток указана дважды
verify-off-board = это вне доски
verify-fling-no-ball = на { $square } нет шара
verify-fling-touching = шар на { $square } касается шара на { $next }, промежутка для броска нет
verify-fling-hits-nothing =
    шар, брошенный с { $square } { $direction ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }, ни во что не попадает
verify-fling-move = ход { $number }: { $flaw }
verify-corner-clears = угол можно освободить
verify-corner-last-ball = последний шар может оказаться в углу
verify-corner-case-missing = одной из возможных расстановок шаров в углу нет среди разобранных случаев
verify-weights-miscounted = число весов не равно числу клеток области
verify-weights-ball-outside = один из шаров вне области
verify-weights-fling-lightens = бросок может уменьшить вес позиции
verify-weights-too-light = столько может весить и один шар
verify-lemmas-at = в указаниях, символ { $character }: { $flaw }
verify-lemmas-bad-cue = указание пропущено или не называет применимую здесь лемму
verify-lemmas-not-split = шары, которые названы разделёнными, могут встретиться
verify-lemmas-area-not-larger = область леммы не больше предыдущей
verify-lemmas-too-many-cases = у шаров вне области леммы слишком много расстановок
verify-proof-position = позиция { $number } в доказательстве: { $flaw }
verify-proof-unlisted =
    бросок [{ $row }, { $column }] { $direction ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    } ведёт к позиции, которой нет в списке
verify-proof-other-board = доказательство начинается не с этой доски
verify-proof-is-won = остался один шар, а это выигрыш
verify-proof-has-balls = в ней есть шары
verify-proof-not-stuck = один из шаров можно бросить
verify-proof-stranded-missing = отрезанного шара нет на указанном месте
verify-proof-not-stranded = шар, который назван отрезанным, может получить удар

verify-domino-count = подсчёт не согласуется с ответом
verify-domino-bare = клетка осталась непокрытой
verify-domino-size = размер замощения не совпадает с размером доски
verify-domino-other-board = это замощение другой доски
verify-domino-half = у доминошки нет второй половины
verify-domino-miscounted = число доминошек неверно
verify-domino-colours-miscounted = клетки каждого цвета подсчитаны неверно
verify-domino-colours-equal = равенство цветов ничего не доказывает
verify-domino-enough-neighbours = у узкого места достаточно соседей
verify-domino-absent-square = в узком месте указана клетка, которой нет
verify-domino-mixed-colours = в узком месте есть клетки обоих цветов
verify-domino-neighbour-missing = один из соседей пропущен
verify-domino-neighbour-apart = один из соседей не граничит ни с одной из клеток
verify-domino-more-fit = доминошек поместилось бы больше
verify-at-square = { $flaw }, клетка { $square }

verify-maze-counts-loops = у лабиринта без циклов их число должно быть нулём
verify-maze-passages = число проходов неверно
verify-maze-regions = число областей неверно
verify-maze-loops = число циклов неверно
verify-maze-loop-too-short = в цикле должно быть не меньше 4 клеток
verify-maze-off-board = клетка цикла с номером { $number } вне доски
verify-maze-solid = клетка { $square } занята стеной
verify-maze-jumps = цикл перескакивает из клетки { $from } в клетку { $to }
verify-maze-through-wall = цикл проходит сквозь стену из клетки { $from } в клетку { $to }
verify-maze-visits-twice = цикл дважды проходит через клетку { $square }
