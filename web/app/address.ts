// Writes the address, and the browser's history with it, no faster than browsers allow.

import { linkTo } from "./routes.ts";

// Safari refuses history changes past 100 in thirty seconds, so a long drag is rationed.
const BURST = 25;
const REFILL_MS = 400;
const RETRY_MS = 2000;

/** `new` always adds an entry for Back, `same` never does, and a run of `edit`s shares one. */
export type Navigation = "new" | "edit" | "same";

/** What the site keeps in an entry of the history. An entry that a link made has none. */
export interface Entry {
  isEdit?: boolean;
  /** The board came by a link, and has only been looked at. */
  isVisit?: boolean;
  /** The code of a board too large for the address. */
  largeCode?: string;
  /** The revision of the stored board, if further edits are to take its place. */
  editRun?: string;
  /** The name of the stored worksheet. */
  sheet?: string;
}

export function currentEntry(): Entry | undefined {
  return history.state ?? undefined;
}

let pending: { hash: string; navigation: Navigation; entry: Entry } | undefined;
/** When the writes so far would have ended, had they come at the steady rate. */
let paidUntil = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

export function writeAddress(hash: string, navigation: Navigation, entry: Entry = {}): void {
  pending = {
    hash,
    entry,
    navigation: pending && pending.navigation !== "same" ? pending.navigation : navigation,
  };
  flush();
}

/** Drops a write that is still waiting, once the person has gone somewhere else. */
export function forgetPendingAddress(): void {
  pending = undefined;
}

function flush(): void {
  clearTimeout(retry);
  if (!pending) return;
  const { hash, navigation, entry } = pending;
  const old = currentEntry();
  const isSamePlace = hash === location.hash && entry.largeCode === old?.largeCode;
  const isSameEntry = (field: keyof Entry): boolean => entry[field] === old?.[field];
  if (isSamePlace && old && (["isVisit", "editRun", "sheet"] as const).every(isSameEntry)) {
    pending = undefined;
    return;
  }
  const now = performance.now();
  if (paidUntil - now > BURST * REFILL_MS) {
    retry = setTimeout(flush, REFILL_MS);
    return;
  }
  paidUntil = Math.max(paidUntil, now) + REFILL_MS;
  const adds = !isSamePlace && (navigation === "new" || (navigation === "edit" && !old?.isEdit));
  const state = { ...entry, isEdit: navigation === "same" ? old?.isEdit : navigation === "edit" };
  try {
    history[adds ? "pushState" : "replaceState"](state, "", linkTo(hash));
    pending = undefined;
  } catch (error) {
    // WebKit limits both how often the history is written and how much it holds. The address
    // matters more than the large board, which storage also has.
    const isTooLarge = (error as Error).name === "QuotaExceededError" && entry.largeCode;
    if (isTooLarge) pending = { hash, navigation, entry: { ...entry, largeCode: undefined } };
    retry = setTimeout(flush, isTooLarge ? 0 : RETRY_MS);
  }
}
