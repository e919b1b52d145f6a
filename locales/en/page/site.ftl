### The site’s header, its notices, and what is said when it cannot start.

site-solver = Solver
site-lesson = Lesson
site-puzzles = Puzzles
site-embedded-failed = This board could not be opened: { $cause }
site-board-failed =
    { $what ->
        [opened] The board could not be opened. { $cause }
        [stored] The board could not be stored. { $cause }
        [saved] The board could not be saved. { $cause }
       *[copied] The board could not be copied. { $cause }
    }
site-part-missing = This part of Gridproof could not be loaded. { $cause }
site-reload = Reload
site-dismiss = Dismiss
site-updated = A new version of Gridproof is ready.
site-drop = Drop a board to open it
site-link-refused = The browser did not allow copying. The link is in the address bar.
site-link-copied = Copied the link.
site-link-local = Copied the link. It opens only on this computer, but anyone can paste it into their own Gridproof.
# A verdict at the head of a printed sentence.
site-print-headline = { $headline }.
site-browser-too-old = This browser is too old for Gridproof, which needs at least Chrome { $chrome } or Firefox { $firefox } or Safari { $safari }.
site-description = Solve Fling, domino tilings and maze loops, and see the evidence on the board.
site-no-script = Gridproof solves puzzles in your browser, and needs JavaScript to do so.
site-not-loaded = Gridproof could not load its files. If this page is in a folder, add a slash after the folder's name in the address. Otherwise check that all of dist/ was uploaded.
site-file-damaged = The file { $file } is damaged, or the host sent another in its place.
site-file-missing = Check that you are online, and that { $file } is there.
site-script-untagged = { $file } needs a script tag to find its other parts.
site-heading = { $puzzle } solver
site-fence-unknown-attribute = This board is not shown, because Gridproof has no attribute “{ $attribute }”.
# $choices is a list of English keywords, with commas between them.
site-fence-unknown-value = This board is not shown, because “{ $attribute }” cannot be “{ $value }”. It takes: { $choices }.
site-language = Language
