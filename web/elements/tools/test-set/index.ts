// Inputs with answers, on which to try one's own program. The state holds which one is chosen.

import { strToU8, zipSync } from "fflate";
import { css, html, nothing } from "lit";
import { Copy, Download } from "lucide";
import type { SetTest } from "#wasm";
import { testSet } from "../../../engine/judging.ts";
import { type Message, message, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { copyAndTell } from "../../kit/clipboard.ts";
import { download } from "../../kit/download.ts";
import { button, type Markup } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";

/** Fixed, so that a test's number means the same to a whole class, and to the command. */
const SEED = 1;

const styles = css`
  .test-advice { font-size: calc(14 * var(--px)); }
  .test-advice code { overflow-wrap: anywhere; }
`;

function archive(tests: SetTest[]): Blob {
  const files = tests.flatMap(({ name, input, answers }) => [
    [`${name}.in`, strToU8(input)],
    [`${name}.ans`, strToU8(answers)],
  ]);
  return new Blob([zipSync(Object.fromEntries(files), { level: 1 })], { type: "application/zip" });
}

export function start(context: Context): Tool {
  const { kind } = context.puzzle;
  const task = new Task<SetTest[]>({ changed: context.refresh });

  const choose = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    context.dispatch({ type: "set-tool", tool: "test-set", value });
  };
  const copy = async (text: string, copied: Message): Promise<void> =>
    context.voice.tell(await copyAndTell(text, copied));
  const open = async (text: string): Promise<void> => {
    if (await context.opener.open({ text })) context.showBoard();
  };

  const offer = (tests: SetTest[]): Markup => {
    const chosen = tests.find(({ name }) => name === context.state.tools["test-set"]) ?? tests[0];
    if (!chosen) return nothing;
    const { name, input, answers } = chosen;
    const options = tests.map(
      (test) =>
        html`<option value=${test.name} ?selected=${test === chosen}>${t("test-set-option", { name: test.name, about: test.about })}</option>`,
    );
    const save = (): void => download(`${kind}-tests.zip`, archive(tests));
    return html`<div class="row fields">
        <label class="field">${t("test-set-test")}<select @change=${choose}>${options}</select></label>
        ${button(t("test-set-open"), () => open(input))}</div>
      <div class="row">
        ${button(t("test-set-copy-input"), () => copy(input, message("test-set-copied-input", { name })), { icon: Copy })}
        ${button(t("test-set-copy-answers"), () => copy(answers, message("test-set-copied-answers", { name })), { icon: Copy })}
        ${button(t("test-set-save", { count: tests.length }), save, { icon: Download })}</div>
      <p class="test-advice">${t("test-set-advice")}
        <code>gridproof stress ${kind} -- PROGRAM</code></p>`;
  };

  return {
    styles,
    follow: () => task.follow([kind], (work) => testSet(kind, SEED, work)),
    pause: () => task.pause(),
    panel() {
      if (!context.controls.has("tests")) return nothing;
      return task.value ? offer(task.value) : taskState(task, message("test-set-making"));
    },
  };
}
