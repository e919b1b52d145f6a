### “Why not?”: trying flings on a lost Fling board.

why-not-panel-ask-game = Which move was wrong, and why?
why-not-panel-ask = Why not?
why-not-panel-winnable = Nothing is wrong: this can still be won.
why-not-panel-searching = Looking for the reason
why-not-panel-caption = { $instructions } This is only a trial.
why-not-panel-title-game = What went wrong
why-not-panel-close = Close
why-not-panel-back = Back
why-not-panel-save = Save as a figure
why-not-panel-flings = Flings to try
why-not-panel-proof = The whole proof
why-not-panel-after = After { $flings }:
why-not-panel-then = { $first }, then { $next }
# $boards lists the numbers of other boards of the proof.
why-not-panel-leads-to = every fling leads to { $boards }
why-not-panel-corner = Try to clear the corner
why-not-panel-cases =
    { $hasCrosses ->
        [yes] These are all { $count } ways that the corner can come to stand. A cross marks a stranded ball.
       *[no] These are all { $count } ways that the corner can come to stand, and none is clear.
    }
why-not-panel-cases-name = The corner’s { $count } cases
why-not-panel-proof-about = The whole proof, in { $count } boards. One that is only moved, mirrored or turned counts as the same.
