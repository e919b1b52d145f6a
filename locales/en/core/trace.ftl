### Walkthroughs. A step is one sentence. Each square's name in it is already a mention.
trace-unknown-algorithm =
    there is no algorithm '{ $asked }' for this puzzle: choose { $count ->
        [1] { $last }
       *[other] { $others } or { $last }
    }.
# key and end are typed as they stand.
trace-unknown-moment = a step is a whole number from 0, key or end
trace-elided = +{ $count }
trace-more-below = { $hidden } more below
trace-more = { $hidden } more
trace-column-step = Step
trace-column-line = Line
trace-column-says = What happens
trace-end-not-reached = The run has not ended after { $limit } steps, which is the limit for this board. Ask for a step by its number, or use a smaller board.
trace-table-cut = The run goes on from step { $step }.
trace-then = { $first } → { $next }
trace-last-few = … { $names }
trace-step-noun = Step

## Fling: backtracking

trace-backtrack-title = Backtracking
trace-backtrack-code-start = solve(the board)
trace-backtrack-code-no = answer “no”
trace-backtrack-code-solve = solve(position):
trace-backtrack-code-won = if one ball is left: answer “yes”
trace-backtrack-code-known = if position is known to be lost: return
trace-backtrack-code-each = for each legal fling:
trace-backtrack-code-make = make it, and solve(the new position)
trace-backtrack-code-undo = undo it
trace-backtrack-code-remember = remember that position is lost
trace-backtrack-note-dead-end = dead end
trace-backtrack-note-lost = lost
trace-backtrack-note-repeat = met before
trace-backtrack-start =
    The board has { $balls ->
        [one] 1 ball
       *[other] { $balls } balls
    } and { $flings ->
        [one] 1 legal fling
       *[other] { $flings } legal flings
    }.
trace-backtrack-fling =
    Fling <fling>{ $fling }</fling>, which leaves { $balls ->
        [one] 1 ball
       *[other] { $balls } balls
    }.
trace-backtrack-dead-end =
    With { $balls ->
        [one] 1 ball
       *[other] { $balls } balls
    } and no legal fling, this position is a dead end.
trace-backtrack-lost =
    { $flings ->
        [1] The only fling from here has
        [2] Both flings from here have
       *[other] All { $flings } flings from here have
    } failed, so remember this position as lost.
trace-backtrack-met-before = This position was found to be lost at step { $step }, so it is not searched again.
trace-backtrack-undo =
    Undo <fling>{ $fling }</fling>; { $left ->
        [0] no fling is
        [one] 1 fling is
       *[other] { $left } flings are
    } left to try here.
trace-backtrack-won =
    One ball is left, so the board is won in { $flings ->
        [one] 1 fling
       *[other] { $flings } flings
    }.
trace-backtrack-failed =
    The search has looked at { $positions ->
        [one] 1 position
       *[other] { $positions } positions
    } and has nothing left to try, so the board cannot be won.
trace-backtrack-column = Flings so far
trace-backtrack-note-won = won
trace-backtrack-earlier =
    { $top ->
        [one] 1 earlier position
       *[other] { $top } earlier positions
    }
trace-backtrack-tree = Search tree
trace-backtrack-note-tried = { $positions } tried
trace-backtrack-root = start
trace-backtrack-square =
    { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    } { $failed ->
        [yes] has failed
       *[no] is untried
    }

## Mazes: depth-first search

# Row and column, short enough for a node of a tree.
trace-cell = r{ $row }c{ $column }
trace-dfs-title = Depth-first search
trace-dfs-code-each = for each cell:
trace-dfs-code-start = if it is unseen: visit(cell, none)
trace-dfs-code-no-loop = answer “no loop”
trace-dfs-code-visit = visit(cell, parent):
trace-dfs-code-mark = mark cell as seen
trace-dfs-code-passages = for each passage to a cell next:
trace-dfs-code-skip = if next is parent: skip it
trace-dfs-code-loop = else if next is seen: answer “loop”
trace-dfs-code-descend = else: visit(next, cell)
trace-dfs-code-back = go back to parent
trace-dfs-start = No cell has been seen yet, and the stack is empty.
trace-dfs-first = Start at { $cell }, the cell in row { $row } and column { $column }.
trace-dfs-restart = No passage led to { $cell }, so start again from there.
trace-dfs-visit =
    Go { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    } to { $cell }, which is new, and put it on the stack.
