// How the text was read where that was a choice, with the other choices.

import { html, nothing } from "lit";
import { Info } from "lucide";
import { say, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { button, icon, type Markup } from "../kit/parts.ts";
import { showsAnswer, sourceOf } from "../state/state.ts";
import { importButton } from "../tools/import/offer.ts";

export function notesPanel(context: Context): Markup {
  const { state, controls, results, opener } = context;
  const source = sourceOf(state.history.now);
  const notes = (showsAnswer(state) && results.verdict.value?.report.notes) || source?.notes || [];
  const canReread = source && controls.has("text") && state.view.mode !== "view";
  const others = canReread
    ? source.alternatives.map(({ name, label }) => {
        // A failure is shown with the text.
        const reread = (): unknown => opener.open(source, { reading: name }).catch(() => {});
        return button(say(label), reread, { look: "chip" });
      })
    : [];
  if (notes.length + others.length === 0) return nothing;
  return html`<div class="note" part="notes">${icon(Info)}<div class="stack">
    ${notes.map((note) => html`<p>${say(note)}</p>`)}
    ${canReread && others.length + source.notes.length > 0 ? html`<div class="row">${t("reading-other-ways")} ${others}${importButton(context, "chip")}</div>` : nothing}</div></div>`;
}
