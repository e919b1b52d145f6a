// When a person may say how a text is read. Every element has this; the tool loads on demand.

import { html, nothing } from "lit";
import { InputError } from "../../../engine/errors.ts";
import { t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, type Markup } from "../../kit/parts.ts";
import { type Draft, type Source, sourceOf } from "../../state/state.ts";

export const IMPORT = "import";

/** These refuse a text whichever of its cells are picked. */
const HOPELESS = ["text-empty", "text-too-long", "text-is-svg", "text-other-puzzle"];

/** The text that could not be read or, with none, that of the board on show. */
export function importable({ state, controls }: Context): Draft | Source | undefined {
  const { draft, history, view } = state;
  if (!controls.has("text") || view.mode === "view") return undefined;
  if (!draft) return sourceOf(history.now);
  return draft.error instanceof InputError && !HOPELESS.includes(draft.error.code)
    ? draft
    : undefined;
}

export function isAskedFor({ state }: Context): boolean {
  return state.tools[IMPORT] === true;
}

/** A refusal opens the tool, unless the text is being typed. */
export function isNeeded(context: Context): boolean {
  const text = importable(context);
  return text !== undefined && (isAskedFor(context) || ("error" in text && !text.isInBox));
}

export function importButton(context: Context, look?: "chip"): Markup {
  const open = (): void => {
    context.dispatch({ type: "set-tool", tool: IMPORT, value: true });
    context.showBoard();
  };
  return importable(context)
    ? html`<span class="import-offer">${button(t("reading-choose"), open, { look })}</span>`
    : nothing;
}
