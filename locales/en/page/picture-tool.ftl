### Boards from pictures, in the page.

## Files that the browser cannot give the pixels of. Those in lower case follow a file's name.

picture-file-undecodable = the picture is damaged, or of a kind that this browser cannot open. Save it as PNG or JPEG.
picture-file-svg-unparsed = the SVG cannot be read: it is damaged, or lacks its xmlns.
picture-file-svg-forbidden = the SVG cannot be drawn. A page's img-src policy must allow data: for it.
picture-file-pixels-hidden = This browser keeps pages from seeing the pixels of a picture. In Firefox, allow canvas data with the picture icon in the address bar, and open the picture again.
picture-other-puzzle =
    { $puzzle ->
        [fling] the picture seems to show a Fling board, which is another puzzle.
       *[maze] the picture seems to show a maze, which is another puzzle.
    }

## Opening one.

picture-tool-about =
    { $puzzle ->
        [fling] Open a screenshot of a level.
        [domino] Open a picture of a chequered or ruled board.
       *[maze] Open a picture of a maze of any shape.
    } It stays on this device.
picture-tool-open = Open a picture
picture-tool-camera = Take a photo
picture-tool-reading = Reading the picture
picture-tool-checking = Checking the unclear places
picture-tool-stopped = The picture was not read.
picture-tool-read =
    Read { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    } and { $cols ->
        [one] 1 column
       *[other] { $cols } columns
    } from the picture.
picture-tool-traced = Traced the maze in the picture.
picture-tool-place = Place the grid yourself
picture-tool-dismiss = Dismiss
picture-tool-adjust = Adjust the grid
picture-tool-hide = Hide the picture
picture-tool-show = Show the picture
picture-tool-save = Save it with the marks

## Questions about what is unclear.

picture-ask-count =
    { $count ->
        [one] One unclear place decides the answer.
       *[other] { $count } unclear places could change the answer.
    }
# $thing is what may be at the place: a wall, a ball, or a square that is removed from the board.
picture-ask-question =
    { $thing ->
        [ball] Is there a ball here?
        [removed] Is this square removed?
       *[wall] Is there a wall here?
    }
picture-ask-yes =
    { $thing ->
        [ball] Ball
        [removed] Removed
       *[wall] Wall
    }
picture-ask-no =
    { $thing ->
        [ball] No ball
        [removed] On the board
       *[wall] No wall
    }
# Describes the enlarged piece of the picture to a screen reader.
picture-ask-close-up =
    { $side ->
        [up] The picture above { $square }, enlarged
        [down] The picture below { $square }, enlarged
        [left] The picture left of { $square }, enlarged
        [right] The picture right of { $square }, enlarged
       *[none] The picture at { $square }, enlarged
    }
picture-ask-accept-all = The board is right as drawn
picture-ask-extent-why = The picture does not show for certain.
picture-ask-extent = Is the outlined part the whole board?
picture-ask-extent-yes = Yes
picture-ask-trace = Trace its walls instead, with no grid
picture-ask-harmless =
    { $count ->
        [one] One ringed place is unclear, but the answer is the same either way.
       *[other] { $count } ringed places are unclear, but the answer is the same however they fall.
    }
picture-ask-accept =
    { $count ->
        [one] It is right
       *[other] They are right
    }

## Placing the grid by hand.

picture-grid-corner =
    { $corner ->
        [top-left] Top left corner
        [top-right] Top right corner
        [bottom-right] Bottom right corner
       *[bottom-left] Bottom left corner
    }
picture-grid-rows = Rows
picture-grid-columns = Columns
picture-grid-done = Done
picture-grid-cancel = Cancel
picture-grid-help = Drag each corner to a corner of the board, or move it with the arrow keys.

## A maze on no square grid, shown on its own picture.

picture-traced-label = The maze, on your picture
picture-traced-tools = What the pointer does
picture-traced-ends = Start and goal
picture-traced-wall = Wall
picture-traced-gap = Gap
picture-traced-zoom-in = Zoom in
picture-traced-zoom-out = Zoom out
picture-traced-help =
    { $tool ->
        [wall] Draw a wall across a corridor.
        [gap] Rub out a piece of wall.
        [goal] Now choose the goal.
       *[start] Choose a start and a goal to see a route.
    }
picture-traced-keys = Arrow keys move the cursor. Space chooses the place, or starts and ends a stroke.
# One letter each, drawn on the picture.
picture-traced-start-letter = S
picture-traced-goal-letter = G
picture-traced-loop =
    { $loops ->
        [one] <loop>This loop</loop> goes round a piece of wall that stands free of the rest.
       *[other] <loop>This loop</loop>, one of { $loops }, goes round a piece of wall that stands free of the rest.
    }
picture-traced-no-loop = No piece of wall stands free of the rest, so no corridor leads back to itself.
picture-traced-route = <route>This route</route> leads from the start to the goal.
