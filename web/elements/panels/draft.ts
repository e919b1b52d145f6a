// Text that could not be read: where, why, and that the board is not its board.

import { html, nothing } from "lit";
import type { Context } from "../context.ts";
import { button, type Markup, problem } from "../kit/parts.ts";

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
  const { message, line, column } = draft.error;
  const discard = (): void => context.dispatch({ type: "set-draft", draft: undefined });
  const place = line && column ? excerpt(draft.text, line, column) : nothing;
  const remedy = html`${place}<div class="row">${button("Discard this text", discard)}</div>`;
  return problem(message.replace(/^l/, "L"), remedy);
}

/** Says, above the verdict, when that is not about the latest text. */
export function draftState(context: Context): Markup {
  const { draft } = context.state;
  if (context.opener.task.isSlow) return html`<p class="place" role="status">Reading the text…</p>`;
  if (!draft?.error) return nothing;
  return html`${draft.isInBox && context.controls.has("text") ? nothing : draftProblem(context)}
    <p class="place unread">The text was not read. This is still the previous board:</p>`;
}
