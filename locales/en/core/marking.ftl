### A program's output, held against the right answers.
marking-compared =
    Compared { $compared } of { $boards ->
        [one] 1 board
       *[other] { $boards } boards
    }.
marking-differs =
    { $wrong ->
        [0] No verdict differs.
        [one] It differs on 1 board.
       *[other] It differs on { $wrong } boards.
    }
marking-open =
    { $open ->
        [one] 1 board has no answer here yet.
       *[other] { $open } boards have no answer here yet.
    }
marking-out-of-step = It first differs at board { $number }, but an answer that is missing or extra could be the cause.
marking-answer-count =
    { $answers ->
        [0] The program printed no answer.
       *[other] The program printed { $answers ->
            [one] 1 answer
           *[other] { $answers } answers
        } for { $boards ->
            [one] 1 board
           *[other] { $boards } boards
        }.
    }
marking-stray = Line { $line } has "{ $text }", but the judge takes only { $yes } or { $no }.
marking-more-strays =
    { $lines ->
        [one] 1 more line has other text.
       *[other] { $lines } more lines have other text.
    }
marking-capitals = Line { $line } has "{ $word }" for "{ $right }", and capitals count.
marking-case-numbers = The judge expects no case numbers.
