// Text that could not be read: where, why, and that the board is not its board.

import { html, nothing } from "lit";
import { InputError, sayError } from "../../engine/errors.ts";
import { message, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { button, type Markup, problem } from "../kit/parts.ts";
import { importButton } from "../tools/import/offer.ts";
import { taskState } from "./task-state.ts";

/** The line that an error points at, with a caret under the place. */
function excerpt(text: string, line: number, column: number): Markup {
  const characters = [...(text.split(/\r*\n|\r/, line)[line - 1] ?? "").slice(0, 2 * column + 80)];
  const from = Math.max(0, column - 20);
  const shown = characters
    .slice(from, from + 32)
    .join("")
    .replaceAll("\t", " ");
  if (shown.trim() === "") return nothing;
  return html`<pre aria-hidden="true">${shown}\n${"^".padStart(column - from)}</pre>`;
}

export function draftProblem(context: Context): Markup {
  const { draft } = context.state;
  if (!draft?.error) return nothing;
  const { error } = draft;
  const discard = (): void => context.dispatch({ type: "set-draft", draft: undefined });
  const row = html`<div class="row">${importButton(context)}${button(t("reading-discard"), discard)}</div>`;
  if (!(error instanceof InputError)) return problem(sayError(error), row);
  const { line, column, why: reason } = error;
  const words = t("reading-refused-at", { line: `${line}`, column: `${column}`, reason });
  return problem(words, html`${excerpt(draft.text, line, column)}${row}`);
}

/** Says, above the verdict, when that is not about the latest text. */
export function draftState(context: Context): Markup {
  const { draft } = context.state;
  const { task, isReadingPicture } = context.opener;
  if (task.isSlow && isReadingPicture) return html`${taskState(task, message("reading-picture"))}`;
  if (task.isSlow) return html`<p class="place" role="status">${t("reading-in-progress")}</p>`;
  if (!draft?.error) return nothing;
  return html`${draft.isInBox && context.controls.has("text") ? nothing : draftProblem(context)}
    <p class="place unread">${t("reading-previous-board")}</p>`;
}
