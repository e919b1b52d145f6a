### The three errands: bringing a board, playing one, and understanding one.

errand-switch = Mode
errand-bring = My board
errand-edit = Edit
errand-play = Play
errand-understand = Understand
errand-draw = Draw it
errand-algorithms = Watch an algorithm solve it
toolbox-open = From a file or the clipboard
open-panel-file = Open a file
open-panel-paste = Paste
open-panel-pasted-name = The pasted picture
open-panel-empty = There is nothing to paste. Copy a board or a picture first.
open-panel-refused = The browser did not allow pasting from this button. Paste into Text, below.
errand-formats = This board
errand-lesson = From this puzzle to a program
errand-all-levels = All { $count } levels
