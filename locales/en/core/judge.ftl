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
