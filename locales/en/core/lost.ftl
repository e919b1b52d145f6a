### Why a Fling position is lost, in words that a child can follow.

lost-from-start = This board is lost before the first fling.
# $name is a move in short.
lost-at-move = The game could be won until move { $number }, { $name }.
lost-start = Start
lost-step-noun = Fling

## The reason in full

lost-every-fling =
    { $flings ->
        [one] There is just <flings>one fling</flings>, and it loses. Try it, and see why.
       *[other] There are <flings>{ $flings } flings</flings> to choose from, and every one loses. Try any, and see why.
    }
lost-no-move = No ball faces another across a gap, so nothing can be flung, and { $balls } balls are left.
lost-stranded = <stuck>The ball on { $square }</stuck> can never be hit or flung. That would take a ball in its row or column, across a gap. But a ball only ever moves in between two others, so none can reach <out-of-reach>the shaded squares</out-of-reach>.
lost-corner =
    <stuck>The { $balls ->
        [one] ball
       *[other] balls
    } on { $squares }</stuck> cannot be cleared away. On their own, the other balls never leave <area>the outlined area</area>. Even with a helper wherever you like in there, a ball ends up stranded.
# Each square of the area shows a number, which may be negative. $total is always more than $limit.
lost-weights = The numbers under the balls add up to { $total }. They are chosen so that no fling in <area>the numbered area</area> makes that sum smaller, and no ball can leave the area. But the last ball would stop between two of its squares, where no number is more than { $limit }. So more than one ball is always left.

## Trying to clear a stuck corner

# $fling is a move in short. The helpers are imagined balls, on $squares.
lost-corner-choice =
    { $helpers ->
        [one] { $fling }, with a helper on { $squares }
       *[other] { $fling }, with helpers on { $squares }
    }
lost-corner-left =
    { $balls ->
        [one] <stuck>The ball on { $squares }</stuck> has still to be cleared.
       *[other] <stuck>The balls on { $squares }</stuck> have still to be cleared.
    }
lost-corner-frozen =
    { $balls ->
        [one] <stuck>The ball on { $squares }</stuck> can never be hit or flung. The others can never leave <area>the outlined area</area>, and none of them can face it from there across a gap.
       *[other] <stuck>The balls on { $squares }</stuck> can never be hit or flung. The others can never leave <area>the outlined area</area>, and none of them can face these from there across a gap.
    }
lost-corner-stranded = Now a ball is stranded, and marked with a cross. No helper in <area>the outlined area</area> can hit it or be hit by it. Go back and try another way.
lost-corner-no-choice = That is not one of the ways to play this corner.

## The reason in two or three words

lost-short-moves = every fling loses
lost-short-no-balls = no balls
lost-short-no-move = no fling left
lost-short-stranded = stranded ball
lost-short-split = split in groups
lost-short-corner = stuck corner
# The numbers under the balls add up to more than one ball could have.
lost-short-weights = too heavy

## A proof as a figure

lost-figure-title = Why this Fling position cannot be won
lost-figure-position = A lost position
lost-figure-caption = { $number }. { $name }
lost-figure-board = { $caption }: { $outcome }.
lost-key-moves = Every fling loses: an arrow's number is the board it leads to, perhaps moved, mirrored or turned.
lost-key-stranded = Stranded ball: no ball can reach the shaded squares, so the crossed one can never be hit or flung.
lost-key-split = Split in groups: no group can ever strike another, so each keeps a ball.
lost-key-corner = Stuck corner: the marked balls cannot be cleared, wherever in the outlined area the others stand.
lost-key-weights = Too heavy: no fling lowers the sum of the numbers under the balls, and one last ball would have less.

## For those who cannot see the board

lost-square-stuck = stuck ball
lost-square-out-of-reach = empty, and out of every ball's reach
lost-square-in-area = in the outlined area
# $weight is the number that is drawn on the square.
lost-square-weight = weight { $weight }
