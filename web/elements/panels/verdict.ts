// The verdict, then its reason, then the figures.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { Check, CircleHelp, Eye, RefreshCw, X } from "lucide";
import type { Explanation, Reason } from "../../engine/solving.ts";
import { message, say, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { button, icon, type Markup, problem, withMentions } from "../kit/parts.ts";
import { showsAnswer } from "../state/state.ts";
import { retry, taskState } from "./task-state.ts";

const ICONS = { yes: Check, no: X, found: RefreshCw, unknown: CircleHelp };

/** A sentence, with each phrase that stands for something tied to it on the board. */
export function sentence(context: Context, { summary, tones }: Reason): unknown[] {
  const light = (subject?: string) => (): void =>
    context.point(subject ? { subject, inSentence: true } : undefined);
  return withMentions(summary, (phrase, subject) => {
    const lit = context.pointed?.subject === subject ? " lit" : "";
    return html`<span class="mention tone-${tones[subject]}${lit}"
      @pointerenter=${light(subject)} @pointerleave=${light()}>${phrase}</span>`;
  });
}

function headline({ puzzle, controls, state, results }: Context, answer: Explanation): Markup {
  const { verdict, report } = answer;
  const tone = verdict === "no" && puzzle.noIsADiscovery ? "found" : verdict;
  const isForJudge =
    controls.has("text") &&
    results.goal !== "route" &&
    state.history.now.origin.source?.isJudgeInput;
  const judgeWord = html`<span class="judge" title=${t("verdict-panel-judge-about")}>${t("verdict-panel-judge")} <code>${report.answer}</code></span>`;
  return html`<p class="headline ${tone}"><span class="emblem">${icon(ICONS[tone])}</span>
    <strong>${say(answer.headline)}</strong>
    ${verdict !== "unknown" && isForJudge ? judgeWord : nothing}</p>`;
}

function answerWords(context: Context): Markup {
  const { answer, verdict, onward } = context.results;
  const pending =
    verdict.isSlow || onward.isSlow
      ? html`<p class="headline pending">${t("verdict-panel-pending")}</p>`
      : nothing;
  const reason = answer && html`<p class="reason" part="reason">${sentence(context, answer)}</p>`;
  return html`${answer ? headline(context, answer) : pending}${context.display.words ?? reason}`;
}

export function unknownAlgorithm({ puzzle, state: { view } }: Context): Markup {
  if (view.shows !== "walkthrough" || puzzle.algorithms.some(({ id }) => id === view.algorithm))
    return nothing;
  return problem(t("verdict-panel-no-walkthrough", { puzzle: puzzle.title, name: view.algorithm }));
}

export function verdictPanel(context: Context): unknown {
  const { state, controls, results, display } = context;
  const { view } = state;
  if (view.shows === "walkthrough") return html`${unknownAlgorithm(context)}${display.words}`;
  const { verdict, onward } = results;
  const search = html`${onward.isRunning ? taskState(onward, message("verdict-panel-searching")) : taskState(verdict, message("verdict-panel-searching"))}
    ${verdict.value?.verdict === "unknown" ? retry(verdict, t("verdict-panel-again")) : nothing}`;
  if (showsAnswer(state)) {
    return html`<div class="verdict" part="verdict" role="status">${answerWords(context)}</div>${search}`;
  }
  const show = button(t("verdict-panel-reveal"), () => context.dispatch({ type: "reveal" }), {
    icon: Eye,
  });
  return html`${view.shows === "board" && controls.has("answer") ? html`<div class="row">${show}</div>` : nothing}${search}`;
}

export function figuresPanel({ results: { answer }, display }: Context): Markup {
  if (display.drawing !== answer?.drawing) return nothing;
  const figures = answer.figures.map(
    ([name, value]) =>
      html`<div><dt>${say(name)}</dt><dd>${t("verdict-panel-figure", { value })}</dd></div>`,
  );
  return html`${figures.length > 0 ? html`<dl class="figures">${figures}</dl>` : nothing}
    <p class="unseen">${guard([answer], () => say(answer.inWords()))}</p>`;
}
