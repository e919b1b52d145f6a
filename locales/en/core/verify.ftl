### Why a verifier refuses some evidence. Each flaw is a clause, which follows a colon.
verify-flaw = the evidence does not hold: { $flaw }

## Fling

verify-fling-not-won = the moves do not leave exactly one ball
verify-fling-count-denies = a count denies the solution
verify-fling-count-claims = a count claims a solution
verify-fling-has-balls = the board has balls
verify-fling-not-stuck = the board is not stuck
verify-fling-best-line-wins = the best line does not leave several balls
verify-fling-one-group = there are fewer than two groups
verify-fling-empty-group = a group is empty
verify-fling-group-lacks-ball = a group names a square with no ball of its own
verify-fling-ungrouped-ball = a ball is in no group
verify-fling-groups-meet = two groups might meet
verify-fling-area-gap = the area has a gap in a line
verify-fling-square-off-board = a square is off the board
verify-named-twice = a square is named twice
verify-off-board = it is off the board
verify-fling-no-ball = there is no ball on { $square }
verify-fling-touching = the ball on { $square } touches the one on { $next }, with no gap to roll across
verify-fling-hits-nothing =
    flung { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }, the ball on { $square } hits nothing
verify-fling-move = move { $number }: { $flaw }
verify-corner-clears = the corner can be cleared
verify-corner-last-ball = the last ball might stand in the corner
verify-corner-case-missing = the corner's balls can stand in a way that is not among its cases
verify-weights-miscounted = the area does not have one weight for each square
verify-weights-ball-outside = a ball is outside the area
verify-weights-fling-lightens = a fling can make the position lighter
verify-weights-too-light = one ball could weigh as much
# A long proof has lemmas, and a text of cues that say how each position is lost. $flaw is another of these messages.
verify-lemmas-at = at character { $character } of its cues, { $flaw }
verify-lemmas-bad-cue = a cue is missing, or names no lemma that can be used there
verify-lemmas-not-split = the balls that it calls split might meet
verify-lemmas-area-not-larger = a lemma's area is not larger than the one before it
verify-lemmas-too-many-cases = the balls outside a lemma's area can stand in too many ways
verify-proof-position = position { $number } of the proof: { $flaw }
verify-proof-unlisted =
    flinging [{ $row }, { $column }] { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    } leads to a position that is not listed
verify-proof-other-board = the proof does not start with this board
verify-proof-is-won = one ball is left, which is a win
verify-proof-has-balls = it has balls
verify-proof-not-stuck = a ball can be flung
verify-proof-stranded-missing = the stranded ball is not there
verify-proof-not-stranded = the ball that it calls stranded might be hit

## Dominoes

verify-domino-count = the count does not fit the verdict
verify-domino-bare = a square is left bare
verify-domino-size = the tiling is not the size of the board
verify-domino-other-board = the tiling is of another board
verify-domino-half = a domino lacks its other half
verify-domino-miscounted = the number of dominoes is wrong
verify-domino-colours-miscounted = the colours are miscounted
verify-domino-colours-equal = equal colours prove nothing
verify-domino-enough-neighbours = the bottleneck has enough neighbours
verify-domino-absent-square = the bottleneck names a square that is not there
verify-domino-mixed-colours = the bottleneck mixes colours
verify-domino-neighbour-missing = a neighbour is left out
verify-domino-neighbour-apart = a neighbour touches none of the squares
verify-domino-more-fit = more dominoes would fit
verify-at-square = { $flaw }, at { $square }

## Mazes

verify-maze-counts-loops = a maze with no loop cannot count any
verify-maze-passages = the number of passages is wrong
verify-maze-regions = the number of regions is wrong
verify-maze-loops = the number of loops is wrong
verify-maze-loop-too-short = a loop needs at least 4 cells
verify-maze-off-board = cell { $number } of the loop is off the board
verify-maze-solid = { $square } is solid
verify-maze-jumps = the loop jumps from { $from } to { $to }
verify-maze-through-wall = the loop goes through a wall from { $from } to { $to }
verify-maze-visits-twice = the loop visits { $square } twice
