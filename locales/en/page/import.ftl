### The tool in which a person says how a text is read, as in a spreadsheet's import dialog.

import-title = How should this text be read?
import-rivals-title = Which board did you mean?
import-cancel = Cancel
import-use = Use this board
import-pick-cells = Neither: pick the cells myself
import-sheet = The text, in cells
import-first-corner = Choose two opposite corners of the board. A number takes its line in or out.
import-second-corner = Now choose the opposite corner.
import-cut = Only the first { $rows } rows and { $cols } columns are shown.
import-rows = Rows
import-columns = Columns
import-separator = Separator
import-separator-none = None
import-separator-space = Spaces
import-separator-tab = Tabs
import-separator-comma = Commas
import-separator-semicolon = Semicolons
import-separator-bar = Bars
import-separator-punctuation = Brackets and commas
import-meanings = What the symbols mean
import-meaning-of = Meaning of { $symbol }
# Stands for a cell with nothing in it.
import-blank = blank
import-no-meaning = Choose…
import-detect = Work out the symbols for me, as for walls drawn with lines
# The text of the option follows.
import-as-option = As the reading option:
# $reason starts in lower case.
import-bad-choice = Not yet: { $reason }
import-needs-meaning = Say what “{ $symbol }” means, or leave it out.
import-pending = Working it out…
import-size =
    { $boards ->
        [one] { $rows } by { $cols }
       *[other] { $rows } by { $cols }, the first of { $boards } boards
    }
