### Figures for documents: their titles, their text alternatives, and why there is none.
# The three names are typed as they stand.
figure-unknown-theme = a theme is light, dark or print
figure-too-large =
    a board of { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    } by { $columns ->
        [one] 1 column
       *[other] { $columns } columns
    } is too large to draw as shapes: a figure has at most { $squares } squares, and { $side } in a row or column.
# A vertex is a corner of a shape, or a point that steers a curve.
figure-tikz-too-large = this figure is too large for TeX's memory: it has { $vertices } vertices, and TikZ takes at most { $most }. Save it as SVG or PNG, and include that.
# $code is the character's number in Unicode, such as U+2603.
figure-tikz-unprintable = pdflatex cannot print { $character } ({ $code }): TikZ takes Latin letters, and the Greek letters and common signs of mathematics. Change the text, or save the figure as SVG or PNG.
# A comment in a TikZ file that names the package which this language's script needs, as in
# Needs \usepackage[T2A]{"{"}fontenc{"}"}. It is empty for Latin letters.
figure-tikz-script = { "" }
figure-strip-caption = { $number }. { $step }
figure-strip-end = End

## An author's marks. The notation's own words, such as shade and blue, are typed as they stand.

figure-marks-shade = Shaded: { $names }.
figure-marks-outline = Outlined: { $names }.
figure-marks-path = A path through { $names }.
figure-marks-arrow = An arrow through { $names }.
figure-marks-label = Label on { $names }: { $text }.
figure-square-shaded = shaded
figure-square-outlined = outlined
figure-square-on-path = on a path
figure-square-on-arrow = on an arrow
figure-square-labelled = labelled { $text }
figure-marks-too-long = marks take at most { $bytes } bytes.
figure-marks-unknown-kind = a mark starts with shade, outline, path, arrow or label.
figure-marks-short-path = a path or an arrow needs at least two squares.
figure-marks-open-quote = this quote is not closed on its line.
figure-marks-after-quote = expected a semicolon or a new line after the closing quote.
figure-marks-empty-label = a label needs some text after its square.
figure-marks-long-label = this label has { $length } characters, and a label takes at most { $most }.
figure-marks-range = { $from } to { $to }
figure-marks-no-square-or-colour = { figure-marks-no-square } A colour before it is one of { $colours }.
figure-marks-no-square =
    { $form ->
        [chess] expected a square, such as b3: its column's letter and its row's number.
        [x-y] expected a square, such as 2,3: x and y, from 1,1 at the bottom left.
       *[row-column] expected a square, such as 2,3: its row and its column, from 1,1 at the top left.
    }
figure-marks-off-board = { $name } is not on the board, which is { $rows } high and { $columns } wide.

## Titles and refusals

figure-unknown-layer = there is no layer '{ $asked }' for this puzzle: choose { $known }.
figure-pick-off-board = the pick { $pick } is not on the board, whose rows and columns count from 0.
figure-nothing-drawn = this layer has nothing to draw. { $why }
figure-stopped = the work was stopped before there was anything to draw.
figure-in-marks = in the marks, { $reason }
figure-shown-after =
    It is shown after { $step } of { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
figure-board =
    { $puzzle ->
        [fling] Fling board
        [domino] Domino board
       *[maze] Maze
    }, { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    } by { $columns ->
        [one] 1 column
       *[other] { $columns } columns
    }
figure-title = { $name }: { $headline }
figure-game =
    A game after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
figure-algorithm-step = { $algorithm }, step { $step }
