// A file's boards with every answer, held against the output of the person's own program.

import { css, html, nothing } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { ChevronLeft, ChevronRight, Copy, X } from "lucide";
import type { Difference } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import { loadTools } from "../../../engine/cores.ts";
import { markOutput } from "../../../engine/judging.ts";
import { type Message, message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { copyAndTell } from "../../kit/clipboard.ts";
import { button, iconButton, type Markup, section } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import { showsAnswer } from "../../state/state.ts";
import { memo } from "../../work/memo.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";
import { type Answers, answerAll, isOpen, outputOf } from "./answers.ts";

const PAGE = 200;

const styles = css`
  /* Room for the sentence and the first differences, which arrive after it is scrolled to. */
  .comparison { scroll-margin-bottom: 140px; }
  .answers { grid-template-columns: repeat(auto-fill, minmax(calc(70 * var(--px)), 1fr)); }
  .answers.wide { grid-template-columns: repeat(auto-fill, minmax(calc(136 * var(--px)), 1fr)); }
  .answers button { overflow: hidden; color: var(--tone); }
  .answers button.differs { color: var(--no); box-shadow: inset 0 0 0 2px var(--no); font-weight: 700; }
  .row.place { gap: 0; margin-block: -10px -8px; }
  .comparison { font-size: calc(14 * var(--px)); }
  .comparison.accepted { color: var(--yes); }
  .comparison.refused { color: var(--no); }
`;

export function start(context: Context): Tool {
  const result = createRef();
  let pages = { all: 0, differing: 0 };
  let answers: Answers = [];
  let answered: readonly Board[] | undefined;
  /** Counts the times that `answers` has grown, since it is filled in place. */
  let revision = 0;
  const changed = (): void => {
    revision++;
    context.refresh();
  };
  const task = new Task<void>({ changed });
  /** The marking is in the full core, which is fetched only once there is output to mark. */
  const marker = new Task<boolean>({ changed });

  const theirOutput = (): string => context.state.output ?? "";
  const hasOutput = (): boolean => theirOutput().trim() !== "";
  const setOutput = (output: string | undefined): void => {
    pages.differing = 0;
    context.dispatch({ type: "set-output", output });
  };
  /** With no file, output is compared with the one board. */
  const single = memo((board: Board) => [board]);
  const boards = (): readonly Board[] | undefined => {
    const { file, history, output } = context.state;
    return file?.boards ?? (output === undefined ? undefined : single(history.now.board));
  };
  const comparison = memo((output: string, _revision: number) => {
    const verdicts = answers.map((answer) => answer?.verdict ?? "unknown");
    const marking = markOutput(context.puzzle.kind, output, verdicts);
    const area = ({ place }: Difference): number => answered?.[place]?.base.length ?? 0;
    // The smallest board is the easiest to follow by hand.
    marking.differences.sort((one, other) => area(one) - area(other));
    return { ...marking, places: new Set(marking.differences.map(({ place }) => place)) };
  });
  const compared = (): ReturnType<typeof comparison> | undefined =>
    hasOutput() && marker.value && showsAnswer(context.state)
      ? comparison(theirOutput(), revision)
      : undefined;

  const current = (): number | undefined => {
    const { file, history } = context.state;
    return file && history.now.origin.source === file ? history.now.place : undefined;
  };
  const pick = (place: number): void => {
    pages.all = Math.floor(place / PAGE);
    context.dispatch({ type: "pick", place });
  };

  const boardButton = (place: number, printed?: string): Markup => {
    const { verdict = "unknown", answer = "…" } =
      (showsAnswer(context.state) && answers[place]) || {};
    const differs = compared()?.places.has(place);
    const word = answer === "Unknown" ? "?" : answer;
    const tone = verdict === "no" && context.puzzle.noIsADiscovery ? "found" : verdict;
    const show = (): void => {
      pick(place);
      context.showBoard();
    };
    return html`<li><button type="button" class="${tone}${differs ? " differs" : ""}" @click=${show}
      title=${differs ? t("batch-differs-here") : nothing} aria-current=${current() === place ? "true" : nothing}
      ><span>${place + 1}</span> ${printed === undefined ? word : t("batch-difference", { word, printed })}</button></li>`;
  };
  const onPage = (list: keyof typeof pages, total: number): number[] => {
    const first = pages[list] * PAGE;
    return Array.from({ length: Math.min(PAGE, total - first) }, (_, offset) => first + offset);
  };
  const pager = (list: keyof typeof pages, total: number): Markup => {
    const turn = (by: number) => (): void => {
      pages[list] += by;
      context.refresh();
    };
    if (total <= PAGE) return nothing;
    return html`${iconButton(t("batch-earlier", { list }), ChevronLeft, turn(-1), pages[list] === 0)}
      ${iconButton(t("batch-later", { list }), ChevronRight, turn(1), (pages[list] + 1) * PAGE >= total)}`;
  };

  const differences = (): Markup => {
    const {
      differences: wrong = [],
      remarks = [],
      formatFaults = [],
      isAccepted,
    } = compared() ?? {};
    const isKeptBack = hasOutput() && !showsAnswer(context.state);
    const sentences: Message[] = isKeptBack
      ? [message("batch-kept-back")]
      : [...remarks, ...formatFaults];
    const tone = isAccepted ? "accepted" : wrong.length + formatFaults.length > 0 ? "refused" : "";
    const items = onPage("differing", wrong.length).map((index) => {
      const { place = 0, printed } = wrong[index] ?? {};
      return boardButton(place, printed);
    });
    return html`<textarea rows="2" aria-label=${t("batch-output")} spellcheck="false"
        placeholder=${t("batch-paste-output")} .value=${theirOutput()}
        @input=${({ target }: Event) => setOutput((target as HTMLTextAreaElement).value)}></textarea>
      ${taskState(marker, message("batch-comparing"))}
      <p class="comparison ${tone}" ${ref(result)} role="status">${sentences.map((sentence) => `${say(sentence)} `)}</p>
      ${items.length > 0 ? html`<ul class="answers wide">${items}</ul>` : nothing}
      ${wrong.length > PAGE ? html`<div class="row">${pager("differing", wrong.length)}</div>` : nothing}`;
  };

  const list = (total: number): Markup => {
    const copy = async (): Promise<void> =>
      context.voice.tell(await copyAndTell(outputOf(answers), message("batch-copied")));
    const isStopped = task.wasStopped && answers.some(isOpen);
    return html`<ul class="answers" part="answers">${onPage("all", total).map((place) => boardButton(place))}</ul>
      ${taskState(task, message("batch-answering"))}
      <div class="row">
        ${button(t("batch-copy"), copy, { icon: Copy, disabled: task.isRunning || !showsAnswer(context.state) })}
        ${isStopped ? button(t("batch-answer-rest"), () => task.again()) : nothing}
        <span class="spacer"></span>${pager("all", total)}
        ${iconButton(t("batch-close-list"), X, () => context.dispatch({ type: "close-file" }))}</div>`;
  };

  return {
    styles,
    follow() {
      const wanted = boards();
      if (wanted !== answered) {
        answered = wanted;
        answers = wanted?.map(() => undefined) ?? [];
        pages = { all: Math.floor((current() ?? 0) / PAGE), differing: 0 };
        revision++;
      }
      task.follow(wanted && [wanted], (work) => answerAll(wanted ?? [], answers, work, changed));
      if (hasOutput()) marker.follow([], () => loadTools().then(() => true));
    },
    pause: () => task.pause(),
    async take(incoming) {
      setOutput("text" in incoming ? incoming.text : undefined);
      await new Promise(requestAnimationFrame);
      result.value?.scrollIntoView({ block: "nearest" });
    },
    lead() {
      const [place, total] = [current(), answers.length];
      if (place === undefined) return nothing;
      return html`<div class="row place">${t("batch-board-of", { number: place + 1, total })}<span class="spacer"></span>
        ${iconButton(t("batch-previous"), ChevronLeft, () => pick(place - 1), place === 0)}
        ${iconButton(t("batch-next"), ChevronRight, () => pick(place + 1), place === total - 1)}</div>`;
    },
    panel() {
      if (context.state.file) return html`${list(answers.length)}${differences()}`;
      if (!answered) return nothing;
      const close = button(t("batch-close"), () => setOutput(undefined));
      return section(
        t("batch-output"),
        html`${differences()}<div class="row">${close}</div>`,
        true,
      );
    },
  };
}
