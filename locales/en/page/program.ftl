### The judge in the page: a student's program is run on many inputs, and the smallest that fails is shown.

## The problems. A tag marks text that is shown as code. Never translate Yes, No, YES or NO.

problem-input = Input
problem-output = Output
problem-sample-input = Sample input
problem-sample-output = Sample output
problem-fling-title = Can this Fling board be won?
problem-fling-task = Fling a ball at another in its row or column, with at least one empty square between them. It stops just short, and the ball that it strikes rolls on in the same way, until the last in the line leaves the board. Can one ball be left?
problem-fling-input = The number of boards, up to 100. For each, a line <code>rows cols</code>, both from 1 to 10, and then its rows, with <code>B</code> for a ball and <code>.</code> for an empty square. A board has from 1 to 12 balls.
problem-fling-output = A line for each board: <code>Yes</code> if it can be won, and <code>No</code> if not.
problem-domino-title = Can dominoes cover this board?
problem-domino-task = Two squares are removed from a square board. A domino covers two squares that share a side. Can dominoes cover the rest exactly?
problem-domino-input = The side <code>n</code>, which is even and from 2 to 100. Then a line <code>x y</code> for each of the two different squares that are removed, counted from 1.
problem-domino-output = <code>Yes</code> if they can, and <code>No</code> if not.
problem-maze-title = Is this maze free of loops?
problem-maze-task = A maze has a loop if you can come back to where you have been without turning round. It may fall into several separate regions.
problem-maze-input = A line <code>rows cols</code>, with up to 100,000 cells in all, then the top wall, then a line for each row. Counting from 0, character <code>2c+1</code> is <code>_</code> if cell <code>c</code> has a wall below it, and character <code>2c+2</code> is <code>|</code> if it has one on its right.
problem-maze-output = <code>YES</code> if the maze has no loop, and <code>NO</code> if it has one.
# A comment in the starting code. It must fit on one short line.
problem-your-turn =
    { $puzzle ->
        [fling] Print Yes if the board can be won, and No if not.
        [domino] Print Yes if dominoes can cover the rest, and No if not.
       *[maze] Print YES if the maze has no loop, and NO if it has one.
    }

## The editor

program-language-name =
    { $language ->
        [python] Python
        [javascript] JavaScript
       *[cpp] C++
    }
program-language = Programming language
# Any other programming language. Keep it very short.
program-other = Other
program-editor = Your program
program-run = Run
program-stop = Stop
program-keys = Ctrl+Enter runs it. Esc and then Tab leaves the editor.
program-start-again = Go back to the starting code
program-started-again = This is the starting code. Ctrl+Z in the editor brings yours back.
program-no-puzzle = This judge needs a puzzle: set its "puzzle" attribute to fling, domino or maze.

## While it works

# Both numbers are megabytes.
program-downloading = Downloading { program-language-name }: { $soFar } of { $inAll } MB. This happens once.
program-starting = Starting { program-language-name }
program-compiling =
    { $language ->
        [cpp] Compiling
       *[other] Reading your program
    }
# $doing is a phrase such as "trying random boards".
program-progress = Passed: { $passed }. Now { $doing }.

## The result

program-outcome =
    { $outcome ->
        [passed] No failure found
        [wrong-answer] Wrong answer
        [crash] Crash
        [time-out] Time-out
        [unreadable] Unreadable output
        [compile-error] It does not compile
       *[browser-limit] Beyond this browser
    }
program-invitation = Run tries your program on many inputs, here in your browser. If it fails, you will see the smallest board that breaks it.
# $word is the judge's word, such as Yes.
program-why = Why the answer is { $word }
program-why-board = Why board { $number } is { $word }
program-changed = You have changed the program since this result. Run it again.
program-passed =
    Your program was right on { $inputs ->
        [one] 1 input
       *[other] all { $inputs } inputs
    }. That is good evidence, though not a proof.
