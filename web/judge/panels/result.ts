// A test's progress and its result: the verdict, then the reason, then the board and the texts.

import { html, nothing } from "lit";
import { Check, CircleHelp, type IconNode, Lightbulb, Square, X } from "lucide";
import type { FailingInput, HuntTally } from "#wasm";
import { button, group, icon, type Markup } from "../../elements/kit/parts.ts";
import { sayError } from "../../engine/errors.ts";
import { type Message, message, say, t } from "../../words/index.ts";
import type { Language, Outcome, Progress, Result, Tested } from "../interface.ts";
import { languageOfCode } from "../recognise.ts";
import { blamedLine, judgedOf } from "../result.ts";
import { textBox } from "./texts.ts";

export interface ResultActions {
  board(text: string): unknown;
  goTo(line: number): void;
  runAs(language: Language): void;
  copy(text: string): void;
}

/** Past this many boards, only one with a wrong answer is drawn. */
const MOST_BOARDS_DRAWN = 3;
const BARE_LONG = /(?<!long\s+)\blong\b(?!\s+(long|double))/;

function headline(tone: string, shape: IconNode, title: string, reason: string): Markup {
  return html`<div class="verdict ${tone}" part="verdict">
    <p class="headline"><span class="emblem">${icon(shape)}</span><strong>${title}</strong></p>
    <p part="reason">${reason}</p></div>`;
}

function outcomeHeadline(outcome: Outcome, reason: string): Markup {
  const [tone, shape] =
    outcome === "passed"
      ? ["yes", Check]
      : outcome === "browser-limit"
        ? ["unknown", CircleHelp]
        : ["no", X];
  return headline(tone, shape, t("program-outcome", { outcome }), reason);
}

function inputsIn({ earlier, smallest, random, extreme }: HuntTally): number {
  return earlier + smallest + random + extreme;
}

function figures(tally: HuntTally): Markup {
  const figure = (name: string, count: number): Markup =>
    count > 0
      ? html`<div><dt>${name}</dt><dd>${t("program-count", { count })}</dd></div>`
      : nothing;
  return html`<dl class="figures">
    ${figure(t("program-tally-earlier"), tally.earlier)}${figure(t("program-tally-smallest"), tally.smallest)}
    ${figure(t("program-tally-random"), tally.random)}${figure(t("program-tally-extreme"), tally.extreme)}</dl>`;
}

export function progressPanel({ doing, fraction, tally }: Progress): Markup {
  return html`<div class="progress"><label>
    ${tally ? t("program-progress", { doing, passed: inputsIn(tally) }) : say(doing)}
    <progress value=${fraction ?? nothing}></progress></label></div>`;
}

function reasonFor(
  { outcome, run, boards, wrong, why, expected }: FailingInput,
  judgeSeconds: number,
): Message {
  const { ending, cause } = run;
  if (outcome === "wrong-answer") {
    const wordIn = (text: string): string => text.trim().split(/\s+/)[wrong ?? 0] ?? "";
    const [right, got] = [wordIn(expected), wordIn(run.output)];
    if (boards.length === 1) return message("program-wrong", { right, got });
    return message("program-wrong-board", {
      number: (wrong ?? 0) + 1,
      boards: boards.length,
      right,
      got,
    });
  }
  if (outcome === "unreadable") return why ?? message("program-flood");
  if (outcome === "time-out") return message("program-time-out", { seconds: judgeSeconds });
  if (outcome === "crash") {
    if (cause === "memory") return message("program-crash-memory");
    if (ending === "overflowed") return message("program-crash-stack");
    return /^-?\d+$/.test(cause)
      ? message("program-crash-status", { status: cause })
      : message("program-crash");
  }
  if (ending === "overflowed") return message("program-limit-stack");
  if (ending === "timed-out")
    return message("program-limit-time", { seconds: Math.round(run.ms / 1000), judgeSeconds });
  return message("program-limit-lacks", { lacks: cause });
}

function note(text: string): Markup {
  return html`<div class="note" part="guess">${icon(Lightbulb)}<p>${text}</p></div>`;
}

