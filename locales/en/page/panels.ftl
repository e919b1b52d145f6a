### The verdict, the game and the layers, in the panel beside the board.

verdict-panel-judge-about = What this puzzle’s online judge expects a program to print
# Stands before the word that an online judge expects.
verdict-panel-judge = judge:
verdict-panel-pending = Working it out…
verdict-panel-no-walkthrough = { $puzzle } has no walkthrough named “{ $name }”.
verdict-panel-searching = Searching
verdict-panel-again = Search again
verdict-panel-reveal = Show the answer
verdict-panel-figure = { $value }
game-panel-restarted = Back at the start.
game-panel-hint = Hint
game-panel-where = Where?
game-panel-which = Which move?
game-panel-take-back =
    { $count ->
        [one] Take back 1 move
       *[other] Take back { $count } moves
    }
game-panel-taken-back = Taken back.
game-panel-won-in =
    { $count ->
        [one] In 1 move.
       *[other] In { $count } moves.
    }
game-panel-nothing-to-do = There is nothing to do on this board.
game-panel-no-move-left = No move is left.
game-panel-no-move-at-all = No move can be made on this board.
game-panel-hinting = Looking for a hint
game-panel-make-move = Make that move
game-panel-show-why = Show why
game-panel-again = Play again
game-panel-won = Solved!
game-panel-won-already = Already solved
game-panel-stuck = Stuck
game-panel-no-move = No move
game-panel-your-move = Your move
game-panel-back = Back to the game
game-panel-claim-right = You’re right!
game-panel-answer = The answer
game-panel-from-start = This starts from the beginning, not from your moves.
explore-panel-working = Working
explore-panel-loading = Loading
explore-panel-close = Close “{ $layer }”
explore-panel-pick =
    { $touch ->
        [yes] Tap on the board to pick.
       *[no]
            { $canLeave ->
                [yes] Click on the board to pick. Escape leaves this.
               *[no] Click on the board to pick.
            }
    }
explore-panel-random = Random tilings
