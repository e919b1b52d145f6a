// Inputs and outputs, as boxes of plain text.

import { html, nothing } from "lit";
import { Copy } from "lucide";
import { iconButton, type Markup } from "../../elements/kit/parts.ts";
import { t } from "../../words/index.ts";

const MOST_LINES = 400;
const LONGEST_LINE = 300;

export interface TextOptions {
  tone?: "right" | "wrong";
  /** The line to pick out, from 0. */
  marked?: number;
  copy?(): unknown;
}

export function textBox(
  title: string,
  text: string,
  { tone, marked, copy }: TextOptions = {},
): Markup {
  const lines = text.trimEnd().split("\n");
  const shown = lines.slice(0, MOST_LINES).map((whole, place) => {
    const line = whole.length > LONGEST_LINE ? `${whole.slice(0, LONGEST_LINE)}…` : whole;
    return place === marked ? html`<mark>${line}</mark>\n` : `${line}\n`;
  });
  const more = lines.length - MOST_LINES;
  const rest = more > 0 ? html`<i>${t("program-more-lines", { lines: more })}</i>` : nothing;
  const body = text.trim() === "" ? html`<i>${t("program-nothing")}</i>` : [shown, rest];
  return html`<div class="text ${tone}" role="group" aria-label=${title}>
    <div class="title"><span aria-hidden="true">${title}</span>${copy ? iconButton(t("program-copy-input"), Copy, copy) : nothing}</div>
    <pre tabindex="0" translate="no">${body}</pre></div>`;
}
