### Rulings on an answer. What was shown and what is wrong are clauses, which follow a colon.
check-time-ran-out = time ran out
check-accepted = Accepted: { $shown }.
check-rejected = Rejected: { $flaw }.
check-undecided = Not checked: { $why }.
check-too-long = the answer is too long: the limit is { $limit } MB.
# The first two arguments are the judge's words.
check-goes-on =
    the answer says { $said } and goes on, but only { $meant } is followed by { $field ->
        [moves] moves
        [tiling] a tiling
       *[cycle] a loop
    }
check-wrong-verdict = the answer is { $truth }, not { $said }
check-right-verdict = { $said } is right. It came with no proof, so one was made and checked
check-other-size = the report is for { $rows } by { $columns } squares, and the board has { $boardRows } by { $boardColumns }
check-no-status = the report has no `status` and no `{ $field }`
check-unknown-status = the report's status is neither { $yes } nor { $no }
check-status-disagrees = the report's answer and status disagree
check-ill-formed = the report is not well formed: { $cause }
check-not-json = this is not JSON: { $cause }.

## Squares and directions as people write them

check-as-row-column = { $ruling } (reading the numbers as row and column from { $first })
check-as-column-row = { $ruling } (reading the numbers as column and row from { $first })
check-as-x-y = { $ruling } (reading the numbers as x and y from 1 at the bottom left)
check-lone-number = a square takes two numbers, and this one stands alone.
check-no-pair = it needs a square, and then a direction or a second square
check-write-like-this = { $fault } Write it like this: { $example }
check-no-such-number = no square has this number.
check-unknown-word = "{ $word }" is not a square or a direction.

## Fling

# It is typed as it stands, so its words are not translated.
check-fling-example = c4 right, e4 up
check-fling-fewest-differs =
    the best line leaves { $left ->
        [one] 1 ball
       *[other] { $left } balls
    }, and `fewestBalls` is { $fewest }
check-fling-proof-holds =
    the proof, of { $positions ->
        [one] 1 position
       *[other] { $positions } positions
    }, shows that the board cannot be won
check-fling-reason-holds = the reason shows that the board cannot be won
check-fling-not-in-line = its two squares do not lie along a row or column
check-fling-proof-timed-out = the solver says No, but there is no proof to check, as time ran out
check-fling-proof-too-large = the solver says No, but there is no proof to check, as it would take more than { $megabytes } MB of memory
check-fling-move = move { $number }, on line { $line }: { $flaw }
check-fling-not-won = the moves are legal, but they leave { $left } balls
check-fling-won =
    { $flings ->
        [one] 1 fling leaves a single ball
       *[other] { $flings } flings leave a single ball
    }

## Dominoes

check-domino-apart = { $one } and { $other } are not side by side
check-domino-removed = { $square } is removed, so no domino may cover it
check-domino-covered-twice = { $square } is covered twice
check-domino-bare = { $square } is left bare
check-domino-covers =
    { $dominoes ->
        [one] 1 domino covers the board exactly
       *[other] { $dominoes } dominoes cover the board exactly
    }
check-domino-example = (1, 1) (2, 1) for each domino, or a picture with >< for one that lies and v over ^ for one that stands
check-domino-number = domino { $number }, on line { $line }: { $flaw }
check-domino-reason-holds = the reason shows that there is no tiling, and no more dominoes would fit
check-domino-row-width = row { $row } of the tiling is { $width } wide, and the board is { $columns }
check-domino-height = the tiling is { $height } high, and the board is { $rows }
check-domino-half = the domino at { $square } lacks its other half
check-domino-lone-label = no square beside { $square } has its label
check-domino-shared-label = more than one square beside { $square } has its label

## Mazes

check-maze-example = (1, 1) (1, 2) (2, 2) (2, 1), or (1, 1) RDLU
check-maze-counts-hold = the passages and regions are counted rightly, and leave no room for a loop
check-maze-no-start = the steps need a cell to start from
check-on-line = on line { $line }, { $flaw }
check-maze-loop-holds = a walker can go round this loop of { $cells } cells
check-maze-in-route = in `route`, { $flaw }
check-maze-other-route = the report's `route` is not a shortest route between the maze's ends, or the wall that parts them

## Whole files, and what else a report claims

check-on-board = board { $number }: { $ruling }
check-all-right = each of the { $boards } boards has a right answer
check-no-evidence =
    { $said } comes without { $field ->
        [moves] its moves
        [tiling] a tiling
       *[cycle] a loop
    }, and evidence was asked for
check-no-proof = { $said } comes without a report that proves it, and evidence was asked for
check-no-verdict = there are { $boards } boards, so each answer must start with { $yes } or { $no }.
check-answer-count =
    there { $answers ->
        [0] is no answer
        [one] is 1 answer
       *[other] are { $answers } answers
    } for { $boards ->
        [one] 1 board
       *[other] { $boards } boards
    }
check-needs-status = the report has no `status`, so its `{ $other }` cannot be checked
check-uncounted = the evidence holds, but there are too many solutions to count them again
check-wrong-count = the report's `{ $field }` should be { $count }
check-field-of-other-verdict = a report whose status is { $status } cannot have `{ $field }`
check-count-holds = { $shown }. The solver's own count is the same
check-leading-count =
    the list has { $items ->
        [one] 1 item
       *[other] { $items } items
    }, but it starts with the count { $count }
check-fling-fewest-holds = { $shown }. The solver agrees that no line leaves fewer than { $left } balls
check-fling-fewer-possible = a line leaves { $left } balls, and `fewestBalls` is { $claimed }
check-fling-fewest-open = the board is lost, but the search could not confirm `fewestBalls`
check-domino-taken-as-list = { $flaw }. It was read as a list of squares; if it is a picture, label its dominoes with letters
