### What the command says. A refusal follows "gridproof:" or "error:", so it starts in lower case.
command-cannot-write = cannot write the answers: { $error }
command-note-on-board = board { $number }: { $note }
command-about = { $source }: { $reason }
command-bad-reading =
    { $reason }

    { $readings }

## check

command-check-both-piped = BOARD and ANSWER cannot both be standard input

## draw

command-draw-timed-out = time ran out before there was anything to draw.
command-draw-png-to-terminal = a PNG cannot be shown in a terminal: add --out FILE
command-draw-unknown-ending = cannot write .{ $ending }: end the name in .svg, .png or .tex, or add --format
command-draw-bad-square = a square is its row and its column, from 0 at the top left, as in 2,3
# $code is the character's number in Unicode, such as U+2603.
command-draw-no-font = no installed font has { $character } ({ $code }): install one that does, or write SVG
command-draw-much-text = this figure has { $characters } characters of text, and a PNG takes at most { $most }: use fewer labels, or write SVG

## generate, sample and trace

command-generate-seed = --seed { $seed } makes this again.
# A line of progress. The arguments are a number and a time, which the terminal fills in.
command-generate-progress = { $percent }% made, { $elapsed }
command-generate-timed-out = time ran out, so nothing was written. Ask for fewer boards or tests, or raise --time-limit.
command-generate-exists = { $path } exists already, so nothing was written.
command-sample-not-domino = only domino boards have tilings to sample
command-sample-timed-out =
    time ran out after { $drawn } of { $samples ->
        [one] 1 tiling
       *[other] { $samples } tilings
    }.
command-trace-too-long = the run has not ended after { $limit } steps. For more, use --max-steps.
command-trace-timed-out = time ran out at step { $step }.
