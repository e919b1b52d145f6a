// Testing a program in any language: copy each test's input, and paste what the program prints.

import { strToU8, zipSync } from "fflate";
import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import { ArrowRight, Copy, Download, RotateCcw } from "lucide";
import type { Marking, PuzzleKind, SetTest, Verdict } from "#wasm";
import { loadTools } from "../../../engine/cores.ts";
import { markOutput, testSet } from "../../../engine/judging.ts";
import { type Message, message, say, t } from "../../../words/index.ts";
import { copyAndTell } from "../../kit/clipboard.ts";
import { download } from "../../kit/download.ts";
import { button, type Markup } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import { Task } from "../../work/task.ts";

/** Fixed, so that a test's number means the same to a whole class, and to the command. */
const SEED = 1;
const MOST_DIFFERENCES = 12;

export const pasteRouteStyles = css`
  .test-advice, .marking, .tally { font-size: calc(14 * var(--px)); }
  .test-advice code { overflow-wrap: anywhere; }
  .test-output textarea { color: var(--ink); }
  .marking.accepted { color: var(--yes); }
  .marking.refused { color: var(--no); }
  .marking:empty { margin-top: -12px; }
  .marks { display: flex; gap: 2px; margin-top: 6px; }
  .marks i { flex: 1; height: 8px; border-radius: 2px; background: var(--line); }
  .marks .accepted { background: var(--yes); }
  .marks .refused { background: repeating-linear-gradient(45deg, var(--no) 0 3px, transparent 3px 4.5px); }
  .marks .chosen { outline: 2px solid var(--ink); outline-offset: 0; }
`;

/** The name of the test on show, and what was pasted for each test by its name. */
export type Progress = { chosen?: string; outputs?: Record<string, string> };

export interface PasteRouteHost {
  changed(): void;
  /** Shows the board or boards of a text. */
  show(text: string): unknown;
  /** Keeps it for the next visit. */
  keep(progress: Progress): void;
}

function archive(tests: SetTest[]): Blob {
  const files = tests.flatMap(({ name, input, answers }) => [
    [`${name}.in`, strToU8(input)],
    [`${name}.ans`, strToU8(answers)],
  ]);
  return new Blob([zipSync(Object.fromEntries(files), { level: 1 })], { type: "application/zip" });
}

const wordsOf = ({ answers }: SetTest): string[] => answers.trim().split("\n");

/** In an input of several boards, each starts at its line of two numbers. */
function boardOf(test: SetTest, place: number): string {
  return wordsOf(test).length === 1
    ? test.input
    : (test.input.split(/^(?=\d+ \d+$)/m)[place + 1] ?? "");
}

export class PasteRoute {
  /** It may come from storage, so nothing in it is trusted. */
  progress: Progress = {};
  readonly task: Task<SetTest[]>;
  private readonly markings = new Map<SetTest, { text: string; marking: Marking }>();
  private readonly box = createRef<HTMLTextAreaElement>();
  private told?: Message;

  constructor(
    private readonly puzzle: PuzzleKind,
    private readonly host: PasteRouteHost,
  ) {
    this.task = new Task({ changed: host.changed });
    this.follow();
  }

  follow(): void {
    const { puzzle } = this;
    this.task.follow(
      [],
      async (work) => (await Promise.all([testSet(puzzle, SEED, work), loadTools()]))[0],
    );
  }

