### Reading a maze from text. $found is what stands at the place, such as “?” or a space.

-maze-text-collapsed = Copying from a web page can collapse spaces; try copying from the page’s source or a file.

## Refusals of a drawing of thin walls

maze-text-no-enclosure = these lines do not enclose a maze.
maze-text-wall-out-of-line = this wall does not line up with the others. { -maze-text-collapsed }
maze-text-broken-wall = this wall does not reach from one corner to the next. { -maze-text-collapsed }
maze-text-short-row = this row is shorter than the maze. { -maze-text-collapsed }
maze-text-outside = { $found } is outside the maze.
maze-text-no-top-or-bottom = the maze has no top or bottom line here.
maze-text-framed = this drawing has two kinds of wall, as if a frame stood round the maze. Remove the frame.
maze-text-line-of-text = this line is text, and no row of the maze. Remove it.
maze-text-full-frame = this frame holds tiles or text, not thin walls. Remove the frame.
maze-text-wrong-line-count =
    the drawing has { $lines ->
        [one] 1 line
       *[other] { $lines } lines
    }, but a maze of { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    } needs { $needed }: a top line and one for each row.
maze-text-wrong-width =
    this row is { $width ->
        [one] 1 character
       *[other] { $width } characters
    } wide, but a maze of { $cols ->
        [one] 1 column
       *[other] { $cols } columns
    } needs { $needed }. { $short ->
        [yes] { -maze-text-collapsed }
       *[no] Check the size line.
    }
maze-text-missing-line = this line has no floors, and the cells are wide, so a line of the drawing may be missing.
maze-text-hidden-walls = { $found } stands where a wall could be, and is not part of a route. Remove it, or draw the wall.
maze-text-one-line = this maze has lost its line breaks and some of its spaces. { -maze-text-collapsed }

## Refusals of tiles

maze-text-not-a-tile = { $found } is not a wall or a floor. Draw walls with _ and |, with + - and |, or with #.
maze-text-not-in-matrix = { $found } is not a tile of a matrix.
maze-text-part-tile = { $found } fills only part of a tile. Use whole blocks or #.
maze-text-hides-tiles = { $found } hides several tiles of a maze that is drawn in part blocks. Remove it.
maze-text-second-wall = { $found } lies along the outer wall, so it may be a wall too. Draw all walls with one symbol.
maze-text-row-of-numbers = these numbers are not a row of the maze. Remove the line.
maze-text-short-tile-row =
    this row is shorter than the longest. { $spaces ->
        [yes] { -maze-text-collapsed }
       *[no] All rows should be as long.
    }
maze-text-stray = { $found } is not the wall or the floor, and does not form a route. Say what it means, or remove it.
maze-text-side-by-side = these columns are blank from top to bottom, so there may be two mazes side by side. Put one under the other.
maze-text-second-maze = a second maze seems to start here, beside the first. Put one under the other, or choose the reading one-board if they are one maze.
maze-text-blank-corner = the spaces in this corner may be floor, or may be outside the maze. Fill them with wall, or draw the floor with dots.

## Refusals of a number for each cell

maze-text-not-a-wall-number = { $found } is not the number of a cell’s walls.
maze-text-neighbours-disagree = this cell’s number disagrees with its neighbour’s about the wall between them.
maze-text-end-outside = this entry or exit is outside the maze: x and y count from 0.
maze-text-not-a-cell = this line should be a cell’s two coordinates, and 0 or 1 for each of its sides.
maze-text-repeated-cell = this cell is listed twice.
maze-text-missing-cells = a maze of { $rows } by { $cols } needs a line for each cell, but there are { $lines }.
maze-text-cells-disagree = these lines list cells, but neighbours do not agree on their walls, or the outer wall is open.
maze-text-missing-side = this cell names only some of its sides. Each should name all four.
maze-text-records-in-no-grid = these cells do not fill a rectangle. Give them in rows, or each with its x and y.
maze-text-records-disagree = these cells do not agree with their neighbours on their walls, or the outer wall is open.

## Notes

maze-text-padded-rows = Short rows were filled out with spaces. If the maze was copied from a web page, check that runs of spaces did not collapse.
maze-text-route = Other characters were read as a route or labels, not as walls.
maze-text-short-top = The top wall was read with a gap at its right end. If the first line lost its opening spaces, the gap belongs at the left.
maze-text-narrowest-cells = The walls leave the size of a cell open; the narrowest that fits was taken.
maze-text-widest-cells = The walls leave the size of a cell open; the widest that fits was taken.
maze-text-symbol-is-wall = { $symbol } was read as a wall.
maze-text-symbol-is-floor = { $symbol } was read as floor.
maze-text-wide-tiles = Every { $width } characters of a row were read as one tile.
maze-text-map = In this map, @, O, T and W were read as walls.
maze-text-wall-numbers =
    Each number was read as a cell’s { $ways ->
        [yes] ways out
       *[no] walls
    }: north { $north }, east { $east }, south { $south }, west { $west }.
maze-text-skipped-route = The route under the maze was skipped.
maze-text-cell-lines = Each line was read as one cell and its four sides.
maze-text-mark-is-open = A mark stands where a floor would be drawn, or a wall; that way was read as open.
maze-text-mark-is-wall = A mark stands where a floor would be drawn, or a wall; that way was read as closed.
maze-text-wide-corridors = The corridors are drawn several characters wide, and each was read as one tile wide.
maze-text-skipped-pointers = What stands outside the entrances was skipped.
maze-text-records =
    Each record was read as a cell, with true for { $ways ->
        [yes] a way out
       *[no] a wall
    }.

## Labels for readings

maze-reading-usual-walls = # or 1 is a wall
maze-reading-swapped-walls = Swap walls and floor
maze-reading-narrow-cells = Narrow cells
maze-reading-wide-cells = Wide cells
maze-reading-wall-numbers = A number for each cell’s walls
maze-reading-wide-corridors = A corridor is one tile wide
maze-reading-every-tile = Every character is a tile
maze-reading-marks-are-open = No wall is under a mark
maze-reading-marks-are-walls = A mark hides a wall

## What a symbol can mean

maze-meaning-wall = Wall
maze-meaning-floor = Floor
maze-meaning-start = Start
maze-meaning-goal = Goal