trace-dfs-skip = Skip { $parent }: it has been seen, but only as the way into { $cell }.
trace-dfs-back = Nothing is left to try at { $cell }, so go back to { $parent }.
trace-dfs-region-done = Nothing is left to try at { $cell }, so its region is finished.
trace-dfs-loop = From { $from } a passage leads to { $at }, which is seen and is not the parent: that closes <loop>a loop of { $cells } cells</loop>.
trace-dfs-done =
    The search has seen { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    } in { $regions ->
        [one] 1 region
       *[other] { $regions } regions
    } and never met its own trail, so there is no loop.
trace-dfs-stack = Stack
trace-dfs-note-parent = parent
trace-dfs-square-unseen = not seen; { $plain }
trace-dfs-square-finished = visit { $order }, finished; { $plain }
trace-dfs-square-on-loop = visit { $order }, on the loop; { $plain }
trace-dfs-square-on-stack = visit { $order }, on the stack; { $plain }

## Mazes: union-find

trace-sets-title = Union-find
trace-sets-code-start = make each cell a tree of its own
trace-sets-code-each = for each passage between cells a and b:
trace-sets-code-find = climb from a and from b to their roots
trace-sets-code-loop = if the roots are the same: answer “loop”
trace-sets-code-join = hang the smaller tree under the other
trace-sets-code-no-loop = answer “no loop”
trace-sets-start =
    With every passage shut, each cell is alone: that makes { $regions ->
        [one] 1 region
       *[other] { $regions } regions
    }.
trace-sets-own-roots = A passage links { $one } and { $other }, and each is its own root.
trace-sets-find = A passage links { $one } and { $other }, and their roots are { $first } and { $second }.
trace-sets-join =
    The roots differ, so hang { $child } under { $root }, which leaves { $regions ->
        [one] 1 region
       *[other] { $regions } regions
    }.
trace-sets-loop = Both { $one } and { $other } have the root { $root }, so they were joined already and this passage closes a loop.
trace-sets-done =
    Every passage joined two different regions, so the maze has { $regions ->
        [one] 1 region
       *[other] { $regions } regions
    } and no loop.
trace-sets-column = Regions
trace-count = { $count }
trace-sets-more-trees =
    { $trees ->
        [one] 1 more tree
       *[other] { $trees } more trees
    }
trace-sets-forest = Forest
trace-sets-square-child = parent { $parent }, root { $root }; { $plain }
trace-sets-square-root =
    { $cells ->
        [1] alone
       *[other] root of { $cells } cells
    }; { $plain }

## Dominoes: colouring

trace-colouring-title = Colouring
trace-colouring-code-start = take the squares that must be covered
trace-colouring-code-colour = colour them like a chessboard
trace-colouring-code-while = while both colours are left:
trace-colouring-code-pair = pair a dark square with a light one
trace-colouring-code-surplus = if any are left over: answer “no tiling”
trace-colouring-code-balanced = else: the colours cannot tell
trace-colouring-start =
    The board has { $squares ->
        [one] 1 square
       *[other] { $squares } squares
    }, and a domino covers two that share a side.
trace-colouring-colour = Colour it like a chessboard, { $dark } dark and { $light } light: wherever a domino lies, it covers one of each.
trace-colouring-pair =
    { $colour ->
        [dark] Pair dark { $one } with light { $other }
       *[light] Pair light { $one } with dark { $other }
    }{ $touch ->
        [yes] .
       *[no] : they do not touch, but only the numbers matter here.
    }
