### A puzzle’s tab on the site: its links, levels and recent boards, and its lesson.

tab-bad-link = This link could not be opened: { $cause }
tab-too-large-for-link = This board is too large for a link.
tab-save-file = Save as a file
tab-examples = Examples
tab-projector = Projector
tab-retry = Try again

levels-heading =
    { $solved ->
        [0] Levels
       *[other] Levels ({ $solved } of { $count } solved)
    }
levels-balls =
    { $count ->
        [one] 1 ball
       *[other] { $count } balls
    }
levels-place = Level { $number } of { $count }
levels-solved = solved
# $size is such as “5 balls”.
levels-button =
    { $isSolved ->
        [yes] Level { $number }, { $size }, solved
       *[no] Level { $number }, { $size }
    }
levels-next = Next level
levels-go-to = Go to level { $number }
levels-left =
    { $count ->
        [one] That was the last level. One is still unsolved.
       *[other] That was the last level. { $count } are still unsolved.
    }
levels-all-solved = You have solved all { $count } levels.
levels-make-more = New puzzle, below, makes as many more as you like.

recent-heading = Recent
recent-empty = Boards that you make, open or play are kept here, in this browser.
recent-more = Show older boards
recent-level = Level { $number }
recent-daily = Puzzle of { $date }
# $board is a size, such as “8 × 7”, a level or a daily puzzle.
recent-solved = { $board }, solved
recent-moves =
    { $moves ->
        [one] { $board }, 1 move
       *[other] { $board }, { $moves } moves
    }
recent-steps =
    { $steps ->
        [one] { $board }, 1 step
       *[other] { $board }, { $steps } steps
    }
recent-remove = Remove the board { $name }
recent-removed = Removed the board.
recent-not-removed = It could not be removed. { $cause }
recent-put-back = Put it back
recent-just-now = just now
recent-minutes-ago = { $minutes } min. ago
recent-hours-ago = { $hours } hr. ago
recent-days-ago =
    { $days ->
        [one] yesterday
       *[other] { $days } days ago
    }

lesson-title = { $puzzle } lesson
lesson-to-solver = Try your own boards in the { $puzzle } solver.
lesson-reset = Reset the lesson
lesson-was-reset = The lesson is back at its start.
lesson-source = This lesson’s HTML, to use on your own site
lesson-source-name = HTML of this lesson
# Under a board that was worked on in two windows, or on two devices.
lesson-other-copy = Show your other copy
