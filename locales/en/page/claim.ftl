### A player says that a board is impossible. On a domino board they then show why.

claim-not-so = Not so
claim-objection =
    { $outlook ->
        [winnable] This game can still be won.
        [take-back] This position is lost, but the board can be won.
       *[other] This board can be won.
    }
claim-prove = Prove it
claim-loading = Getting ready
claim-heading = Why is it impossible?
claim-method = How to show it
claim-method-colouring = Colour the board
claim-method-bottleneck = Too few neighbours
# A switch. While it is on, colouring a square also colours every second square across and down from it.
claim-repeat = Repeat every 2 squares
claim-clear = Clear
# The names of the live counts.
claim-coloured = Coloured
claim-plain = Plain
claim-marked = Marked
claim-neighbours = Their neighbours
claim-caption-colouring =
    { $touch ->
        [yes] Tap a square to colour it.
       *[no] Click a square to colour it.
    }
claim-caption-bottleneck =
    { $touch ->
        [yes] Tap a square to mark it.
       *[no] Click a square to mark it.
    }
claim-keys = Arrow keys move the cursor. Space colours or marks a square, or clears it. Escape goes back to the game.
claim-hint-more = How?
claim-hint-show = Show me
claim-hint-none = There is no reason to find: this board can be covered.
claim-hint-colouring = A colouring will show it. Make every domino cover one coloured square and one plain, wherever it lies.
claim-hint-chequer = Squares that share a side must differ, as on a chessboard. Colour two that meet at a corner, and let them repeat.
claim-hint-bottleneck = A chessboard colouring gives equal counts here. Look for squares that have too few neighbours.
claim-hint-area =
    { $count ->
        [one] One of the outlined squares has no neighbour. Mark it.
       *[other] Among the outlined squares, { $count } that do not touch have too few neighbours. Mark them.
    }
