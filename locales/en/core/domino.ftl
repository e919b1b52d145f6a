### The dominoes' reports, games and layers. $square and $other are names of squares, such as (2, 3).

# A domino, by its two squares.
domino-name = { $square } and { $other }
domino-step-noun = Domino

## Reports

domino-can-be-tiled = Can be tiled
domino-cannot-be-tiled = Cannot be tiled
domino-figure-fit = Dominoes that fit
domino-figure-bare = Squares left bare
domino-no-squares = No squares are left, so there is nothing to cover.
domino-tileable =
    { $dominoes ->
        [one] <dominoes>{ $dominoes } domino</dominoes> covers the board exactly.
       *[other] <dominoes>{ $dominoes } dominoes</dominoes> cover the board exactly.
    }
domino-tileable-from-here =
    { $dominoes ->
        [one] From here, <dominoes>{ $dominoes } more domino</dominoes> covers the board.
       *[other] From here, <dominoes>{ $dominoes } more dominoes</dominoes> cover the board.
    }
domino-colour-count =
    <dark>{ $dark } dark { $dark ->
        [one] square
       *[other] squares
    }</dark> but <light>{ $light } light { $light ->
        [one] one
       *[other] ones
    }</light>, and every domino covers one of each.
domino-walled-in = <squares>The square at { $square }</squares> is walled in, so no domino can cover it.
domino-bottleneck =
    <squares>{ $squares } { $dark ->
        [yes] dark
       *[no] light
    } squares</squares> have only <neighbours>{ $neighbours } { $neighbours ->
        [one] neighbour
       *[other] neighbours
    }</neighbours> between them, and each needs its own to share a domino with.

## Games

domino-sticks-out = The square at { $square } is at the edge, so the domino would stick out.
domino-already-covered = The square at { $square } is already covered.
domino-on-removed = The square at { $square } has been removed.
domino-turn =
    { $bare ->
        [one] Laid a domino on { $square } and { $other }. { $bare } square is left.
       *[other] Laid a domino on { $square } and { $other }. { $bare } squares are left.
    }
domino-turn-won = Laid a domino on { $square } and { $other }. The board is covered.
domino-turn-stuck =
    { $bare ->
        [one] Laid a domino on { $square } and { $other }. { $bare } square is left, and no domino fits.
       *[other] Laid a domino on { $square } and { $other }. { $bare } squares are left, and no domino fits.
    }
domino-lifted = Domino lifted.
domino-hint-impossible = This board cannot be covered, however it is played.
domino-hint-one-way = Look at { $square }: there is only one way to cover it.
domino-hint-forced = Look at { $square }: only one way to cover it lets you finish.
domino-hint-free = Look at { $square }: nothing is forced yet, so start where there is least room.
domino-hint-move = Lay a domino on { $square } and { $other }.
# One of these two, and then domino-hint-lift.
domino-hint-walled-in = This can no longer be won. The square at { $square } is walled in.
domino-hint-cramped = This can no longer be won. The { $squares } squares marked have too few neighbours to go round.
domino-hint-lift =
    { $dominoes ->
        [one] Lift the domino marked.
       *[other] Lift the { $dominoes } dominoes marked: no fewer will do.
    }

## Layers

domino-layer-count = Count tilings
domino-layer-forced = Forced dominoes
domino-layer-another = Another tiling
domino-layer-heights = Heights
domino-layer-chances = Chance of each domino
domino-layer-growth = Grow a diamond
domino-layer-tour = Gomory’s tour
domino-no-tiling = This board has no tiling.
domino-count =
    { $count ->
        [0] This board has no tiling.
        [one] This board has exactly { $count } tiling.
       *[other] This board has exactly { $count } tilings.
    }
domino-count-digits = The exact number of tilings has { $digits } digits:
domino-what-if-pick = This board has an even number of squares, so it takes two changes. Pick the first square to remove or restore.
domino-what-if =
    { $places ->
        [0] Removing or restoring one square never gives a tiling.
        [one] Removing or restoring one square gives a tiling in { $places } place.
       *[other] Removing or restoring one square gives a tiling in { $places } places.
    }
domino-what-if-after =
    { $places ->
        [0] After changing { $square }, removing or restoring one square never gives a tiling.
        [one] After changing { $square }, removing or restoring one square gives a tiling in { $places } place.
       *[other] After changing { $square }, removing or restoring one square gives a tiling in { $places } places.
    }
domino-forced =
    { $dominoes ->
        [0] No domino is in the same place in every tiling.
        [one] Every tiling uses the domino shown.
       *[other] Every tiling uses the { $dominoes } dominoes shown.
    }
domino-no-tour = The tour needs a rectangle of even area with exactly two squares removed.
domino-tour-one-stretch = The removed squares differ in colour, and cut a round trip of the board into one stretch of { $squares } squares. Dominoes can follow any even stretch from end to end.
domino-tour-even = The removed squares differ in colour, and cut a round trip of the board into stretches of { $first } and { $second } squares. Dominoes can follow any even stretch from end to end.
domino-tour-odd = The removed squares have the same colour, and cut a round trip of the board into stretches of { $first } and { $second } squares. Both are odd, so each leaves a square bare.

## Random tilings

domino-too-large-to-count = The count is left out: it would take more than about a minute. The limit is the work of a full board of 400 by 400.
domino-too-large-to-sample = This board is too large to draw a fair tiling of. The limit is about 950 by 950 squares, or 600 by 600 with 1 in 100 removed; an Aztec diamond may be of any order.
domino-not-a-tiling = The current tiling is not a tiling of this board: { $flaw }.
domino-only-tiling = This is the only tiling.
domino-shuffle-again = Shuffle again
# $same says that chance chose the tiling that the answer shows.
domino-another =
    Here is { $same ->
        [yes] the solver’s own
       *[no] a different
    } tiling, drawn so that all are equally likely. Lying and standing dominoes have two colours each, for whether they start on a dark square or a light one.
domino-heights =
    { $random ->
        [yes] A random tiling as a landscape. Along a domino’s edge, with a dark square on your right, each step climbs by 1. Low ground is blue and high ground orange.
       *[no] The only tiling as a landscape. Along a domino’s edge, with a dark square on your right, each step climbs by 1. Low ground is blue and high ground orange.
    }
domino-heights-cliff = Going round a hole does not end at the same height, so there is a cliff.
domino-chances = The share of all tilings that use each domino: blue below 1 in 4, and orange above. From far out, each square shows its likeliest domino.
domino-growth = Play to see this tiling grow. Dominoes that face each other are lifted, the rest slide on, and a coin decides how each gap is filled. Every tiling is equally likely.
domino-growth-no-diamond = The shuffle grows an Aztec diamond, and this board is not one.
domino-growth-use-diamond = Use a diamond
domino-growth-lift = dominoes that face each other are lifted
domino-growth-slide = each domino slides on by a square
domino-growth-fill = a coin fills each gap, which makes order { $order }

## For those who cannot see the board

domino-removed = Removed squares: { $squares }.
domino-list = { $dominoes }.
domino-left-bare = Left bare in one best attempt: { $squares }.
domino-marked = Marked: { $squares }. Their neighbours: { $neighbours }.
domino-square-removed = removed
domino-square-colour =
    { $dark ->
        [yes] dark
       *[no] light
    }
domino-square-covered = domino to { $other }
domino-square-bare = left bare
domino-square-marked = marked
domino-square-neighbour = neighbour of the marked squares
domino-square-what-if = changing it gives a tiling
domino-square-on-tour = step { $number } of the tour
domino-square-height = height { $height } at its top left
domino-square-chance = { $chance } to { $other }
domino-square-heading = heading { direction }
