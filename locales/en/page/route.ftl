### The game of walking a maze from its start to its goal. On the board they are marked S and G.

route-question = Can you get from S to G?
route-rule = Walk from the start to the goal, and cross no wall.
route-rules = Find a way from the start, S, to the goal, G, that crosses no wall.
route-goal = Walk from S to G.
route-keys = The arrow keys take steps.
route-claim = There’s no way
route-claim-right = No route leads from the start to the goal. The reason is below.
route-other-game =
    { $goal ->
        [loop] Look for a loop instead
       *[route] Walk from S to G instead
    }

## The forms for a new puzzle and a worksheet.

route-field-game = Game
route-game-loop = Find a loop
route-game-route = Start to finish
route-field-rows = Rows
route-field-columns = Columns
route-size-by-grade = By grade

## Worksheets.

route-sheet-title = Find the way
route-sheet-task = Draw it with one line.
route-sheet-example = A maze, and the way through
# The $cause of sheet-board-refused.
route-sheet-no-ends = it has no start and goal, nor exactly two entrances.
route-sheet-no-way = There is no way: the marked wall cuts S off from G.
route-sheet-key =
    { $steps ->
        [one] The way takes { $steps } step.
       *[other] The way takes { $steps } steps.
    }

## On a picture of a maze of any shape.

route-traced-help = Drag along the corridors. Drag back to rub out.
route-traced-keys = The arrow keys walk along the corridors.
route-traced-won = You reached the goal.
route-traced-loop-won = You closed a loop.
route-traced-wall = <wall>This wall</wall> cuts the start off from the goal.