program-count = { $count }
program-tally-earlier = Failed before
program-tally-smallest = Smallest
program-tally-random = Random
program-tally-extreme = At the limits
program-slowest = The slowest run took { $ms } ms here. The judge allows { $judgeSeconds } s.
# $right and $got are the judge's words, such as Yes and No.
program-wrong = The answer for this board is { $right }, and your program printed { $got }.
program-wrong-board = The answer for board { $number } of { $boards } is { $right }, and your program printed { $got }.
program-flood = Your program printed more than a megabyte on this input, and was stopped.
program-time-out = Your program was still running on this small input after { $seconds } s. Look for a loop that never ends.
program-crash = Your program ended with an error on this input.
program-crash-status = Your program ended with exit status { $status } on this input. A judge takes only 0.
program-crash-memory = Your program ran out of memory on this input, and was stopped.
program-crash-stack = Your program ran out of stack on this input.
program-not-compiled = Your program was not run, because of the error below.
program-other-language = This looks like { program-language-name }.
program-run-as = Run it as { program-language-name }
program-guess = A guess: { $guess }
program-erratic = The program passed when it was given this input again. Look for a variable that is never set, or an index out of range.
program-short-long = Here a "long" has 32 bits, as on judges that run Windows. If yours must hold more, write "long long".
program-failed-before = An input that failed before still fails.
program-earlier-pass =
    { $count ->
        [one] The input that failed before now passes.
       *[other] { $count } inputs that failed before now pass.
    }
program-shrunk = The first input to fail had { $from } characters, and was shrunk to { $to }.
program-input = Input
program-expected = Expected
program-got = Got
program-errors = Error output
program-compiler-errors = Errors
program-nothing = nothing
program-more-lines =
    { $lines ->
        [one] 1 line more
       *[other] { $lines } lines more
    }
program-go-to-line = Go to line { $line }
program-copy-input = Copy the input
program-copied-input = Copied the input.
program-stopped = Stopped
program-stopped-after =
    { $passed ->
        [0] No test had finished.
        [one] 1 input had passed.
       *[other] { $passed } inputs had passed.
    }

## What a browser cannot do. None of this is the student's fault.

program-limit-stack = On this input your program recurses more deeply than a browser allows. A judge's stack is larger, so it may well pass there.
program-limit-time = Your program did not finish this input within { $seconds } s here. The judge allows { $judgeSeconds } s but is faster than a browser, so only the judge can tell.
# $lacks is a name in code, such as numpy.
program-limit-lacks = Your program uses something that a judge may have and this page lacks: { $lacks }. That is no fault of the program.
program-limit-others = No input showed a fault. Passed: { $passed }. Could not be judged here: { $setAside }.
program-unable = It cannot be run here
program-runtime-absent =
    { $language ->
        [cpp] This site does not have the C++ add-on. Its host can install that with "npm run add-cpp". Until then, choose Other, and test your program by pasting its output.
       *[python] This site lacks the folder gridproof-runtimes, which holds Python. Choose Other to test your program by pasting its output.
    }
program-needs-server = { program-language-name } can be loaded only when this page comes from a web server. Choose Other to test your program by pasting its output.
program-download-failed = { program-language-name } could not be downloaded. Check your connection, and run the program again.
program-sandbox-forbidden = This site's Content Security Policy forbids the sandbox that programs run in. Its host must serve the folder gridproof-runtimes without that policy. Choose Other to test your program by pasting its output.
program-runtime-failed = The program could not be started in this browser: { $cause }
program-loading-stuck = { program-language-name } took too long to get ready. Run the program again.
program-hunt-lost = The tests stopped unexpectedly. Run the program again.

## In the site

program-site-link = Judge
program-site-title = Test your program: { $puzzle }
program-site-invitation = Run your program here, and see the smallest board that breaks it
program-site-missing = The judge could not be loaded. It needs the whole site, and is not part of the one-file app.
program-copy-link = Copy a link to this program
program-link-too-long = This program is too long for a link.
program-from-link = This program came with the link. It runs only when you press Run, and your own is still kept.
program-link-damaged = The program in this link is cut off, or comes from a newer release of Gridproof.
program-copies = Your programs
# $length is a number of lines, and $when is such as "5 minutes ago".
program-copy =
    { $length ->
        [one] 1 line
       *[other] { $length } lines
    }, { $when }
program-copy-linked = From the link
program-delete = Delete this program
program-deleted = The program was deleted.
progress-programs =
    { $count ->
        [one] 1 program
       *[other] { $count } programs
    }
