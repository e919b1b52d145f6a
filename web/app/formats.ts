// The board and its report in the formats that programs read.

import { html } from "lit";
import { Copy, Download } from "lucide";
import type { BoardElement } from "../elements/interface.ts";
import { copyAndTell, iconButton, type Markup } from "../elements/kit/index.ts";
import type { Format } from "../engine/index.ts";
import { message, t } from "../words/index.ts";
import { reportText, saveReport, saveText } from "./exports.ts";
import type { Notices } from "./notices.ts";

export function formatRows(element: BoardElement, notices: Notices): Markup {
  const copy = (text: string | Promise<string>): Promise<void> =>
    copyAndTell(text, message("menu-copied")).then(
      (outcome) => notices.brief(outcome),
      (error) => notices.failed("copied", error),
    );
  const row = (name: string, onCopy: () => unknown, onSave: () => unknown, off = false): Markup =>
    html`<div class="format-row"><span>${name}</span>
      ${iconButton(t("menu-copy-format", { name }), Copy, onCopy, off)}
      ${iconButton(t("menu-save-format", { name }), Download, onSave, off)}</div>`;
  const textRow = (name: string, format: Format): Markup =>
    row(
      name,
      () => copy(element.write(format)),
      () => saveText(element, format).catch((error) => notices.failed("saved", error)),
    );
  return html`${textRow(t("menu-judge"), "judge")}${textRow(t("menu-grid"), "grid")}
    ${row(
      t("menu-report"),
      () => copy(reportText(element)),
      () => saveReport(element),
      !element.report,
    )}`;
}
