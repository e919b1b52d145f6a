### Reading a text, whatever the puzzle. A refusal starts in lower case, as it follows a line and column.

## What stands at the place of a refusal. Other messages get one of these as $found.

text-found-character = “{ $character }”
text-found-space = a space
text-found-control = a control character
text-found-blank-cell = a blank cell

## Refusals of a whole text

text-no-board = there is no board in this text.
text-too-long = the text is too long: at most 128 MiB can be read.
text-too-many-boards = this board is one too many: a text holds at most 1,000,000 boards, with 134,217,728 squares in all. Split it into several files.
text-is-svg = this is an SVG picture, not text. Open it as a picture.
text-unknown-reading = there is no reading named “{ $name }”. Choose from { $names }.
# $owner is the puzzle that the text belongs to, and $asked the one that it was given to.
text-other-puzzle =
    this looks like { $owner ->
        [fling] a Fling board
        [domino] a domino board
       *[maze] a maze
    }, not { $asked ->
        [fling] a Fling board
        [domino] a domino board
       *[maze] a maze
    }.
text-empty = this is empty, so there is no board in it.
text-not-text = this file cannot be decoded as text, and is no picture that can be read. If it is text, save it as UTF-8.
text-undecodable = this character could not be decoded. Save the file as UTF-8.
text-is-pdf = this is a PDF. Copy the board’s text out of it, or take a screenshot of the board and open that.
text-is-document = this is a workbook, a document or an archive. Copy the board out of it and paste it, or save the board as CSV or plain text.
text-is-picture = this is a picture or the start of one, not text.
# $one and $other are labels of readings.
text-rival-readings = this text can be read in two ways, and the answer depends on which: “{ $one }” or “{ $other }”.

## Refusals of a reading that a person gave. $term is a part of it, such as rows=2-9.

text-bad-range = “{ $term }” should give numbers from 1, as in rows=2-9 or columns=1,3-12.
text-bad-separator = “{ $term }” names no separator. Choose from { $names }.
text-bad-term = “{ $term }” is no part of a reading. Before = may stand { $names }.
text-nothing-picked = the rows and columns that were picked hold nothing.
text-no-meaning = { $found } has not been given a meaning.

## Refusals of a board's shape

text-wrong-count =
    this should be the number of boards, but the text has { $boards ->
        [one] 1 board
       *[other] { $boards } boards
    }.
text-wrong-rows =
    the size line says { $stated ->
        [one] 1 row
       *[other] { $stated } rows
    }, but the board has { $actual }.{ $swapped ->
        [yes] {" "}The size line gives the rows first, then the columns.
       *[no] {""}
    }
text-wrong-columns =
    the size line says { $stated ->
        [one] 1 column
       *[other] { $stated } columns
    }, but the board has { $actual }.
text-row-against-size =
    this row has { $width ->
        [one] 1 square
       *[other] { $width } squares
    }, but the size line says { $cols }.
text-row-against-first =
    this row has { $width ->
        [one] 1 square
       *[other] { $width } squares
    }, but the first row has { $cols }.
text-too-much-padding = this is too large for a board once its short lines are filled out.
text-not-one-square = this is not one square. A square is a single character, or true or false.
text-lone-line = this line stands apart from the board, and is no title. Remove it, or choose the reading separate-boards if it is a board too.
text-flat-row = this line may be a whole board that has lost its line breaks. Give each row its own line, or choose the reading one-board if it is a single row.
text-wrapped-columns = the matrix was printed in parts, and more of its columns start here. Print each row on one line, or save the matrix as CSV.
text-lone-rows = these rows stand apart and differ in length, so they may be one board with empty squares left out. Write every square of each row.
text-unclear-legend = this line may say what the symbols mean, in words that cannot be followed. Remove it, and say how the text is read if they have unusual meanings.
text-scattered-rows = this row stands apart from the one before it, but they may be one board. Put the rows under each other with nothing round them, or choose the reading separate-boards.

## Refusals of a list in a program

text-list-cut-off = a closing bracket is missing. The text may have been cut off.
text-list-unclosed-row = a closing bracket is missing before this point.
text-list-row-without-brackets = this should be a row in brackets, like those before it.
text-list-row-without-quotes = this should be a row in quotes, like those before it.
text-list-abridged = squares were left out here when the array was printed. Print all of it.
text-outside-list = this is outside the brackets of the board.
text-flat-list = this list does not show where its rows end. Give each row its own line or brackets.
text-unlike-lists = this list has another name than the one before it, so it may not be a board. Leave only the board, or choose the reading separate-boards.

## Notes on how a text was read

text-skipped-titles =
    Skipped { $count ->
        [one] 1 line
       *[other] { $count } lines
    } of titles or comments, starting at line { $line }.
text-skipped-output = What stands under an “Output” heading was skipped.
text-skipped-code = The code outside the board’s brackets was skipped.
text-skipped-numbers = The numbers that follow the rows and columns were skipped.
text-blank-lines-are-rows = Blank lines were read as empty rows of one board.
text-blank-lines-skipped = Blank lines were skipped, and the rows read as one board.
text-blank-lines-are-gaps = Blank lines were read as gaps between boards.
text-pairs-are-rows = Each pair in brackets was read as a row of two squares, not as a place.
text-prefix-is-comment = The { $mark } that starts each line was read as a comment mark.
text-prefix-is-board = The { $mark } that starts each line was read as part of the board.
# $form is the label of a reading.
text-two-forms = This text fits two forms, and was read as “{ $form }”.
text-reading-unused = The reading “{ $name }” makes no difference to this text.
text-skipped-statement = Only the samples of this page were read.
text-skipped-labels = The labels of the rows or columns were skipped.
text-skipped-totals = The totals of the rows or columns were skipped.
text-skipped-comments = Comments at the ends of rows were skipped.
text-legend = The symbols were read as the text’s legend says.
text-read-as-chosen = The text was read as you chose.

## Labels for the readings that all puzzles have. They are shown on buttons.

text-reading-detected = As detected
text-reading-grid = A grid of squares
text-reading-one-board = One board
text-reading-separate-boards = Separate boards
text-reading-totals = The last column or row holds totals
text-reading-no-totals = There are no totals
text-reading-prefix = Lines start with a comment mark
text-reading-no-prefix = Whole lines are board
