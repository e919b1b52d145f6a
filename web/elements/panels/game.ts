// How the game stands, with hints and the ways to end it.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Eye, Lightbulb, Trophy, Undo2 } from "lucide";
import type { Advice } from "../../engine/playing.ts";
import { type Message, message, say, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { claim, playTo, restart, tryMoves } from "../game.ts";
import { button, icon, type Markup } from "../kit/parts.ts";
import { taskState } from "./task-state.ts";

function headline(words: string, isWin = false): Markup {
  return html`<p class=${isWin ? "headline yes won" : "headline"}>
    ${isWin ? html`<span class="emblem">${icon(Trophy)}</span>` : nothing}<strong>${words}</strong></p>`;
}

function takeBackButton(context: Context, { after = [] }: Advice): Markup {
  const { moves } = context.state.history.now;
  const count = moves.length - after.length;
  const areLatest = JSON.stringify(after) === JSON.stringify(moves.slice(0, after.length));
  const { lift, turns } = context.puzzle.playing;
  const label = (!areLatest && lift?.(count)) || turns.takeBack(count);
  return button(say(label), () => playTo(context, after, message("game-panel-taken-back")), {
    icon: Undo2,
    look: "primary",
    once: true,
  });
}

/** One button asks for each stage in turn and then acts on it, so that the keyboard stays put. */
function hintButton(context: Context): Markup {
  const { results, state } = context;
  const { hintStages } = results;
  const { turns } = context.puzzle.playing;
  const advice = results.hint.value;
  const { next, outlook, stages, after = [] } = advice ?? {};
  const style = { look: "primary", once: true } as const;
  if (advice && outlook === "take-back") return takeBackButton(context, advice);
  if (next && hintStages === stages?.length) {
    return button(say(turns.make), () => tryMoves(context, after), {
      icon: Lightbulb,
      ...style,
    });
  }
  if (outlook === "impossible") {
    if (context.puzzle.playing.claim.needsReason)
      return button(t("claim-prove"), () => claim(context), style);
    return button(t("game-panel-show-why"), () => context.dispatch({ type: "reveal" }), {
      icon: Eye,
      ...style,
    });
  }
  const hint = message("game-panel-hint");
  const label = say(
    [hint, message("game-panel-where"), turns.which][next ? hintStages : 0] ?? hint,
  );
  return button(label, () => results.askForHint(state.history.now), { icon: Lightbulb, ...style });
}

interface Parts {
  /** `is-over` has no sentence of its own, as the verdict follows. */
  phase: "is-on" | "is-won" | "is-over";
  headline: Markup;
  news?: Markup;
  actions?: Markup;
  aside?: Markup;
}

function whilePlaying(context: Context): Parts {
  const { puzzle, state, controls, results } = context;
  const { board, moves } = state.history.now;
  const { won, stuck: hasNoMove } = results.standing(board, moves);
  const { news: toolNews } = context.display;
  const { turns } = puzzle.playing;
  const stuck = hasNoMove && !toolNews;
  const hasBegun = moves.length > 0;
  const says = (words: Message): Markup =>
    html`<p class="news">${say(toolNews ?? results.news.get(moves) ?? words)}</p>`;
  if (won) {
    const again = hasBegun ? button(t("game-panel-again"), () => restart(context)) : nothing;
    return {
      phase: "is-won",
      headline: headline(hasBegun ? t("game-panel-won") : t("game-panel-won-already"), true),
      news: says(hasBegun ? turns.wonIn(moves.length) : message("game-panel-nothing-to-do")),
      actions: html`<slot name="won"></slot>${again}`,
    };
  }
  const advice = results.hint.value?.stages[results.hintStages - 1];
  const objection = results.objection.value;
  const isLost = objection?.outlook === "take-back";
  const isUndecided = (results.verdict.value?.verdict ?? "unknown") === "unknown";
  const stuckWords = hasBegun ? turns.noneLeft : turns.noneAtAll;
  const reveal = button(t("verdict-panel-reveal"), () => context.dispatch({ type: "reveal" }), {
    look: "plain",
  });
  const help = controls.has("hints") ? hintButton(context) : nothing;
  const whileOn: Parts = {
    phase: "is-on",
    headline: headline(
      stuck ? (hasBegun ? t("game-panel-stuck") : say(turns.none)) : say(turns.yours),
    ),
    news: advice
      ? html`<p class="news hint" part="hint">${say(advice)}</p>`
      : says(stuck ? stuckWords : puzzle.playing.goal),
    actions: html`${isLost ? takeBackButton(context, objection) : help}
      ${button(say(puzzle.playing.claim.label), () => claim(context), { disabled: isUndecided, part: "claim" })}`,
    aside: controls.has("answer") ? reveal : nothing,
  };
  if (!objection) return whileOn;
  const news = html`<p class="news">${t("claim-objection", { outlook: objection.outlook })}</p>`;
  return { ...whileOn, headline: headline(t("claim-not-so")), news };
}

function whileAnswerShows(context: Context): Parts {
  const { state, results } = context;
  const { view, history } = state;
  const hasBegun = history.now.moves.length > 0;
  const back = button(t("game-panel-back"), () => context.dispatch({ type: "conceal" }), {
    look: "plain",
  });
  if (view.shows === "claim") {
    const actions = html`<slot name="won"></slot>`;
    const news = html`<p class="news">${say(context.puzzle.playing.claim.confirmation)}</p>`;
    return {
      phase: "is-won",
      headline: headline(t("game-panel-claim-right"), true),
      news,
      actions,
      aside: back,
    };
  }
  const isWinnable =
    results.answer && results.answer.verdict !== context.puzzle.playing.claim.verdict;
  const startsOver =
    hasBegun && isWinnable && results.answer?.verdict !== "unknown" && !results.onward.value;
  const news = startsOver
    ? html`<p class="news place">${say(context.puzzle.playing.turns.fromStart)}</p>`
    : nothing;
  return { phase: "is-over", headline: headline(t("game-panel-answer")), news, aside: back };
}

export function gamePanel(context: Context): unknown {
  const { view } = context.state;
  if (view.mode !== "play") return nothing;
  const { game } = context.display;
  if (game) return game();
  const parts = view.shows === "game" ? whilePlaying(context) : whileAnswerShows(context);
  // Without a key Lit would reuse the aside's button, focus and all, so that a second Enter on
  // the way back to the game would show the answer again.
  return html`<div class="game ${parts.phase}">
      <div class="standing" part="game" role="status">${parts.headline}${parts.news}</div>
      ${parts.actions && html`<div class="actions">${parts.actions}</div>`}
      ${parts.aside && keyed(parts.phase, html`<div class="aside">${parts.aside}</div>`)}
    </div>${taskState(context.results.hint, message("game-panel-hinting"))}
    ${taskState(context.results.objection, message("verdict-panel-searching"))}`;
}
