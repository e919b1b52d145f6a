// Attributes' values, which may be anything that a page or a framework passes.

import type { Goal, Square } from "#wasm";
import type { Mode, Step } from "./interface.ts";

export function toMode(value: unknown): Mode {
  const mode = String(value).toLowerCase();
  return mode === "play" || mode === "view" ? mode : "edit";
}

export function toGoal(value: unknown): Goal | undefined {
  return value === "loop" || value === "route" ? value : undefined;
}

export function toName(value: unknown): string | undefined {
  return String(value ?? "").trim() || undefined;
}

export function toStep(value: unknown): Step | undefined {
  return value === "key" || value === "end" ? value : toCount(value);
}

export function toCount(value: unknown): number | undefined {
  const count = Number(toName(value));
  return Number.isSafeInteger(count) && count >= 0 ? count : undefined;
}

export function toPicks(value: unknown): Square[] {
  const pairs = String(value ?? "").matchAll(/(\d{1,9})\s*,\s*(\d{1,9})/g);
  return Array.from(pairs, ([, row, col]) => [Number(row), Number(col)]);
}

export function fromPicks(picks: readonly Square[] = []): string | undefined {
  return picks.join(" ") || undefined;
}
