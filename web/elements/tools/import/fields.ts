// The separator, the rows and columns, and what each symbol means.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { TableSymbol, TextTable } from "#wasm";
import { message, say, t } from "../../../words/index.ts";
import type { Markup } from "../../kit/parts.ts";
import { type Choice, isDetected, runsAsText } from "./choice.ts";

const SEPARATORS = {
  none: message("import-separator-none"),
  space: message("import-separator-space"),
  tab: message("import-separator-tab"),
  comma: message("import-separator-comma"),
  semicolon: message("import-separator-semicolon"),
  bar: message("import-separator-bar"),
  punctuation: message("import-separator-punctuation"),
};

const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;

export function fields(
  table: TextTable,
  choice: Choice,
  change: (change: Partial<Choice>) => void,
): Markup {
  // Another separator makes other cells, so the block is suggested afresh.
  const separate = (event: Event): void =>
    change({ separator: valueIn(event), rows: undefined, columns: undefined });
  const runs = (key: "rows" | "columns", label: string): Markup => {
    const suggested = runsAsText(table[key]);
    return html`<label class="field">${label}<input type="text" autocomplete="off" spellcheck="false"
      placeholder=${suggested} .value=${live(choice[key] ?? suggested)}
      @input=${(event: Event) => change({ [key]: valueIn(event) })}></label>`;
  };
  const meaningOf = ({ symbol, meaning }: TableSymbol): Markup => {
    const name = symbol === "blank" ? t("import-blank") : symbol;
    const mean = (event: Event): void =>
      change({ meanings: new Map([...choice.meanings, [symbol, valueIn(event)]]) });
    const index = table.meanings.findIndex((each) => each.name === meaning);
    return html`<label class="import-symbol"><code class="meaning${index}">${name}</code>
      <select aria-label=${t("import-meaning-of", { symbol: name })} aria-invalid=${meaning ? nothing : "true"} @change=${mean}>
        ${meaning ? nothing : html`<option value="" disabled selected>${t("import-no-meaning")}</option>`}
        ${table.meanings.map((each) => html`<option value=${each.name} .selected=${each.name === meaning}>${say(each.label)}</option>`)}
      </select></label>`;
  };
  const detects = isDetected(choice, table);
  return html`<div class="import-picks">
      <label class="field">${t("import-separator")}<select @change=${separate}>
        ${Object.entries(SEPARATORS).map(([name, label]) => html`<option value=${name} .selected=${name === table.separator}>${say(label)}</option>`)}
      </select></label>${runs("rows", t("import-rows"))}${runs("columns", t("import-columns"))}</div>
    ${detects ? nothing : html`<div class="row" role="group" aria-label=${t("import-meanings")}>${repeat(table.symbols, ({ symbol }) => symbol, meaningOf)}</div>`}
    <label class="import-detect"><input type="checkbox" .checked=${live(detects)}
      @change=${() => change({ isDetected: !detects })}>${t("import-detect")}</label>`;
}
