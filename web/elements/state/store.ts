import type { Cause } from "../interface.ts";
import type { Action } from "./actions.ts";
import { reduce } from "./reduce.ts";
import type { State } from "./state.ts";

const CAUSES: Partial<Record<Action["type"], Cause>> = {
  open: "open",
  clear: "open",
  pick: "pick",
  edit: "edit",
  retract: "edit",
  move: "move",
  claim: "move",
  "switch-game": "move",
  "set-game": "restore",
  "set-picture": "restore",
  undo: "history",
  redo: "history",
};

/** Holds the state, and is the only way to change it. */
export class Store {
  constructor(
    private current: State,
    private readonly changed: (before: State, cause: Cause) => void,
  ) {}

  get state(): State {
    return this.current;
  }

  dispatch(action: Action): void {
    const isTyped = action.type === "open" && action.isTyped;
    this.replace(reduce(this.current, action), isTyped ? "edit" : (CAUSES[action.type] ?? "view"));
  }

  replace(state: State, cause: Cause): void {
    const before = this.current;
    this.current = state;
    if (state !== before) this.changed(before, cause);
  }
}
