### Boards of any puzzle, their squares, and their links.

square-chess = { $col }{ $row }
square-cartesian = ({ $col }, { $row })
square-row-column = row { $row }, column { $col }
# For messages that have a $way. One that needs another form has a selector of its own.
direction =
    { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }

## Refusals. They follow a place, so they start in lower case.

board-wrong-length = the number of squares does not match the size.
board-not-binary = a square holds something other than 0 or 1.
board-misplaced-flag = a square has a wall or a mark where none can be.
board-empty = a board needs at least one row and one column.
# $limit is one of the next three.
board-too-large =
    { $rows } { $rows ->
        [one] row
       *[other] rows
    } by { $cols } { $cols ->
        [one] column
       *[other] columns
    } is too large: { $limit }.
board-limit-fling = a Fling board has at most 16 of each
board-limit-domino = a domino board has at most as many squares as 2048 by 2048
board-limit-maze = a maze has at most as many cells as 4096 by 4096
board-change-misfit = a change does not fit its board.
board-diamond-order = a diamond's order is from 1 to { $most }.
link-newer = this link was made by a newer version of Gridproof. Reload the page or update, and try again.
link-other-puzzle = this link holds a board of another puzzle.
link-damaged = this link is cut off or mistyped. Copy the whole of it and try again.
