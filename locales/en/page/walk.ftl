## A game in a maze, whose turns are steps

walk-your-turn = Your turn
walk-which = Which way?
walk-make = Go that way
walk-none = No way on
walk-none-left = No step is left.
walk-none-at-all = No step can be taken in this maze.
walk-from-start = This starts from the beginning, not from your trail.
walk-take-back =
    { $count ->
        [one] Take back 1 step
       *[other] Take back { $count } steps
    }
walk-won-in =
    { $count ->
        [one] In 1 step.
       *[other] In { $count } steps.
    }