function errorsBox(errors: string, title: string, actions: ResultActions): Markup {
  if (errors.trim() === "") return nothing;
  const line = blamedLine(errors);
  return html`<div class="errors" part="errors">${textBox(title, errors)}
    ${line ? button(t("program-go-to-line", { line: `${line}` }), () => actions.goTo(line), { look: "chip" }) : nothing}</div>`;
}

function failurePanel(
  { failing, tally, judgeSeconds }: Result & { is: "failed" },
  { language, code }: Tested,
  actions: ResultActions,
): Markup {
  const { outcome, input, expected, run, boards, guess, firstLength } = failing;
  const wrong = failing.wrong ?? undefined;
  const isLimit = outcome === "browser-limit";
  const words = expected.split("\n");
  const drawn = boards.map((board, place) => {
    if (boards.length > MOST_BOARDS_DRAWN && place !== wrong) return nothing;
    const word = words[place] ?? "";
    const title =
      boards.length === 1
        ? t("program-why", { word })
        : t("program-why-board", { number: place + 1, word });
    return group(title, actions.board(board));
  });
  const marked = boards.length > 1 ? wrong : undefined;
  const hasBareLong = language === "cpp" && !isLimit && !guess && BARE_LONG.test(code);
  const history = [
    isLimit && t("program-limit-others", { passed: inputsIn(tally), setAside: tally.setAside }),
    failing.isEarlier && t("program-failed-before"),
    !failing.isEarlier &&
      !isLimit &&
      tally.earlier > 0 &&
      t("program-earlier-pass", { count: tally.earlier }),
    input.length < firstLength && t("program-shrunk", { from: firstLength, to: input.length }),
  ];
  return html`${outcomeHeadline(outcome, say(reasonFor(failing, judgeSeconds)))}
    ${guess ? note(t("program-guess", { guess })) : nothing}
    ${failing.isErratic ? note(t("program-erratic")) : nothing}
    ${hasBareLong ? note(t("program-short-long")) : nothing}
    ${errorsBox(run.errors, t("program-errors"), actions)}
    <div class="texts">
      ${textBox(t("program-input"), input, { copy: () => actions.copy(input) })}
      ${textBox(t("program-expected"), expected, { tone: "right", marked })}
      ${textBox(t("program-got"), run.output, { tone: isLimit ? undefined : "wrong", marked })}</div>
    ${run.ending === "unsupported" ? nothing : drawn}
    <p class="aside">${history.filter(Boolean).join(" ")}</p>`;
}

export function resultPanel(tested: Tested, actions: ResultActions): Markup {
  const { result, language, code } = tested;
  if (result.is === "failed") return failurePanel(result, tested, actions);
  if (result.is === "stopped") {
    const passed = result.tally ? inputsIn(result.tally) : 0;
    return headline(
      "unknown",
      Square,
      t("program-stopped"),
      t("program-stopped-after", { passed }),
    );
  }
  const { outcome } = judgedOf(result);
  if (result.is === "unable")
    return headline("unknown", CircleHelp, t("program-unable"), sayError(result.error));
  if (result.is === "passed") {
    const { tally, judgeSeconds } = result;
    return html`${outcomeHeadline(outcome, t("program-passed", { inputs: inputsIn(tally) }))}${figures(tally)}
      <p class="aside">${t("program-slowest", { ms: Math.ceil(tally.slowestMs), judgeSeconds })}</p>`;
  }
  const { errors, lacks } = result;
  const other = languageOfCode(code) ?? language;
  const reason = lacks
    ? t("program-limit-lacks", { lacks })
    : other === language
      ? t("program-not-compiled")
      : t("program-other-language", { language: other });
  const runAs = button(t("program-run-as", { language: other }), () => actions.runAs(other), {
    look: "primary",
  });
  return html`${outcomeHeadline(outcome, reason)}
    ${other === language ? nothing : html`<div class="row">${runAs}</div>`}
    ${errorsBox(errors, t("program-compiler-errors"), actions)}`;
}
