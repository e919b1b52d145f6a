// Keeps large boards inside one wasm instance, so that an edit moves a byte and not a board.

import type { BoardHandle, CellChange } from "#wasm";
import { type Board, SMALL_BOARD } from "./board.ts";
import type { Bindings, BoardParcel } from "./protocol.ts";
import { Recent } from "./recent.ts";

/** In squares: room for the largest maze and the largest domino board together. */
export const RESIDENT_SQUARES = 24 << 20;

const baseIds = new WeakMap<Uint8Array, number>();
let lastBaseId = 0;

export function parcelOf(board: Board): BoardParcel {
  if (board.base.length <= SMALL_BOARD) return board;
  if (!baseIds.has(board.base)) baseIds.set(board.base, ++lastBaseId);
  return { ...board, baseId: baseIds.get(board.base) };
}

interface Resident {
  handle: BoardHandle;
  /** What turns it back into its base. */
  undo: CellChange[];
}

export class Residents {
  private readonly kept = new Recent<number, Resident>(RESIDENT_SQUARES, ({ handle }) =>
    handle.free(),
  );

  constructor(private readonly bindings: Bindings) {}

  /** A handle on the board, for the caller to free. */
  open(parcel: BoardParcel): BoardHandle {
    const { puzzle, rows, cols, base = new Uint8Array(), baseId, changes, goal } = parcel;
    const make = (): Resident => ({
      handle: new this.bindings.BoardHandle(puzzle, rows, cols, base),
      undo: [],
    });
    const resident = baseId === undefined ? make() : this.kept.use(baseId, rows * cols, make);
    const { handle, undo } = resident;
    const wanted = new Map([...undo, ...changes]);
    const original = new Map(undo);
    for (const [index, byte] of wanted) {
      const before = handle.replaceCell(index, byte);
      if (!original.has(index)) original.set(index, before);
    }
    resident.undo = [...original].filter(([index, byte]) => wanted.get(index) !== byte);
    if (puzzle === "maze") this.bindings.setGoal(handle, goal && goal === "route");
    return baseId === undefined ? handle : handle.share();
  }
}
