### Worksheets: the form, and the printed pages.

sheet-heading = Worksheet
sheet-default-title = Possible or not?
sheet-print = Print
sheet-copy-link = Copy the link
sheet-making = Making puzzles…
sheet-stop = Stop
sheet-undo = Undo
sheet-redo = Redo

sheet-puzzles = Puzzles
sheet-field-puzzle = Puzzle
sheet-field-variant = Kind
sheet-domino-tiling = Tiling
sheet-domino-colouring = Colouring
sheet-field-count = How many
sheet-field-grade = How hard
sheet-grade-rising = Easy to hard
sheet-grade-easy = Easy
sheet-grade-medium = Medium
sheet-grade-hard = Hard
sheet-field-answers = Answers
sheet-answers-mixed = A mix
sheet-answers-possible = All possible
sheet-answers-impossible = All impossible
sheet-make = Make a new sheet
sheet-add = Add to this one

sheet-own-boards = Your own boards
sheet-add-from-tab = Add the board in the { $puzzle } tab
sheet-own-text = A board or its link
sheet-own-placeholder = Paste a board or its link
sheet-add-text = Add this board

sheet-page = Page
sheet-field-title = Title
sheet-field-paper = Paper
sheet-paper-a4 = A4
sheet-paper-letter = Letter
sheet-field-direction = Direction
sheet-upright = Upright
sheet-landscape = Landscape
sheet-field-per-page = To a page
sheet-per-page-limit = With more to a page, the squares would be too small for a pencil.
sheet-field-language = Language of the sheet
sheet-field-lines = Lines for saying why
sheet-field-key = A key, on pages of its own
sheet-field-chequer = The chequer on the puzzles

sheet-instructions = Instructions
# $problem is a kind of problem or a puzzle, such as “Colouring” or “Fling”.
sheet-field-instructions = Instructions: { $problem }
sheet-usual-instructions = Back to the usual words
sheet-field-example = A pictured example

sheet-list = Your worksheets
sheet-list-empty = Worksheets that you make or change are kept here, in this browser.
# $ago is such as “5 min. ago”.
sheet-list-detail =
    { $count ->
        [one] 1 puzzle, { $ago }
       *[other] { $count } puzzles, { $ago }
    }
sheet-remove = Remove the worksheet { $title }
sheet-removed = Removed the worksheet.

sheet-swap-puzzle = Another in place of puzzle { $number }
sheet-remove-puzzle = Remove puzzle { $number }
sheet-slide = Puzzle { $number }

## On the printed pages.

sheet-grade =
    { $grade ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }
# Before the line where a pupil writes their name.
sheet-pupil-name = Name
sheet-folio = Page { $number } of { $count }
sheet-key = Key
sheet-key-titled = Key: { $title }
# One of the two choices that pupils tick, at the head of its reason in the key.
sheet-key-verdict = { $choice }.
sheet-fling-possible = Can be won
sheet-fling-impossible = Impossible
sheet-fling-task = Write down your flings, as in “b2 right”, or say why it cannot be done.
sheet-fling-example = Before and after a fling
sheet-fling-proof = Every fling from the start leads to one of these boards, and each is lost for the reason under it.
sheet-domino-possible = Can be tiled
sheet-domino-impossible = Impossible
sheet-domino-task = Crossed squares are not part of the board. Draw the dominoes, or say why it cannot be done.
sheet-domino-colouring-task = Crossed squares are not part of the board. Draw the dominoes, or colour the squares and count them to show why it cannot be done. You may need to count just one part of the board.
sheet-domino-example = A board, and a way to cover it
sheet-maze-possible = Has a loop
sheet-maze-impossible = No loop
sheet-maze-task = Draw the loop, or say how you know that there is none.
sheet-maze-example = A maze, and its loop
sheet-maze-check = { $summary } To check, shade dead ends one after another: no cell is left.

## Refusals. Those in lower case are a $cause.

sheet-not-opened = This worksheet could not be opened: { $cause }
sheet-link-damaged = it is damaged, or was cut off.
sheet-link-too-many = it has more than { $most } puzzles.
sheet-too-many = A sheet holds at most { $most } puzzles.
sheet-too-long = This sheet is full: with that board it would be too large for a link.
sheet-board-refused = This board cannot go on a sheet: { $cause }
sheet-problem-unknown = its kind of problem is not known to this version of Gridproof.
sheet-board-too-large = it has more than { $most } rows or columns.
sheet-board-too-slow = its answer takes too long to find.
