### The panels about a text that was read, or could not be.

reading-in-progress = Reading the text…
reading-discard = Discard this text
# $reason starts in lower case.
reading-refused-at = Line { $line }, column { $column }: { $reason }
reading-previous-board = The text was not read. This is still the previous board:
# Buttons with the other readings follow.
reading-other-ways = Or read it this way:
reading-box-label = The board as text
reading-box-empty = Type or paste a board.
reading-box-too-large = Too large to show here.
reading-picture = Reading the picture
reading-picture-too-soon = a picture can be opened only once there is a board.
# $cause starts in lower case.
reading-file-failed = { $name } could not be opened: { $cause }
reading-choose = Choose how to read it
