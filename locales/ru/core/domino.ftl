domino-name = { $square } и { $other }
domino-step-noun = Доминошка

domino-can-be-tiled = Можно замостить
domino-cannot-be-tiled = Нельзя замостить
domino-figure-fit = Помещается доминошек
domino-figure-bare = Не покрыто клеток
domino-no-squares = Клеток не осталось, покрывать нечего.
domino-tileable =
    <dominoes>{ $dominoes ->
        [one] { $dominoes } доминошка
        [few] { $dominoes } доминошки
       *[many] { $dominoes } доминошек
    }</dominoes> { $dominoes ->
        [one] покрывает
        [few] покрывают
       *[many] покрывают
    } всю доску без наложений.
domino-tileable-from-here =
    Чтобы покрыть доску, осталось положить <dominoes>ещё { $dominoes ->
        [one] { $dominoes } доминошку
        [few] { $dominoes } доминошки
       *[many] { $dominoes } доминошек
    }</dominoes>.
domino-colour-count =
    На доске <dark>{ $dark ->
        [one] { $dark } тёмная клетка
        [few] { $dark } тёмные клетки
       *[many] { $dark } тёмных клеток
    }</dark> и <light>{ $light ->
        [one] { $light } светлая
        [few] { $light } светлые
       *[many] { $light } светлых
    }</light>, а каждая доминошка покрывает по одной клетке каждого цвета.
domino-walled-in = <squares>Клетка { $square }</squares> отрезана от остальных, и покрыть её доминошкой нельзя.
domino-bottleneck =
    У <squares>{ $dark ->
        [yes] { $squares ->
            [one] { $squares } тёмной клетки
            [few] { $squares } тёмных клеток
           *[many] { $squares } тёмных клеток
        }
       *[no] { $squares ->
            [one] { $squares } светлой клетки
            [few] { $squares } светлых клеток
           *[many] { $squares } светлых клеток
        }
    }</squares> на всех только <neighbours>{ $neighbours ->
        [one] { $neighbours } сосед
        [few] { $neighbours } соседа
       *[many] { $neighbours } соседей
    }</neighbours>, а каждой для доминошки нужен свой.

domino-sticks-out = Клетка { $square } на краю: доминошка вылезет за доску.
domino-already-covered = Клетка { $square } уже покрыта.
domino-on-removed = Клетка { $square } вырезана.
domino-turn =
    Доминошка положена на { $square } и { $other }. Остаётся { $bare ->
        [one] { $bare } клетка
        [few] { $bare } клетки
       *[many] { $bare } клеток
    }.
domino-turn-won = Доминошка положена на { $square } и { $other }. Доска покрыта.
domino-turn-stuck =
    Доминошка положена на { $square } и { $other }. Остаётся { $bare ->
        [one] { $bare } клетка
        [few] { $bare } клетки
       *[many] { $bare } клеток
    }, но положить доминошку больше некуда.
domino-lifted = Доминошка снята.
domino-hint-impossible = Эту доску не покрыть, как ни играй.
domino-hint-one-way = Посмотрите на клетку { $square }: её можно покрыть только одним способом.
domino-hint-forced = Посмотрите на клетку { $square }: лишь один способ покрыть её позволит дойти до конца.
domino-hint-free = Посмотрите на клетку { $square }: вынужденных ходов пока нет, так что начните там, где теснее всего.
domino-hint-move = Положите доминошку на { $square } и { $other }.
domino-hint-walled-in = Выиграть уже нельзя. Клетка { $square } отрезана от остальных.
domino-hint-cramped = Выиграть уже нельзя. Отмеченным клеткам (их { $squares }) не хватает соседей.
domino-hint-lift =
    { $dominoes ->
        [1] Снимите отмеченную доминошку.
        [one] Снимите { $dominoes } отмеченную доминошку: меньшим числом не обойтись.
        [few] Снимите { $dominoes } отмеченные доминошки: меньшим числом не обойтись.
       *[many] Снимите { $dominoes } отмеченных доминошек: меньшим числом не обойтись.
    }

domino-layer-count = Число замощений
domino-layer-forced = Вынужденные доминошки
domino-layer-another = Другое замощение
domino-layer-heights = Высоты
domino-layer-chances = Вероятности доминошек
domino-layer-growth = Рост бриллианта
domino-layer-tour = Обход Гомори
domino-no-tiling = У этой доски нет замощений.
domino-count =
    { $count ->
        [0] У этой доски нет замощений.
        [one] У этой доски ровно { $count } замощение.
        [few] У этой доски ровно { $count } замощения.
       *[many] У этой доски ровно { $count } замощений.
    }
domino-count-digits =
    В точном числе замощений { $digits ->
        [one] { $digits } цифра
        [few] { $digits } цифры
       *[many] { $digits } цифр
    }:
