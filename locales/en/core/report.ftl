### What the reports, games and layers of all the puzzles have in common.

report-undecided = Undecided
report-stopped = The search was stopped before it had an answer.
report-count-timed-out = The count is left out: time ran out.
# The end of a list that is too long to read out.
report-and-more = and { $count } more
# What one step of a timeline is called.
report-step-noun = Step

## Games

play-off-board = That square is not on the board.
hint-winnable = This can still be won.
hint-take-back =
    { $moves ->
        [one] This can no longer be won. Take back { $moves } move.
       *[other] This can no longer be won. Take back { $moves } moves.
    }
hint-won = This is already won.
hint-stopped = The search was stopped before it found a hint.

## Layers

layer-what-if = What if
layer-try-again = Try again
layer-search-stopped = The search was stopped before it was done.
layer-count-stopped = The count was stopped before it was done.
