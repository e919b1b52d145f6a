// What this window has on show, for a reload. The address can lag behind it, and a board that is
// only looked at is stored nowhere else.

import type { SavedState } from "../../elements/interface.ts";
import { parsed, type StoredFormat } from "./store.ts";

const KEY = "gridproof.shown";

export interface OnShow {
  version: 1;
  hash: string;
  isVisit: boolean;
  state: SavedState;
}

const ON_SHOW: StoredFormat<OnShow> = {
  name: "board",
  version: 1,
  isSound: ({ state }) => !!state,
};

/** This is a second copy, so a failure either way only leaves the address and the shelf to serve. */
export function noteOnShow(shown: OnShow | undefined): void {
  try {
    sessionStorage.removeItem(KEY);
    if (shown) sessionStorage.setItem(KEY, JSON.stringify(shown));
  } catch {
    // Blocked or full.
  }
}

/** What was on show, if this page was loaded in its place. */
export function reloadedBoard(): OnShow | undefined {
  try {
    const shown = parsed(sessionStorage.getItem(KEY) ?? "", ON_SHOW);
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isSamePlace = load?.type === "reload" || shown.hash === location.hash;
    return history.state && isSamePlace ? shown : undefined;
  } catch {
    return undefined;
  }
}
