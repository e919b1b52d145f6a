### What the command says about its input. A refusal starts in lower case.

input-standard = standard input
input-not-found = there is no such file.
input-first-of-many = This is board 1 of { $count }; --board chooses another.
input-no-such-board = there is no board { $number }: the last is { $count }.
input-reading-of-picture = --reading is for text, and this is a picture.
# $label says what the reading called $name does.
input-other-reading = Another way to read it: --reading { $name } ({ $label }).
# $keys is such as Ctrl+D.
input-from-terminal = type or paste the input, then press { $keys } on a new line.
input-bad-seconds = give a number of seconds above 0, such as 5 or 0.25
# $error is a refusal that has named two readings by their labels.
input-choose-reading = { $error } Choose with --reading { $one } or --reading { $other }.
