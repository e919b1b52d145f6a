### Each puzzle’s name, rules and instructions. `$touch` is yes where a finger is used, not a mouse.

puzzle-fling-title = Fling
puzzle-fling-question = Can you leave just one ball?
puzzle-fling-rule = Fling a ball across a gap at another. It stops, and the other is knocked on and off the board.
puzzle-fling-rules = Fling a ball along its row or column at another ball, across at least one empty square. It stops just short, the push passes down the line, and the last ball leaves the board. Go on until one ball is left.
puzzle-fling-goal = Knock balls off until one is left.
puzzle-fling-editing-keys = Arrow keys move the cursor. Space adds or removes a ball.
puzzle-fling-playing-keys = Arrow keys move the cursor. Space picks up a ball, and an arrow key then flings it.
puzzle-fling-playing = Drag a ball at another, or tap one and then the other.
puzzle-fling-claim = It’s impossible
puzzle-fling-algorithm-backtrack = Backtracking
puzzle-fling-editing =
    { $touch ->
        [yes] Tap a square to add or remove a ball.
       *[no] Click a square to add or remove a ball.
    }
puzzle-domino-title = Dominoes
puzzle-domino-question = Can dominoes cover the whole board?
puzzle-domino-rule = Each covers two squares side by side, with no overlap.
puzzle-domino-rules = Cover every square with dominoes. Each domino covers two squares that share a side. None may overlap another, or lie off the board.
puzzle-domino-goal = Cover every square with dominoes.
puzzle-domino-editing-keys = Arrow keys move the cursor. Space removes a square or puts it back.
puzzle-domino-playing-keys = Arrow keys move the cursor. Space, then an arrow key, lays a domino. Space on a domino lifts it.
puzzle-domino-playing = Drag to lay a domino. Tap one to lift it.
puzzle-domino-claim = It’s impossible
puzzle-domino-algorithm-colouring = Colouring
puzzle-domino-algorithm-augment = Augmenting paths
puzzle-domino-editing =
    { $touch ->
        [yes] Tap a square to remove it or put it back.
       *[no] Click a square to remove it or put it back.
    }
puzzle-maze-title = Maze
puzzle-maze-question = Does this maze have a loop?
puzzle-maze-rule = A loop is a walk back to its start that uses no passage twice.
puzzle-maze-rules = Find a loop: a walk from cell to cell that comes back to where it began, crosses no wall, and uses no passage twice. The outside is not a cell.
puzzle-maze-goal = Walk until you meet your own trail.
puzzle-maze-editing-keys = Arrow keys move the cursor. Shift with an arrow key toggles the wall on that side. Space changes the walls on the right and below, or a tile.
puzzle-maze-playing-keys = Arrow keys move the cursor. Space starts a walk, and the arrow keys then take steps.
puzzle-maze-playing = Drag to walk. Tap the trail to go back.
puzzle-maze-claim = There’s no loop
puzzle-maze-algorithm-dfs = Depth-first search
puzzle-maze-algorithm-union-find = Union-find
puzzle-maze-editing-tiles =
    { $touch ->
        [yes] Tap a tile to change it. Hold, then drag, for many.
       *[no] Click or drag to fill tiles or open them.
    }
puzzle-maze-editing-walls =
    { $touch ->
        [yes] Tap to build or erase a wall. Hold, then drag, for many.
       *[no] Click or drag to build or erase walls.
    }
puzzle-maze-use-walls = Use thin walls
puzzle-maze-use-tiles = Use tiles
puzzle-domino-lift =
    { $count ->
        [one] Lift 1 domino
       *[other] Lift { $count } dominoes
    }
puzzle-fling-claim-right = This board cannot be won. The reason is below.
puzzle-domino-claim-right = This board cannot be covered. The reason is below.
puzzle-maze-claim-right = This maze has no loop. The reason is below.
