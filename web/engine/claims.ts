// A player's reason why a domino board cannot be covered. The full core must have loaded.

import type { ClaimRuling, DominoClaim } from "#wasm";
import type { Board } from "./board.ts";
import { callNow } from "./cores.ts";
import { type Drawing, drawingOf } from "./drawing.ts";

export type { ClaimRuling, DominoClaim };

export function claimRuling(board: Board, claim: DominoClaim): ClaimRuling {
  return callNow("domino", "claimRuling", board, claim);
}

export function claimDrawing(board: Board, claim: DominoClaim): Drawing {
  return drawingOf(board, "claimDrawing", (wasm, handle) => wasm.claimDrawing(handle, claim));
}
