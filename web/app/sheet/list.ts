// The worksheets that the person has made or changed, newest first.

import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { X } from "lucide";
import { iconButton, type Markup } from "../../elements/kit/index.ts";
import { message, t } from "../../words/index.ts";
import { ago } from "../ago.ts";
import { deleteWithUndo } from "../deleting.ts";
import type { Work } from "../storage/work.ts";
import type { Workspace } from "../workspace.ts";

/** `shown` is the revision of the sheet on show. */
export function sheetList(
  { library, notices }: Workspace,
  shown: string | undefined,
  open: (work: Work<"sheet">) => void,
): Markup {
  const sheets = library.all("sheet");
  if (sheets.length === 0) return html`<p class="advice">${t("sheet-list-empty")}</p>`;
  const item = (work: Work<"sheet">): Markup => {
    const title = work.now.title || t("sheet-heading");
    const remove = (): unknown =>
      deleteWithUndo(library, notices, [work], message("sheet-removed"));
    return html`<li><button aria-current=${work.revision === shown} @click=${() => open(work)}>
        <span>${title}</span> <small>${t("sheet-list-detail", { count: Number(work.now.count), ago: ago(work.savedAt) })}</small></button>
      ${iconButton(t("sheet-remove", { title }), X, remove)}</li>`;
  };
  return html`<ul class="sheets">${repeat(sheets, ({ revision }) => revision, item)}</ul>`;
}