  render(): Markup {
    const tests = this.task.value ?? [];
    const test = tests.find(({ name }) => name === this.progress.chosen) ?? tests[0];
    if (!test) return taskState(this.task, message("test-set-making"));
    const { name, input, answers } = test;
    const next = tests[tests.indexOf(test) + 1];
    const options = tests.map(
      (each) =>
        html`<option value=${each.name} .selected=${live(each === test)}>${t("test-set-option", { name: each.name, about: each.about })}</option>`,
    );
    const picked = ({ target }: Event): void => this.choose((target as HTMLSelectElement).value);
    const pasted = ({ target }: Event): void =>
      this.mark(test, (target as HTMLTextAreaElement).value);
    const save = (): void => download(`${this.puzzle}-tests.zip`, archive(tests));
    return html`<p class="test-advice">${t("test-set-steps")}</p>
      <div class="row fields">
        <label class="field">${t("test-set-test")}<select @change=${picked}>${options}</select></label>
        ${button(t("test-set-copy-input"), () => this.copy(input, message("test-set-copied-input", { name })), { icon: Copy })}
        ${button(t("test-set-open"), () => this.host.show(input))}</div>
      <label class="field test-output">${t("test-set-output", { name })}
        <textarea rows="3" spellcheck="false" placeholder=${t("batch-paste-output")} ${ref(this.box)}
          .value=${live(this.outputOf(test))} @input=${pasted}></textarea></label>
      ${this.verdict(test)}
      <div class="row">${button(t("test-set-next"), () => next && this.goOn(next), { icon: ArrowRight, look: "primary", disabled: !next })}
        <span class="test-advice" role="status">${this.told && say(this.told)}</span></div>
      ${this.tally(tests, test)}
      <div class="row">
        ${tests.some((each) => this.outputOf(each)) ? button(t("test-set-clear"), () => this.keep({}), { icon: RotateCcw }) : nothing}
        ${button(t("test-set-copy-answers"), () => this.copy(answers, message("test-set-copied-answers", { name })), { icon: Copy })}
        ${button(t("test-set-save", { count: tests.length }), save, { icon: Download })}</div>
      <p class="test-advice">${t("test-set-command")} <code>gridproof stress ${this.puzzle} -- PROGRAM</code></p>`;
  }

  private toneOf(test: SetTest): string {
    const marking = this.markingOf(test);
    return marking ? (marking.isAccepted ? "accepted" : "refused") : "";
  }

  private verdict(test: SetTest): Markup {
    const { remarks = [], formatFaults = [], differences = [] } = this.markingOf(test) ?? {};
    // The smallest board is the easiest to follow by hand.
    const wrong = differences
      .map((difference) => ({ ...difference, board: boardOf(test, difference.place) }))
      .sort((one, other) => one.board.length - other.board.length)
      .slice(0, MOST_DIFFERENCES)
      .map(({ place, printed, board }) => {
        const label = t("test-set-difference", {
          number: place + 1,
          word: wordsOf(test)[place] ?? "",
          printed,
        });
        return button(label, () => this.host.show(board), { look: "chip" });
      });
    return html`<p class="marking ${this.toneOf(test)}" role="status">${[...remarks, ...formatFaults].map(say).join(" ") || nothing}</p>
      ${wrong.length > 0 ? html`<div class="row">${wrong}</div>` : nothing}`;
  }

  private tally(tests: SetTest[], chosen: SetTest): Markup {
    const count = (tone: string): number =>
      tests.filter((test) => this.toneOf(test) === tone).length;
    const marks = tests.map(
      (test) => html`<i class="${this.toneOf(test)} ${test === chosen ? "chosen" : ""}"></i>`,
    );
    return html`<div class="tally"><p>${t("test-set-tally", { passed: count("accepted"), failed: count("refused"), left: count("") })}</p>
      <div class="marks" aria-hidden="true">${marks}</div></div>`;
  }

  private keep(progress: Progress): void {
    this.progress = progress;
    this.told = undefined;
    this.host.keep(progress);
    this.host.changed();
  }

  private choose(chosen: string): void {
    this.keep({ ...this.progress, chosen });
  }

  private goOn({ name, input }: SetTest): void {
    this.choose(name);
    this.copy(input, message("test-set-copied-input", { name }));
  }

  /** What is pasted next is the program's output, so its box takes the focus. */
  private async copy(text: string, copied: Message): Promise<void> {
    this.told = await copyAndTell(text, copied);
    this.box.value?.focus();
    this.host.changed();
  }

  private mark({ name }: SetTest, text: string): void {
    this.keep({ ...this.progress, outputs: { ...this.progress.outputs, [name]: text } });
  }

  private outputOf({ name }: SetTest): string {
    const text = this.progress.outputs?.[name];
    return typeof text === "string" ? text : "";
  }

  private markingOf(test: SetTest): Marking | undefined {
    const text = this.outputOf(test);
    if (text === "") return undefined;
    if (this.markings.get(test)?.text !== text) {
      const expected = wordsOf(test).map((word): Verdict => (/yes/i.test(word) ? "yes" : "no"));
      this.markings.set(test, { text, marking: markOutput(this.puzzle, text, expected) });
    }
    return this.markings.get(test)?.marking;
  }
}
