// What a player has coloured and marked so far. Both methods keep theirs while the other is tried.

import type { Square } from "#wasm";
import type { DominoClaim } from "../../../engine/claims.ts";
import { sameSquare } from "../../../surface/geometry.ts";
import type { JsonObject } from "../../interface.ts";

type Pattern = [boolean, boolean, boolean, boolean];

export type Sketch = {
  /** The board that it is for. */
  code: string;
  phase: "open" | "closed" | "proved";
  method: DominoClaim["method"];
  /** Whether colouring a square changes the pattern, and not that square alone. */
  repeats: boolean;
  pattern: Pattern;
  exceptions: Square[];
  marked: Square[];
};

const NO_COLOURS = { pattern: [false, false, false, false] as Pattern, exceptions: [] };

function squaresIn(list: unknown): Square[] {
  const isIndex = (index: unknown): boolean => typeof index === "number" && index >>> 0 === index;
  const isSquare = (item: unknown): item is Square =>
    Array.isArray(item) && item.length === 2 && item.every(isIndex);
  return Array.isArray(list) ? list.filter(isSquare) : [];
}

/** A saved state may hold anything, so what does not fit is left out. */
export function sketchOf(stored: JsonObject): Sketch {
  return {
    code: String(stored.code),
    phase: stored.phase === "open" || stored.phase === "proved" ? stored.phase : "closed",
    method: stored.method === "bottleneck" ? "bottleneck" : "colouring",
    repeats: stored.repeats !== false,
    pattern: [0, 1, 2, 3].map((place) => Object(stored.pattern)[place] === true) as Pattern,
    exceptions: squaresIn(stored.exceptions),
    marked: squaresIn(stored.marked),
  };
}

export function claimOf({ method, pattern, exceptions, marked }: Sketch): DominoClaim {
  return method === "colouring" ? { method, pattern, exceptions } : { method, squares: marked };
}

function toggledIn(squares: Square[], square: Square): Square[] {
  const others = squares.filter((other) => !sameSquare(other, square));
  return others.length < squares.length ? others : [...squares, square];
}

/** After a tap on `square`. */
export function toggled(sketch: Sketch, square: Square): Sketch {
  const { method, repeats, exceptions, marked } = sketch;
  if (method === "bottleneck") return { ...sketch, marked: toggledIn(marked, square) };
  if (!repeats) return { ...sketch, exceptions: toggledIn(exceptions, square) };
  // The square changes, and all that repeat it follow, even those that were coloured by hand.
  const placeOf = ([row, col]: Square): number => (row % 2) * 2 + (col % 2);
  const isException = exceptions.some((other) => sameSquare(other, square));
  const pattern = sketch.pattern.map((isColoured, place) =>
    place === placeOf(square) && !isException ? !isColoured : isColoured,
  ) as Pattern;
  const others = exceptions.filter((other) => placeOf(other) !== placeOf(square));
  return { ...sketch, pattern, exceptions: others };
}

export function cleared(sketch: Sketch): Sketch {
  return sketch.method === "colouring" ? { ...sketch, ...NO_COLOURS } : { ...sketch, marked: [] };
}