trace-colouring-surplus =
    { $count ->
        [one] <surplus>1 { $colour ->
            [dark] dark
           *[light] light
        } square</surplus> is
       *[other] <surplus>{ $count } { $colour ->
            [dark] dark
           *[light] light
        } squares</surplus> are
    } left over, and no domino covers just one colour, so there is no tiling.
trace-colouring-balanced = No square is left over, so the colours do not forbid a tiling, though they do not promise one.
trace-colour =
    { $colour ->
        [dark] dark
       *[light] light
    }
trace-colouring-all = all
trace-colouring-pairs =
    { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    } made
trace-colouring-tally = Squares without a partner
trace-colouring-column = Without a partner
trace-colouring-state = { $dark } dark, { $light } light
trace-square-removed = removed
trace-square-present = present
trace-colouring-square-single = { trace-colour }, without a partner
trace-colouring-square-paired = { trace-colour }, paired with { $partner }

## Dominoes: augmenting paths

trace-augment-title = Augmenting paths
trace-augment-code-link = link the squares that share a side
trace-augment-code-fill = lay dominoes wherever they fit
trace-augment-code-each = for each bare square: queue it, then
trace-augment-code-while = while the queue holds a square:
trace-augment-code-found = if a neighbour is bare: a path is found
trace-augment-code-queue = else: queue its neighbours’ partners
trace-augment-code-follow = if a path is found, go along it:
trace-augment-code-lift = lift the domino ahead, if there is one
trace-augment-code-lay = lay a domino on the two bare squares
trace-augment-code-bottleneck = else: the search is a bottleneck
trace-augment-code-answer = answer “tiled” if no square is bare
trace-augment-start =
    The board has { $squares ->
        [one] 1 bare square
       *[other] { $squares } bare squares
    }.
trace-augment-graph = Link the squares that share a side: a domino is a link, and no two may share a square.
trace-augment-fill = Lay a domino on { $squares }.
trace-augment-search = No domino fits on { $start } as things lie, so search from there for another bare square.
trace-augment-nothing-new = Take { $at } from the queue: it leads nowhere new.
trace-augment-reach =
    Take { $at } from the queue, and add the far { $added ->
        [one] end of the domino
       *[other] ends of the dominoes
    } beside it: { $ends }.
trace-augment-path =
    Beside { $before } lies the bare square { $end }, at the end of <path>a path through { $dominoes ->
        [one] 1 domino
       *[other] { $dominoes } dominoes
    }</path>.
trace-augment-lift = Lift the domino from { $squares }.
trace-augment-slide = Lay it on { $squares }, which moves the gap to { $gap }.
trace-augment-gain = Now { $squares } are both bare, so one more domino fits.
trace-augment-path-title = Path
trace-augment-reached-title = Squares reached
trace-augment-neighbours-title = Their neighbours
trace-augment-queue-title = Queue
trace-augment-column = Dominoes
trace-augment-walled-in = The queue is empty: { $square } has no neighbour, so it stays bare.
trace-augment-bottleneck =
    The queue is empty: the search reached <squares>{ $squares } { $colour ->
        [dark] dark
       *[light] light
    } squares</squares> with only <neighbours>{ $neighbours ->
        [one] 1 neighbour
       *[other] { $neighbours } neighbours
    }</neighbours> between them, so one must stay bare.
trace-augment-tiled =
    No square is bare, so the board is tiled, with { $dominoes ->
        [one] 1 domino
       *[other] { $dominoes } dominoes
    }.
trace-augment-untileable =
    There is room for { $dominoes ->
        [one] 1 domino
       *[other] { $dominoes } dominoes
    } and no more, so { $bare ->
        [one] 1 square stays
       *[other] { $bare } squares stay
    } bare and there is no tiling.
trace-augment-square-covered = { trace-colour }, domino to { $other }
trace-augment-square-bare = { trace-colour }, bare
trace-augment-square-on-path = { $cover }, on the path
trace-augment-square-queued = { $cover }, in the queue
trace-augment-square-searched = { $cover }, searched
