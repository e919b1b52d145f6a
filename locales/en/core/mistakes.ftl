### Guesses at why a program fails. Each follows "A guess:".
mistake-left-over = something is left over from one board to the next, such as a grid, a flag or a table of positions. Each of these boards is answered rightly alone.
mistake-swapped-sides = rows and columns are mixed up somewhere. This board is not square, and the square ones that were tried are answered rightly.
mistake-swapped-answers = the two answers are swapped. Read again what the judge asks.
mistake-always-yes = the program says yes to every board.
mistake-always-no = the program says no to every board.

## Fling

mistake-fling-touching = a ball may be flung at one that it touches. A fling needs a gap to roll across.
mistake-fling-struck-leaves = the struck ball always leaves the board. It should stop at the next ball in line, and pass the push on.
mistake-fling-short-chain = the push is passed on to one more ball at most. It should go down the whole line.
mistake-fling-later-touching = a fling is refused when balls further down the line touch. Only the flung ball needs a gap.
mistake-fling-takes-square = the flung ball ends on the square of the ball that it hits. It should stop one square short.
mistake-fling-stays-put = the flung ball stays where it was. It should roll up to the ball that it hits.
mistake-fling-two-directions = balls are flung only right and down. All four directions are needed.

## Dominoes

mistake-domino-only-x = only x decides a square's colour, as when the colour is the parity of y * n + x. It is the parity of x + y.
mistake-domino-only-y = only y decides a square's colour, as when the colour is the parity of x * n + y. It is the parity of x + y.
mistake-domino-negative-remainder = a difference is tested with % 2 == 1. In C, Java and many other languages, a negative odd number leaves -1.
mistake-domino-share-a-side = the two squares must share a side. Any two of different colours leave a tiling.
mistake-domino-either-axis = an odd distance along either axis is taken for different colours. If both are odd, the colours are the same.
mistake-domino-product = the colour is taken from x * y. It is the parity of x + y.

## Mazes

mistake-maze-walls-from-above = a row's side walls are taken from the line above it. They are on the same line as its floors, and the top line belongs to no row.
mistake-maze-floors-from-above = a row's floors are taken from the line above it, which holds its ceilings.
mistake-maze-first-region = the maze is taken to be one region, and only what the first cell can reach is searched. Start again from every cell that has not been seen.
mistake-maze-counts-passages = the maze is taken to be one region, and passages are only counted against cells. With several regions, fewer passages can hold a loop.
mistake-maze-exact-count = the maze is taken to be one region, with exactly one passage fewer than cells. A maze of several regions has fewer, and may still have no loop.
mistake-maze-all-reachable = every cell must be reachable. The judge asks only about loops.
mistake-maze-four-cells = only loops of four cells are looked for. A loop can be of any length.
mistake-maze-step-back = the step back to the previous cell counts as a loop, or each passage is added twice.
