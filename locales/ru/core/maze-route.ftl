maze-has-route = Путь есть
maze-no-route = Пути нет
maze-way-through =
    <route>Кратчайший путь</route> от S до G занимает { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
maze-cut-apart = <wall>Эта стена</wall> отделяет S от G.
maze-route-from-here =
    Отсюда до финиша <route>ещё { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }</route>.
maze-route-stopped = Путь не показан: его поиск был остановлен.

maze-turn-arrived =
    Вы дошли до финиша за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
maze-turn-at-start = Вы снова на старте.
maze-arrived-already = Вы уже на финише.
maze-too-far = Идите дальше от конца своего следа, по нескольку шагов за раз.
maze-hint-no-route = От старта до финиша пути нет.
maze-hint-stretch = Отмеченный участок ведёт к финишу.
maze-hint-set-off = Идите { direction } и дальше по отмеченному участку.

maze-the-route = Путь: { $squares }.
maze-the-wall = Стена идёт вдоль клеток: { $squares }.
maze-square-end = конец пути

maze-what-if-too-large =
    Лабиринт слишком велик, чтобы перечислить его изменения: предел — { $most ->
        [one] { $most } клетка
        [few] { $most } клетки
       *[many] { $most } клеток
    }, например 1024 на 1024.
