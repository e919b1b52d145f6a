### Why no new puzzle was made.

recipe-timed-out = Time ran out before a puzzle was found.
recipe-fling-balls = A new puzzle has from { $fewest } to { $most } balls.
recipe-fling-too-few = A graded or impossible puzzle needs at least { $fewest } balls: with fewer, the answer shows at a glance.
recipe-domino-side = A new board needs a side of 4 to 64 squares.
recipe-domino-reason = Only an impossible board has a reason: leave it out, or make "tileable" false.
recipe-domino-graded-side =
    To be { $grade ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }, a new { $shape ->
        [square] square
        [aztec] diamond
        [rooms] pair of rooms
       *[blob] island
    } needs a side of { $shortest } to { $longest } squares.
# $reason is why a board of that size is refused.
recipe-maze-size = No such maze can be made: { $reason }
recipe-maze-loops =
    { $most ->
        [0] No such maze can be made: one of { $rows } by { $cols } cells has no room for a loop.
        [one] No such maze can be made: one of { $rows } by { $cols } cells has room for { $most } loop.
       *[other] No such maze can be made: one of { $rows } by { $cols } cells has room for { $most } loops.
    }
recipe-maze-graded-side = No such maze can be made: a graded one has at least { $shortest } cells each way.
recipe-maze-graded-loops =
    { $most ->
        [one] No such maze can be made: a graded one of { $rows } by { $cols } cells has room for { $most } loop.
       *[other] No such maze can be made: a graded one of { $rows } by { $cols } cells has room for { $most } loops.
    }
recipe-maze-failed-check = No such maze can be made: the result failed its check.
