// What the levels and the daily puzzles share.

import { html } from "lit";
import { Check } from "lucide";
import { icon, type Markup } from "../../elements/kit/index.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import { t } from "../../words/index.ts";
import type { Library } from "../storage/library.ts";

/** The tab in which they are played. */
export interface PlayTab {
  readonly kind: PuzzleKind;
  readonly code: string;
  readonly library: Library;
  readonly linkedDay?: string;
}

export interface PlayListener {
  open(code: string): void;
  changed(): void;
  failed(error: unknown): void;
}

export function solvedMark(): Markup {
  return html`<span class="solved">${icon(Check)}${t("levels-solved")}</span>`;
}
