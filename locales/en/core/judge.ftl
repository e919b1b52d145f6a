### Tests for solutions to the judge problems.

## Orders that cannot be met

judge-board-count =
    { $most ->
        [1] An input for this judge holds exactly 1 board.
       *[other] An input for this judge holds from 1 to { $most } boards.
    }
judge-no-room = A board of that size has no room for the kind '{ $name }'.
judge-size-refused = The judge does not allow that size: { $limits }.
judge-unknown-kind = There is no kind '{ $name }'. The kinds are { $kinds }.
judge-fling-limits = a Fling board has from 1 to 10 rows, and from 1 to 10 columns
judge-domino-limits = a domino board is square, with an even side from 2 to 100
judge-maze-limits = a maze has from 1 to 100,000 cells

## Test sets

# Any other kind is a name that the command's --kind takes.
judge-test-kind =
    { $kind ->
        [smallest] smallest
        [random] random
       *[other] { $kind }
    }
judge-test-of-size = { $kind }, { $rows } × { $columns }
judge-test-of-boards = { $kind }, { $boards } boards

## A board in a terminal

judge-sketch-moves = Fling { $moves }.
judge-sketch-best-line = The best line found: { $moves }.
judge-sketch-groups = Each letter is a group of balls.
judge-sketch-tiling = # is removed; >< and v over ^ are dominoes.
judge-sketch-colours = # is removed; d is dark and l is light.
judge-sketch-loop = {"*"} marks a loop.

## What the search for a failing input is doing, for a progress line

hunt-trying-earlier = trying the inputs that failed before
hunt-trying-smallest = trying the smallest boards
hunt-trying-random = trying random boards
hunt-trying-limits = trying the judge's limits
hunt-shrinking = found a failure; shrinking it
hunt-guessing = looking for a classic mistake
hunt-confirming = checking the time-out with nothing else running

## Guesses at the cause of a failure. Each follows "A guess:".

hunt-endless-recursion = a recursion never ends. Check that each call marks or removes something.
hunt-deep-recursion = the recursion goes too deep. Use a loop with a stack or a queue of your own.
hunt-small-array = an array is too small for the judge's limits, or a recursion goes too deep. The smaller boards that were tried did not crash the program.
hunt-uses-file = the program uses the file { $file }. It should read standard input, and print to standard output.
