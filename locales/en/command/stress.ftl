### What `gridproof stress` tells the person who wrote the program.

## While it works

stress-no-ctrl-c = cannot listen for Ctrl-C: { $error }
stress-progress = { $elapsed }, runs: { $runs }, { $doing }
stress-starting = starting
stress-saved = The input is saved in { $path }.
stress-interrupted = Interrupted.
stress-no-such-program = cannot run '{ $name }': there is no such program.
stress-cannot-run = cannot run '{ $name }': { $error }.
stress-give-path = Give a compiled program by its path, as in `-- ./solution`, and a script after its interpreter, as in `-- python3 solution.py`.
stress-no-shell = No shell is used, so give the program and each argument as separate words.

## Its report

stress-passed =
    No failure in { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    }, with seed { $seed }.
stress-passed-boards =
    No failure in { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    } ({ $boards ->
        [one] 1 board
       *[other] { $boards } boards
    }), with seed { $seed }.
stress-tally = Smallest: { $smallest }. Random: { $random }. At the judge's limits: { $extreme }.
stress-slowest = The slowest run took { $seconds } s.
stress-limits-unreached = Some of the largest inputs were not reached. Allow more --seconds.
stress-input = Input:
stress-expected = Expected:
stress-error-output = Error output:
stress-nothing = (nothing)
stress-got = Got:
stress-guess = A guess: { $guess }
stress-erratic = The program passed when it was given this input again. Look for a variable that is never set, or an index out of range.
stress-shrunk =
    The input was shrunk from { $from } to { $to ->
        [one] 1 byte
       *[other] { $to } bytes
    }.
stress-shrinking-cut = Shrinking was cut short; more --shrink-seconds may find a smaller input.
stress-seed = Seed { $seed }: --seed { $seed } repeats this search.
stress-offer-save = --save FILE keeps the input.
stress-wrong-board = Wrong answer, on board { $number } of { $boards }.
stress-wrong-answer = Wrong answer.
stress-crash-status = Crash. The program ended with exit status { $code }.
# The cause is in the system's words, such as "signal 11 (SIGSEGV)".
stress-crash = Crash. The program ended with { $cause }.
stress-time-out = Time-out. The program was still running after { $seconds } s (--time-limit).
stress-unreadable = Unreadable output. { $why }
stress-flood = Unreadable output. The program printed over { $limit } MiB.
stress-why-board = Why board { $number } is { $answer }:
stress-why = Why the answer is { $answer }:
stress-link = Open it: { $link }
stress-no-link = It is too large for a link. Save it, and drop the file on the page.
stress-more-lines =
    ({ $lines ->
        [one] 1 line
       *[other] { $lines } lines
    } more)

## Limits, and programs that were not really tested

stress-size-too-small = --max-size must be at least { $least } for this puzzle
stress-nothing-tested = Nothing was tested: no run had finished. Allow more --seconds.
stress-size-capped = No board was larger than --max-size { $size }.
