### Words that many panels share.

clipboard-refused = The browser did not allow copying.
task-retry = Try again
task-stop = Stop
# $doing names the work, such as “Searching”.
task-progress =
    { $seconds ->
        [0] { $doing }…
       *[other] { $doing }… { $seconds } s
    }
toolbox-missing = This part could not be loaded. Is the connection down?
toolbox-reader-missing = The part of Gridproof that reads this could not be loaded.
toolbox-batch =
    { $count ->
        [one] 1 board
       *[other] { $count } boards
    }
toolbox-explore = Explore
toolbox-generator = New puzzle
toolbox-picture = From a picture
toolbox-tests = For programmers
toolbox-text = Text
kit-no-png = The browser gave no PNG.
