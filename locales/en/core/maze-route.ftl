### A maze that has a start and a goal: its route, and the game of walking it. On the board they are marked S and G.

maze-has-route = There is a way through
maze-no-route = No way through
maze-way-through =
    { $steps ->
        [one] <route>The shortest route</route> from S to G takes { $steps } step.
       *[other] <route>The shortest route</route> from S to G takes { $steps } steps.
    }
maze-cut-apart = <wall>This wall</wall> cuts S off from G.
maze-route-from-here =
    { $steps ->
        [one] From here, <route>{ $steps } more step</route> leads to the goal.
       *[other] From here, <route>{ $steps } more steps</route> lead to the goal.
    }
maze-route-stopped = The route is left out, as the search for it was stopped.

## The game

maze-turn-arrived =
    { $steps ->
        [one] You reached the goal in { $steps } step.
       *[other] You reached the goal in { $steps } steps.
    }
maze-turn-at-start = Back at the start.
maze-arrived-already = The goal is reached already.
maze-too-far = Walk on from the end of your trail, a few steps at a time.
maze-hint-no-route = No route leads from the start to the goal.
maze-hint-stretch = The marked stretch leads towards the goal.
maze-hint-set-off = Go { direction }, and follow the marked stretch.

## For those who cannot see the board

maze-the-route = The route: { $squares }.
maze-the-wall = The wall runs by: { $squares }.
maze-square-end = an end of the route

## Refusals

maze-what-if-too-large = This maze is too large to list its edits: the most is { $most } squares, such as 1024 by 1024.
