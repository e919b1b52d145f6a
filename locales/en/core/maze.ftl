### The mazes' reports, games and layers. $square, $from and $to are names of squares, such as "row 2, column 3".

## Reports

maze-has-loop = Has a loop
maze-no-loops = No loops
maze-figure-loops = Loops
maze-figure-regions = Regions
maze-figure-passages = Passages
maze-all-solid = Every tile is solid, so there is nowhere to walk.
maze-one-cell = There is only one cell, so there is nowhere to walk.
maze-perfect = There is exactly one way from any cell to any other, so a walker can only come back by turning round.
maze-forest = The maze falls into <regions>{ $regions } separate regions</regions>, and in each a walker can only come back by turning round.
maze-loop =
    { $loops ->
        [one] A walker can go round <cycle>this loop of { $cells } cells</cycle>, the only one in the maze.
       *[other] A walker can go round <cycle>this loop of { $cells } cells</cycle>, one of { $loops } loops in the maze.
    }
maze-loop-in-regions =
    A walker can go round <cycle>this loop of { $cells } cells</cycle>, { $loops ->
        [one] the only one
       *[other] one of { $loops } loops
    } in the maze, which falls into <regions>{ $regions } separate regions</regions>.
maze-loop-from-here =
    { $steps ->
        [one] From here, <cycle>{ $steps } more step</cycle> closes a loop of { $cells } cells.
       *[other] From here, <cycle>{ $steps } more steps</cycle> close a loop of { $cells } cells.
    }
maze-wide-corridors = Some corridors are wider than one tile, so they hold many tiny loops: any 2 by 2 block of open tiles is one.

## Games

maze-turn-won = You closed a loop of { $cells } cells.
maze-turn-empty = The trail is empty. Start again from any cell.
maze-turn-dead-end = There is a dead end at { $square }. Step back.
maze-turn-back =
    { $steps ->
        [one] Back at { $square }. The trail is { $steps } step long.
       *[other] Back at { $square }. The trail is { $steps } steps long.
    }
maze-turn-onward =
    { $steps ->
        [one] Now at { $square }. The trail is { $steps } step long.
       *[other] Now at { $square }. The trail is { $steps } steps long.
    }
maze-back-along-trail = Back along the trail.
maze-doubles-back = The moves so far double back on themselves.
maze-closed-already = The loop is closed already.
maze-outside = That square is outside the maze.
maze-carry-on = Carry on from the end of the trail, at { $square }.
maze-solid = The tile at { $square } is solid.
maze-wall-blocks = A wall blocks the way { direction } from { $square }.
maze-leads-out = The way { direction } from { $square } leads out of the maze.
maze-hint-impossible = This maze has no loop, so no walk can close one.
maze-hint-look =
    { $steps ->
        [one] A loop can be closed in { $steps } step. Look near { $square }.
       *[other] A loop can be closed in { $steps } steps. Look near { $square }.
    }
maze-hint-move = Step { direction } from { $square }.

## Layers

maze-layer-route = Shortest route
maze-layer-dead-ends = Dead ends
maze-layer-repair = Make it perfect
maze-what-if-tiles = Opening a tile with a dot, or filling one with a square, changes the number of loops.
maze-what-if-walls = A dot marks each wall whose removal would add a loop, and a bar each place where a new wall would break one.
maze-pick-two = Pick two cells to see the shortest route between them.
maze-pick-solid = The tile at { $square } is solid. Pick an open one.
maze-pick-outside = That square is outside the maze. Pick a cell.
maze-pick-goal = From { $square }. Now pick where to go.
maze-route =
    { $steps ->
        [one] The shortest route from { $from } to { $to } takes { $steps } step.
       *[other] The shortest route from { $from } to { $to } takes { $steps } steps.
    }
maze-route-solid = There is no route: { $square } is a solid tile.
maze-route-outside = There is no route: { $square } is outside the maze.
maze-route-apart = There is no route from { $from } to { $to }: they lie in separate regions.
maze-dead-ends =
    { $ends ->
        [0] The maze has no dead ends.
        [one] The maze has { $ends } dead end.
       *[other] The maze has { $ends } dead ends.
    }
maze-dead-ends-and-corridors =
    The maze has { $ends } dead { $ends ->
        [one] end
       *[other] ends
    }, and { $cells } more { $cells ->
        [one] cell that leads
       *[other] cells that lead
    } nowhere else.
maze-repair-apply = Apply the changes
maze-repair-needless = This is a perfect maze already: it has no loops and no separate regions.
maze-repair-build =
    { $built ->
        [one] Building { $built } wall makes a perfect maze, and no fewer changes will do.
       *[other] Building { $built } walls makes a perfect maze, and no fewer changes will do.
    }
maze-repair-remove =
    { $removed ->
        [one] Removing { $removed } wall makes a perfect maze, and no fewer changes will do.
       *[other] Removing { $removed } walls makes a perfect maze, and no fewer changes will do.
    }
maze-repair-build-and-remove =
    Building { $built } { $built ->
        [one] wall
       *[other] walls
    } and removing { $removed } { $removed ->
        [one] wall
       *[other] walls
    } makes a perfect maze, and no fewer changes will do.
maze-repair-no-tunnel = This maze has no loops, but its { $regions } regions stay apart: no tunnel was found that makes no loop.
# The end of the next three. $regions is how many are left after the changes.
maze-repair-result =
    { $regions ->
        [one] makes a perfect maze
       *[other] leaves no loop, but { $regions } regions stay apart: no tunnel was found that makes no loop
    }
maze-repair-fill =
    { $filled ->
        [one] Filling { $filled } tile { maze-repair-result }.
       *[other] Filling { $filled } tiles { maze-repair-result }.
    }
maze-repair-open =
    { $opened ->
        [one] Opening { $opened } tile { maze-repair-result }.
       *[other] Opening { $opened } tiles { maze-repair-result }.
    }
maze-repair-fill-and-open =
    Filling { $filled } { $filled ->
        [one] tile
       *[other] tiles
    } and opening { $opened } { $opened ->
        [one] tile
       *[other] tiles
    } { maze-repair-result }.
maze-repair-not-fewest = That may not be the fewest tiles.

## For those who cannot see the board

maze-solid-tiles = Solid tiles: { $squares }.
maze-inner-walls = Inner walls: { $walls }.
maze-wall-right = right of { $square }
maze-wall-below = below { $square }
maze-the-loop = The loop: { $squares }.
maze-walk-on = Walk on to: { $squares }.
maze-step-to = to { $square }
maze-square-solid = solid
maze-square-open = open
maze-square-start = start
maze-square-goal = goal
maze-square-no-walls = no walls
# $sides is a list of maze-square-side.
maze-square-walls = walls { $sides }
maze-square-side =
    { $way ->
        [up] above
        [down] below
        [left] left
       *[right] right
    }
maze-square-on-loop = on the loop
maze-square-on-route = on the route
maze-square-on-trail = on the trail
maze-square-dead-end = dead end
# $parts is a list of the directions of walls, or maze-square-tile.
maze-square-what-if = changes the loops: { $parts }
maze-square-repair = to change: { $parts }
maze-square-tile = this tile
