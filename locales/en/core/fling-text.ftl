### Reading a Fling board from text. $found is what stands at the place, such as “?” or a space.

## Refusals

fling-text-not-a-square = { $found } is not a square: B, O, @, * or 1 is a ball, and . _ - or 0 is empty.
fling-text-not-a-judge-square = { $found } is not a square: B is a ball and . is empty.
fling-text-x-is-either = { $found } could be a ball or an empty square, as this board has both already.
fling-text-stray-space = { $found } cannot be an empty square, as this board draws those with a symbol.
fling-text-no-size = a board should start here, with its rows and columns.
fling-text-missing-rows = the last board is short of rows.
fling-text-misplaced-ball = this ball is listed twice, or is off the board. Rows and columns count from 0.
fling-text-second-ball = { $found } is a second kind of ball, so one of the two may be something else. Use one symbol for balls and one for empty squares.
fling-text-second-empty = { $found } is a second kind of empty square, so one of the two may be something else. Use one symbol for balls and one for empty squares.

## Notes

fling-text-spaces-separate = Every second column was read as a gap between squares.
fling-text-spaces-are-empty = Spaces were read as empty squares.
fling-text-x-is-ball = X was read as a ball.
fling-text-x-is-empty = X was read as an empty square.
fling-text-ball-list = Each pair was read as a ball’s row and column, from 0 at the top left.

## Labels for readings

fling-reading-x-is-empty = X is an empty square
fling-reading-x-is-ball = X is a ball
fling-reading-one-is-ball = 1 is a ball
fling-reading-zero-is-ball = 0 is a ball
fling-reading-spaces-are-empty = Spaces are empty squares
fling-reading-spaces-separate = Spaces separate squares
fling-reading-ball-list = A list of balls

## What a symbol can mean

fling-meaning-ball = Ball
fling-meaning-empty = Empty
