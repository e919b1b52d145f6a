// A file's boards with every answer, held against the output of the person's own program.

import { css, html, nothing } from "lit";
import { ChevronLeft, ChevronRight, Copy, X } from "lucide";
import type { Board } from "../../../engine/board.ts";
import { grouped } from "../../../puzzles/words.ts";
import type { Context } from "../../context.ts";
import { copyResult, copyText } from "../../kit/clipboard.ts";
import { button, iconButton, type Markup, section } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import { showsAnswer } from "../../state/state.ts";
import { memo } from "../../work/memo.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";
import { type Answers, answerAll, isOpen, outputOf } from "./answers.ts";
import { compare, type Fault } from "./compare.ts";

const PAGE = 200;
const LONGEST_QUOTE = 24;

const styles = css`
  .answers { grid-template-columns: repeat(auto-fill, minmax(calc(70 * var(--px)), 1fr)); }
  .answers.wide { grid-template-columns: repeat(auto-fill, minmax(calc(136 * var(--px)), 1fr)); }
  .answers button { overflow: hidden; color: var(--tone); }
  .answers .differs { box-shadow: inset 0 0 0 2px var(--no); font-weight: 700; }
  .row.place { gap: 0; margin-block: -10px -8px; }
  .comparison { font-size: calc(14 * var(--px)); }
`;

export function start(context: Context): Tool {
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

  const theirOutput = (): string => context.state.output ?? "";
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
    const { faults, remarks } = compare(output, answers);
    const area = ({ place }: Fault): number => answered?.[place]?.base.length ?? 0;
    // The smallest is the easiest to follow by hand.
    faults.sort((one, other) => area(one) - area(other));
    return { faults, remarks, places: new Set(faults.map(({ place }) => place)) };
  });
  const compared = (): ReturnType<typeof comparison> | undefined =>
    theirOutput().trim() !== "" && showsAnswer(context.state)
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

  const boardButton = (place: number, remark = ""): Markup => {
    const { verdict = "unknown", answer = "…" } =
      (showsAnswer(context.state) && answers[place]) || {};
    const differs = !remark && compared()?.places.has(place);
    const tone = verdict === "no" && context.puzzle.noIsADiscovery ? "found" : verdict;
    const show = (): void => {
      pick(place);
      context.showBoard();
    };
    return html`<li><button type="button" class="${tone}${differs ? " differs" : ""}" @click=${show}
      title=${differs ? "Your output differs here" : nothing} aria-current=${current() === place ? "true" : nothing}
      ><span>${place + 1}</span> ${answer === "Unknown" ? "?" : answer}${remark}</button></li>`;
  };
  const onPage = (list: keyof typeof pages, total: number): number[] => {
    const first = pages[list] * PAGE;
    return Array.from({ length: Math.min(PAGE, total - first) }, (_, offset) => first + offset);
  };
  const pager = (list: keyof typeof pages, total: number, what: string): Markup => {
    const turn = (by: number) => (): void => {
      pages[list] += by;
      context.refresh();
    };
    if (total <= PAGE) return nothing;
    return html`${iconButton(`Earlier ${what}`, ChevronLeft, turn(-1), pages[list] === 0)}
      ${iconButton(`Later ${what}`, ChevronRight, turn(1), (pages[list] + 1) * PAGE >= total)}`;
  };

  const differences = (): Markup => {
    const { faults = [], remarks = [] } = compared() ?? {};
    const isKeptBack = theirOutput().trim() !== "" && !showsAnswer(context.state);
    const words = isKeptBack
      ? "Comparing would give the answers away. Show the answer to compare."
      : remarks.join(" ");
    const items = onPage("differing", faults.length).map((index) => {
      const { place = 0, theirs = "" } = faults[index] ?? {};
      return boardButton(place, `, yours ${theirs.slice(0, LONGEST_QUOTE)}`);
    });
    return html`<textarea rows="2" aria-label="Your program’s output" spellcheck="false"
        placeholder="Paste your program’s output to compare." .value=${theirOutput()}
        @input=${({ target }: Event) => setOutput((target as HTMLTextAreaElement).value)}></textarea>
      <p class="comparison" role="status">${words}</p>
      ${items.length > 0 ? html`<ul class="answers wide">${items}</ul>` : nothing}
      ${faults.length > PAGE ? html`<div class="row">${pager("differing", faults.length, "differences")}</div>` : nothing}`;
  };

  const list = (total: number): Markup => {
    const copy = async (): Promise<void> =>
      context.voice.tell(copyResult(await copyText(outputOf(answers)), "the judge’s output"));
    const isStopped = task.wasStopped && answers.some(isOpen);
    return html`<ul class="answers" part="answers">${onPage("all", total).map((place) => boardButton(place))}</ul>
      ${taskState(task, "Answering")}
      <div class="row">
        ${button("Copy the output", copy, { icon: Copy, disabled: task.isRunning || !showsAnswer(context.state) })}
        ${isStopped ? button("Answer the rest", () => task.again()) : nothing}
        <span class="spacer"></span>${pager("all", total, "boards")}
        ${iconButton("Close the list", X, () => context.dispatch({ type: "close-file" }))}</div>`;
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
    },
    pause: () => task.pause(),
    take: (incoming) => setOutput("text" in incoming ? incoming.text : undefined),
    lead() {
      const [place, total] = [current(), answers.length];
      if (place === undefined) return nothing;
      return html`<div class="row place">Board ${grouped(place + 1)} of ${grouped(total)}<span class="spacer"></span>
        ${iconButton("Previous board", ChevronLeft, () => pick(place - 1), place === 0)}
        ${iconButton("Next board", ChevronRight, () => pick(place + 1), place === total - 1)}</div>`;
    },
    panel() {
      if (context.state.file) return html`${list(answers.length)}${differences()}`;
      if (!answered) return nothing;
      const close = button("Close", () => setOutput(undefined));
      return section(
        "Your program’s output",
        html`${differences()}<div class="row">${close}</div>`,
        true,
      );
    },
  };
}
