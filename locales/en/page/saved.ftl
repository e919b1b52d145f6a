# Why something that was saved cannot be opened. Each ends a sentence, after a colon.
saved-newer = it comes from a newer Gridproof.
saved-not-a-state = it is not a saved state.
saved-other-puzzle = it belongs to another puzzle.
saved-damaged = it is damaged.

element-no-board = There is no board yet.
element-empty = This element has no board. Write one inside it, in a {"<pre>"}, or give it the attribute “board”.
element-work-not-kept = This browser would not keep your work, so it will be gone after a reload.
