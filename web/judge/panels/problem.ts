// The problem, as a judge would state it.

import { html } from "lit";
import type { PuzzleKind } from "#wasm";
import { type Markup, withMentions } from "../../elements/kit/parts.ts";
import { type Message, t } from "../../words/index.ts";
import { PROBLEMS } from "../problems.ts";
import { textBox } from "./texts.ts";

const withCode = (sentence: Message): unknown[] =>
  withMentions(sentence, (phrase) => html`<code translate="no">${phrase}</code>`);

export function problemPanel(puzzle: PuzzleKind): Markup {
  const { task, input, output, sample } = PROBLEMS[puzzle];
  return html`<p>${withCode(task)}</p>
    <dl class="format">
      <dt>${t("problem-input")}</dt><dd>${withCode(input)}</dd>
      <dt>${t("problem-output")}</dt><dd>${withCode(output)}</dd>
    </dl>
    <div class="texts sample">${textBox(t("problem-sample-input"), sample[0])}${textBox(t("problem-sample-output"), sample[1])}</div>`;
}
