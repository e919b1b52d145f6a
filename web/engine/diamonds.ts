// Aztec diamonds.

import { type Board, boardOf } from "./board.ts";
import { callNow, loadTools } from "./cores.ts";

/** The highest order. Once it is known, `aztecDiamond` can be called. */
export async function largestDiamond(): Promise<number> {
  await loadTools();
  return callNow("domino", "dominoLargestDiamond");
}

export function aztecDiamond(order: number): Board {
  return boardOf("domino", callNow("domino", "dominoDiamond", order));
}
