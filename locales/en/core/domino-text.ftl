### Reading a domino board from text. $found is what stands at the place, such as “?” or a space.

## Refusals of a picture

domino-text-not-a-square = { $found } is not a square of this board: use . for a square and # for a removed one.
domino-text-walls = these look like walls. Use . for a square and # for a removed one.
domino-text-lone-half = { $found } is half a domino, but its other half is not where it points.

## Refusals of a list of squares

-domino-text-our-forms = Give the side alone on the first line and then each removed square, or draw the board.
domino-text-two-numbers = judges mean different things by two numbers above a list of squares. { -domino-text-our-forms }
domino-text-two-lines = judges mean different things by two lines of one number each. { -domino-text-our-forms }
domino-text-run-together = this line could also be rows, columns and a count of holes. { -domino-text-our-forms }
domino-text-chessboards = this could be a count of chessboards, one to a line. { -domino-text-our-forms }
domino-text-wrong-hole-count =
    this line should be rows, columns and holes, but the list has { $holes ->
        [one] 1 hole
       *[other] { $holes } holes
    }. { -domino-text-our-forms }
domino-text-not-a-side = the side of the board should be a whole number above 0.
domino-text-not-a-pair = a removed square should be two whole numbers, as in 2 3, or a name such as b3.
domino-text-lone-number = this number stands alone. A square needs x and y, and where one board follows another, each needs two removed squares or more.
domino-text-square-off-board = this square is off the board: x and y both run from 1 to { $side }.
domino-text-hole-off-board = this hole is off the board, taking the numbers as rows, columns and holes counted from { $origin }.
domino-text-no-size = a list of holes needs the board’s size in front of it, as in n = 2, m = 3, broken = [[1, 0], [1, 1]].
domino-text-other-names = these names do not show a size and a list of holes. Write them as in rows = 2, cols = 3, holes = [[1, 0], [1, 1]].
domino-text-squares-in-words = this line may name removed squares, but has words in it. { -domino-text-our-forms }
domino-text-pairs = these pairs may be removed squares or squares to cover, and no size is given. { -domino-text-our-forms }

## Notes

domino-text-tiling = The board was read from a tiling; the dominoes on it were lifted.
domino-text-chequer = The two symbols were read as a chessboard’s colours, and anything else as a hole.
domino-text-mark-is-present = { $symbol } was read as a square to cover.
domino-text-mark-is-removed = { $symbol } was read as a removed square.
domino-text-spaces-are-removed = Spaces were read as removed squares.
domino-text-counted-holes =
    The first line was read as rows, columns and holes, and each hole as its { $column_first ->
        [yes] column and then its row
       *[no] row and then its column
    }, from the top left.
domino-text-named-holes =
    The two numbers were read as the size, the list as holes counted from { $origin }, and each hole as its { $column_first ->
        [yes] column and then its row
       *[no] row and then its column
    }, from the top left.
domino-text-side-and-two-squares = The first number was read as the side, and the rest as two removed squares.

## Labels for readings

domino-reading-marks-removed = # or 1 is a removed square
domino-reading-marks-present = # or 1 is a square to cover
domino-reading-hole-list = A size and a list of holes
domino-reading-column-row = Holes are column, row
domino-reading-row-column = Holes are row, column
domino-reading-from-zero = Holes are counted from 0
domino-reading-from-one = Holes are counted from 1
domino-reading-dots-present = Dots are squares to cover
domino-reading-dots-removed = Dots are removed squares

## What a symbol can mean

domino-meaning-removed = Removed
domino-meaning-square = Square
