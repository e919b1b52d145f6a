marking-compared = Сверено досок: { $compared } из { $boards }.
marking-differs =
    { $wrong ->
        [0] Расхождений в ответах нет.
        [one] Ответы расходятся на { $wrong } доске.
        [few] Ответы расходятся на { $wrong } досках.
       *[many] Ответы расходятся на { $wrong } досках.
    }
marking-open =
    Для { $open ->
        [one] { $open } доски
        [few] { $open } досок
       *[many] { $open } досок
    } здесь пока нет ответа.
marking-out-of-step = Первое расхождение — на доске { $number }, но причиной может быть пропущенный или лишний ответ.
marking-answer-count =
    { $answers ->
        [0] Программа не вывела ни одного ответа.
       *[other] Программа вывела { $answers ->
            [one] { $answers } ответ
            [few] { $answers } ответа
           *[many] { $answers } ответов
        } на { $boards ->
            [one] { $boards } доску
            [few] { $boards } доски
           *[many] { $boards } досок
        }.
    }
marking-stray = В строке { $line } написано «{ $text }», а проверяющая система принимает только { $yes } или { $no }.
marking-more-strays =
    Посторонний текст есть ещё в { $lines ->
        [one] { $lines } строке
        [few] { $lines } строках
       *[many] { $lines } строках
    }.
marking-capitals = В строке { $line } написано «{ $word }» вместо «{ $right }», а регистр букв важен.
marking-case-numbers = Проверяющая система не ждёт номеров тестов.
