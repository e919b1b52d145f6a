### The controls of a walkthrough. Its steps are in the core's trace.ftl.
walkthrough-pseudocode = Pseudocode
walkthrough-algorithm = Algorithm
walkthrough-copied-all = Copied the steps as a Markdown table.
walkthrough-copied-some = Copied up to { $rows } steps from here as a Markdown table.
walkthrough-rewind =
    { $touch ->
        [yes] Tap
       *[no] Click
    } the board to go back to the start and edit it.
walkthrough-leave = Back to the answer
walkthrough-copy = Copy as a table
walkthrough-step-of =
    Step { $position } of { $last }{ $complete ->
        [yes] {""}
       *[no] +
    }
walkthrough-seeking = Getting there…
walkthrough-times = { $speed }×
walkthrough-steps = Steps
walkthrough-step = Step
walkthrough-speed = Speed
walkthrough-key-moment = Key moment
walkthrough-pause = Pause
walkthrough-play = Play the walkthrough
walkthrough-back = Step back
walkthrough-forward = Step forward
walkthrough-count = { $count }
walkthrough-item-under = under { $above }
walkthrough-item-current = current
walkthrough-item-marked = marked
walkthrough-item-elided = not shown
walkthrough-empty = Empty
walkthrough-stack = { $title }, from the bottom
