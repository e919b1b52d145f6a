### Reading a board from a picture.

## Refusals. Each starts in lower case, to follow a file's name.

picture-empty = the picture has no pixels.
picture-unknown-kind = this kind of picture cannot be read. Save it as PNG, JPEG, GIF, BMP, WebP or SVG.
picture-too-large = a picture of { $width } by { $height } pixels is too large: the limit is { $millions } million pixels.
picture-wrong-length = a picture of this size has { $needed } bytes of pixels, but { $given } were given.
picture-no-grid = no square grid was found in the picture. Only boards in straight rows and columns can be read; if this is one, crop the picture to it.
picture-unclear =
    { $puzzle ->
        [fling] no square grid in the picture could be read as a Fling board.
        [domino] no square grid in the picture could be read as a domino board.
       *[maze] no square grid in the picture could be read as a maze.
    } If it shows one, crop it to the board, or take it again from straight above in even light.
picture-twisted = the four corners must lie near the picture and go clockwise round the board.
picture-too-fine = the picture has less than a pixel for each of { $rows } by { $cols } squares.
picture-stopped = stopped before the picture was read.

## Choices that were made.

picture-first-of-several = The picture shows several boards, and the first was read. Crop it to read another.
picture-cut-to-balls = No empty squares are drawn, so the board was cut to the balls. That changes no answer.
picture-cut-outs = Areas that are walled off and empty were read as not part of the maze.
picture-drawn-on-paper = The squares go on past the drawing, so only those of the drawing were read as the board.
picture-no-balls = No ball was seen on the grid.
picture-dark-is-wall = The darker tiles were read as walls.
picture-light-is-wall = The lighter tiles were read as walls.
picture-no-outer-wall = The maze has no clear outer wall. Check that all of it was read.
picture-rarer-colour-removed = Squares of the rarer colour were read as removed.
picture-no-outline = The light squares are the colour of the page, so one that is missing at the edge cannot be seen.

## What is unsure. $places is a list of squares and walls.

picture-unsettled = The picture is unclear in places that could change the answer. Check { $places }.
picture-unsure-harmless = The picture is unclear in places, but the answer is the same however they fall: { $places }.
picture-unsure-placement = The picture does not show for certain which squares are the board. Crop it to the board, or place the grid over it in the app.
# The last item of a list of places.
picture-more-places = { $count } more
picture-wall =
    { $side ->
        [up] the wall above { $square }
        [down] the wall below { $square }
        [left] the wall left of { $square }
       *[right] the wall right of { $square }
    }
