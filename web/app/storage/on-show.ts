// What this window has on show, for a reload. The address can lag behind it, and the view of a board
// that came by a link is stored nowhere else.

import type { SavedState } from "../../elements/interface.ts";
import { VERSION } from "./work.ts";

const KEY = "gridproof.shown";

export interface OnShow {
  code: string;
  /** The view, which holds no work. */
  state: SavedState;
  isVisit: boolean;
  /** The revisions of this window's copy of the game, and of its edit run. */
  game?: string;
  editRun?: string;
}

/** This is only a view, so a failure either way leaves the address and the library to serve. */
export function noteOnShow(shown: (OnShow & { hash: string }) | undefined): void {
  try {
    sessionStorage.removeItem(KEY);
    if (shown) sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...shown }));
  } catch {
    // Blocked or full.
  }
}

/** What was on show, if this page was loaded in its place. */
export function reloadedBoard(): OnShow | undefined {
  try {
    const shown = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isSamePlace = load?.type === "reload" || shown.hash === location.hash;
    return history.state && isSamePlace && shown.version === VERSION ? shown : undefined;
  } catch {
    return undefined;
  }
}
