### The board, the toolbar above it, the line under it and its timeline.

toolbar-bad-size = A size is a whole number, 1 or more.
toolbar-rows = Rows
toolbar-columns = Columns
toolbar-restart = Restart
toolbar-undo = Undo
toolbar-redo = Redo
toolbar-clear = Clear the board
stage-view = View
stage-jump = Jump to the evidence
stage-pan = Drag to pan
stage-zoom-in = Zoom in
stage-zoom-out = Zoom out
stage-fit = Show the whole board
stage-panning = Drag to pan.
stage-chequer = Chequer
stage-far-out =
    { $touch ->
        [yes] Tap to zoom in. Drag to pan.
       *[no] Click to zoom in. Drag to pan.
    }
stage-keys-picking = Arrow keys move the cursor. Space picks the square.
stage-keys = Arrow keys move the cursor.
timeline-start = The start
# $noun is what a step is called, such as “Move”, and $label is the step itself.
timeline-step = { $noun } { $number } of { $count }: { $label }
timeline-name = Timeline
timeline-position = Position
timeline-pause = Pause
timeline-play = Play the answer
timeline-back = Step back
timeline-forward = Step forward
stage-rewound = Back at the start, where the board can be edited.
stage-nothing-picked = Nothing picked.
# $ways is a list of directions.
stage-picked = Picked. Can go: { $ways }.
stage-picked-stuck = Picked. Can go: nowhere.
stage-way =
    { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
# What a screen reader hears of the square under the cursor.
stage-square = { $square }: { $contents }.
stage-name = { $puzzle } board, { $rows } by { $cols }
timeline-next = Next
timeline-done =
    { $count ->
        [one] The move has been made.
       *[other] All { $count } moves have been made.
    }