domino-what-if-pick = На доске чётное число клеток, поэтому изменений нужно два. Выберите первую клетку, чтобы вырезать или вернуть её.
domino-what-if =
    { $places ->
        [0] Какую одну клетку ни вырежи или ни верни, замощения не будет.
       *[other] Замощение появится, если вырезать или вернуть одну клетку; таких клеток { $places }.
    }
domino-what-if-after =
    { $places ->
        [0] После изменения клетки { $square } замощения не будет, какую одну клетку ни вырежи или ни верни.
       *[other] После изменения клетки { $square } замощение появится, если вырезать или вернуть ещё одну; таких клеток { $places }.
    }
domino-forced =
    { $dominoes ->
        [0] Нет доминошки, которая во всех замощениях лежит на одном месте.
        [1] Показанная доминошка входит в каждое замощение.
       *[other] Показанные доминошки (их { $dominoes }) входят в каждое замощение.
    }
domino-no-tour = Для обхода нужен прямоугольник чётной площади ровно с двумя вырезанными клетками.
domino-tour-one-stretch =
    Вырезанные клетки разного цвета, и от замкнутого обхода доски остаётся один участок из { $squares ->
        [one] { $squares } клетки
        [few] { $squares } клеток
       *[many] { $squares } клеток
    }. Любой участок чётной длины можно выложить доминошками от начала до конца.
domino-tour-even = Вырезанные клетки разного цвета и делят замкнутый обход доски на участки длиной { $first } и { $second }. Любой участок чётной длины можно выложить доминошками от начала до конца.
domino-tour-odd = Вырезанные клетки одного цвета и делят замкнутый обход доски на участки длиной { $first } и { $second }. Обе длины нечётны, поэтому на каждом участке одна клетка останется непокрытой.

domino-too-large-to-count = Подсчёт пропущен: он занял бы примерно минуту или больше. Предел — объём работы для полной доски 400 на 400.
domino-too-large-to-sample = Доска слишком велика, чтобы выбрать замощение равновероятно. Предел — примерно 950 на 950 клеток или 600 на 600, если вырезана каждая сотая; ацтекский бриллиант может быть любого порядка.
domino-not-a-tiling = Текущее замощение не подходит к этой доске: { $flaw }.
domino-only-tiling = Это единственное замощение.
domino-shuffle-again = Перемешать ещё
domino-another =
    { $same ->
        [yes] Выпало то же замощение, что и у решателя
       *[no] Вот другое замощение
    }; при выборе все были равновероятны. У горизонтальных и вертикальных доминошек по два цвета: цвет зависит от того, с тёмной или со светлой клетки начинается доминошка.
domino-heights =
    { $random ->
        [yes] Случайное
       *[no] Единственное
    } замощение в виде рельефа. Если идти по краю доминошки так, чтобы тёмная клетка была справа, каждый шаг поднимает на 1. Низины синие, возвышенности оранжевые.
domino-heights-cliff = Обход вокруг дырки заканчивается на другой высоте, поэтому возникает обрыв.
domino-chances = Доля замощений, в которые входит каждая доминошка: синий цвет — меньше 1/4, оранжевый — больше. В мелком масштабе в каждой клетке показана её самая вероятная доминошка.
domino-growth = Запустите показ и посмотрите, как растёт замощение. Доминошки, идущие навстречу друг другу, снимаются, остальные сдвигаются, а как заполнить каждую пустоту, решает монетка. Все замощения равновероятны.
domino-growth-no-diamond = Перемешиванием выращивают ацтекский бриллиант, а эта доска другой формы.
domino-growth-use-diamond = Взять бриллиант
domino-growth-lift = встречные доминошки снимаются
domino-growth-slide = каждая доминошка сдвигается на клетку
domino-growth-fill = пустоты заполняются по броску монетки, получается порядок { $order }

domino-removed = Вырезанные клетки: { $squares }.
domino-list = { $dominoes }.
domino-left-bare = В одной из лучших попыток не покрыты: { $squares }.
domino-marked = Отмечены: { $squares }. Их соседи: { $neighbours }.
domino-square-removed = вырезана
domino-square-colour =
    { $dark ->
        [yes] тёмная
       *[no] светлая
    }
domino-square-covered = доминошка с клеткой { $other }
domino-square-bare = не покрыта
domino-square-marked = отмечена
domino-square-neighbour = сосед отмеченных клеток
domino-square-what-if = если её изменить, появится замощение
domino-square-on-tour = шаг { $number } обхода
domino-square-height = высота { $height } в левом верхнем углу
domino-square-chance = { $chance } с клеткой { $other }
domino-square-heading = движется { direction }
