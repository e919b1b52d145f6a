// Boards that several tests need.

export const FLING = "1\n4 5\nB..B.\n.....\n...B.\nB....\n";
/** A "No" that takes a search, with a proof of a few positions. */
export const SEARCHED_FLING = "1\n5 6\n.B....\nB..B..\n....B.\nB...B.\n....B.\n";
export const MUTILATED = "8\n1 1\n8 8\n";
export const LOOP = "2 3\n _ _ _\n|   |_|\n|_ _|_|\n";
export const NO_LOOP = "2 3\n _ _ _\n| | |_|\n|_ _|_|\n";

/** A board whose count of solutions never finishes, however fast the solver. */
export const CROWDED_FLING = `1\n16 16\n${"B.B.B.B.B.B.B.B.\n.B.B.B.B.B.B.B.B\n".repeat(8)}`;

/** Repeatable numbers from 0 to 1. */
export function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A perfect maze: each cell opens to the right or downwards, at random. */
export function perfectMaze(side: number) {
  const random = seeded(side);
  const lines = [`${side} ${side}`, " _".repeat(side)];
  for (let row = 0; row < side; row++) {
    let line = "|";
    for (let col = 0; col < side; col++) {
      const [lastRow, lastCol] = [row === side - 1, col === side - 1];
      line += lastRow && lastCol ? "_|" : lastRow || (!lastCol && random() < 0.5) ? "_ " : " |";
    }
    lines.push(line);
  }
  return `${lines.join("\n")}\n`;
}
