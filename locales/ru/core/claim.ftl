claim-colouring-empty = Закрасьте клетки так, чтобы любая доминошка покрывала одну закрашенную клетку и одну белую.
claim-colouring-clash =
    Доминошка на { $square } и { $other } покрывает две { $isColoured ->
        [yes] закрашенные
       *[no] белые
    } клетки, так что подсчёт пока ничего не доказывает.
claim-colouring-equal = Любая доминошка покрывает по одной клетке каждого вида, но их поровну. Эта раскраска ничего не доказывает.
claim-colouring-holds = Любая доминошка покрывает по одной клетке каждого вида, но <coloured>закрашенных { $coloured }</coloured>, а <plain>белых { $plain }</plain>.
claim-colouring-outnumbers =
    { $isColoured ->
        [yes] Каждой закрашенной клетке нужна в пару белая, но <coloured>закрашенных { $coloured }</coloured>, а <plain>белых { $plain }</plain>.
       *[no] Каждой белой клетке нужна в пару закрашенная, но <plain>белых { $plain }</plain>, а <coloured>закрашенных { $coloured }</coloured>.
    }
claim-bottleneck-empty = Отметьте клетки, у которых слишком мало соседей, чтобы каждой досталась пара.
claim-bottleneck-clash = Клетки { $square } и { $other } соседние, их может покрыть одна доминошка. Отмечайте только клетки без общих сторон.
claim-bottleneck-enough =
    { $needed ->
        [1] Соседей хватает впритык. Ещё одна клетка, не добавляющая новых соседей, — и всё доказано.
       *[other] Соседей хватает с запасом. Ищите клетки с общими соседями или начните там, где теснее.
    }
claim-bottleneck-walled-in =
    { $marked ->
        [1] У <squares>отмеченной клетки</squares> нет соседей, и покрыть её доминошкой нельзя.
       *[other] У <squares>отмеченных клеток (их { $marked })</squares> нет соседей, и покрыть их доминошками нельзя.
    }
claim-bottleneck-holds =
    Каждой из <squares>{ $marked ->
        [one] { $marked } отмеченной клетки
        [few] { $marked } отмеченных клеток
       *[many] { $marked } отмеченных клеток
    }</squares> нужна своя пара, а у них только <neighbours>{ $neighbours ->
        [one] { $neighbours } сосед
        [few] { $neighbours } соседа
       *[many] { $neighbours } соседей
    }</neighbours>.
claim-square =
    { $isColoured ->
        [yes] закрашена
       *[no] белая
    }
