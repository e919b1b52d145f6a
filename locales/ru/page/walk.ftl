walk-your-turn = Ваша очередь
walk-which = Куда?
walk-make = Пойти туда
walk-none = Идти некуда
walk-none-left = Дальше не сделать ни шага.
walk-none-at-all = В этом лабиринте не сделать ни шага.
walk-from-start = Показано с самого начала, без ваших шагов.
walk-take-back =
    Отменить { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[many] { $count } шагов
    }
walk-won-in =
    За { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[many] { $count } шагов
    }.
