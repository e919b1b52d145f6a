### Fling's reports, games and layers. $square is the name of a square, such as c4.

# A move in short: "c4 right".
fling-move = { $square } { direction }
fling-move-noun = Move

## Reports

fling-solvable = Solvable
fling-unsolvable = No solution
fling-figure-positions = Positions searched
fling-figure-groups = Groups
fling-one-ball = There is only one ball, so the board is solved already.
fling-solution =
    { $flings ->
        [one] <moves>{ $flings } fling</moves> leaves a single ball.
       *[other] <moves>{ $flings } flings</moves> leave a single ball.
    }
fling-solution-from-here =
    { $flings ->
        [one] From here, <moves>{ $flings } more fling</moves> leaves a single ball.
       *[other] From here, <moves>{ $flings } more flings</moves> leave a single ball.
    }
fling-no-balls = There are no balls, and a solved board has one.
fling-no-move = No ball can be flung, since none faces another across a gap.
# $groups is a list of the next three messages. $first says that the item starts the sentence.
fling-split = { $groups } can never strike each other, so more than one ball will always be left.
fling-split-ball =
    { $first ->
        [yes] The ball on { $square }
       *[no] the ball on { $square }
    }
fling-split-group =
    { $first ->
        [yes] The group of { $balls } at { $square }
       *[no] the group of { $balls } at { $square }
    }
fling-split-others =
    { $groups ->
        [one] { $groups } other group
       *[other] { $groups } other groups
    }
# $exact says that no line leaves fewer balls. At least two are left.
fling-dead-end =
    { $exact ->
        [yes] Every way to play gets stuck, and even <best>the best try</best> leaves { $left } balls.
       *[no] Every way to play gets stuck, and <best>the best try found</best> leaves { $left } balls.
    }
fling-stuck-corner =
    The { $stuck ->
        [one] ball
       *[other] balls
    } on { $squares } cannot be cleared away without stranding a ball, whatever the others do, and { $exact ->
        [yes] even <best>the best try</best>
       *[no] <best>the best try found</best>
    } leaves { $left } balls.
fling-stopped =
    { $left ->
        [one] The search was stopped before it had an answer, and <best>the best try found</best> leaves { $left } ball.
       *[other] The search was stopped before it had an answer, and <best>the best try found</best> leaves { $left } balls.
    }
fling-fewest-is-bound = The search for the fewest balls was cut short. The { $left } left by the best try found are only an upper bound, and fewer may be possible.
fling-count-too-large = The count is left out: this board leads to too many positions to keep track of.
fling-proof-timed-out = The proof is left out: time ran out.
fling-proof-too-large = The proof is left out: it would take more than { $megabytes } MB of memory.

## Games

fling-no-ball-there = There is no ball on { $square }.
fling-no-gap = The ball on { $square } touches the one on { $other }, and a fling needs a gap to roll across.
fling-hits-nothing = Flung { direction }, the ball on { $square } would hit nothing.
fling-turn =
    { $balls ->
        [one] Flung { $square } { direction }. { $balls } ball is left.
       *[other] Flung { $square } { direction }. { $balls } balls are left.
    }
fling-turn-won = Flung { $square } { direction }. 1 ball is left: solved!
fling-turn-stuck = Flung { $square } { direction }. { $balls } balls are left, and none can be flung.
fling-hint-look = Look at the ball on { $square }.
fling-hint-move = Fling { $square } { direction }.
fling-hint-impossible = This board cannot be won, however it is played.

## Layers. $solvable is what a change would make the board.

fling-layer-first-moves = First moves
fling-layer-count = Count solutions
fling-what-if =
    There { $squares ->
        [0] is no square
        [one] is { $squares } square
       *[other] are { $squares } squares
    } where adding or removing a ball would make this { $solvable ->
        [yes] solvable
       *[no] unsolvable
    }.
fling-what-if-undecided =
    { $squares ->
        [one] A dot marks { $squares } square not yet decided.
       *[other] Dots mark { $squares } squares not yet decided.
    }
fling-no-first-move = No ball can be flung.
fling-first-moves =
    { $winners } of { $moves } first { $moves ->
        [one] move
       *[other] moves
    } { $winners ->
        [one] wins
       *[other] win
    }.
fling-first-moves-named =
    { $winners } of { $moves } first { $moves ->
        [one] move
       *[other] moves
    } { $winners ->
        [one] wins
       *[other] win
    }: { $names }.
fling-first-moves-undecided = Not decided: { $moves }.
fling-count =
    { $count ->
        [0] This board has no solution.
        [one] This board has exactly { $count } solution.
       *[other] This board has exactly { $count } solutions.
    }
fling-count-digits = The exact number of solutions has { $digits } digits:

## For those who cannot see the board

fling-balls = Balls: { $squares }.
fling-line = { $moves }.
fling-line-move = { $number }. { $name }
fling-group = Group { $letter }: { $squares }.
fling-square-ball = ball
fling-square-empty = empty
fling-square-in-group = ball of group { $letter }
fling-square-flung-next = flung { direction } next
fling-square-what-if =
    { $solvable ->
        [yes] changing it makes the board solvable
       *[no] changing it makes the board unsolvable
    }
fling-square-rated =
    { $verdict ->
        [yes] { direction } wins
        [no] { direction } loses
       *[unknown] { direction } is undecided
    }
