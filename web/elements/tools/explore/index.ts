// Layers: what else can be found out about the board, in words and drawn on it.

import { css, html, nothing } from "lit";
import { X } from "lucide";
import {
  explore,
  type LayerAnswer,
  type LayerInfo,
  layersOf,
  repeats,
} from "../../../engine/exploring.ts";
import { randomSeed } from "../../../engine/solving.ts";
import { message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { RANDOM_LAYERS } from "../../controls.ts";
import { button, iconButton, isTouch, type Markup } from "../../kit/parts.ts";
import { retry, taskState } from "../../panels/task-state.ts";
import { type LayerChoice, layerOf, showsAnswer } from "../../state/state.ts";
import { Task } from "../../work/task.ts";
import { showsRandomTiling } from "../diamond/offer.ts";
import type { Tool } from "../tool.ts";
import { pickGesture } from "./pick.ts";

const styles = css`
  .layer-name { display: flex; align-items: center; justify-content: space-between; margin: -6px -8px -8px 0; }
  .row.random { padding-left: 12px; border-left: 3px solid var(--line); }
  .layers { padding-bottom: 16px; }
  .digits {
    max-height: 120px; overflow-y: auto; font: 12px / 1.5 var(--mono); overflow-wrap: anywhere;
    -webkit-user-select: all; user-select: all;
  }
`;

export function start(context: Context): Tool {
  const layers = new Task<LayerInfo[]>({ changed: context.refresh, done: () => follow() });
  const search = new Task<LayerAnswer>({
    changed: context.refresh,
    done: (answer) => arrive(answer),
  });

  /** A person has asked for a random choice, which must not be what they were looking at. */
  let request: { seed: number; shown: LayerAnswer | undefined } | undefined;
  const seedAfter = (shown: LayerAnswer | undefined): number => {
    request = { seed: randomSeed(), shown };
    return request.seed;
  };

  /** The layer that is on, once it is known to exist. */
  const active = (): (LayerInfo & { choice: LayerChoice }) | undefined => {
    const choice = showsAnswer(context.state) ? layerOf(context.state.view) : undefined;
    const info = layers.value?.find(({ id }) => id === choice?.id);
    return choice && info && { ...info, choice };
  };
  const offered = (): LayerInfo[] => {
    const names = context.offeredLayers ?? (context.controls.has("explore") ? ["all"] : []);
    return (layers.value ?? []).filter(({ id }) => names.includes(id) || names.includes("all"));
  };
  const choose = (layer: LayerChoice | undefined): void =>
    context.dispatch({ type: "set-layer", layer });
  const amend = (change: Partial<LayerChoice>): void => {
    const choice = active()?.choice;
    if (choice) choose({ ...choice, ...change });
  };
  /** A layer that the page has fixed, with no button to bring it back, cannot be left. */
  const canLeave = (): boolean => offered().some(({ id }) => id === active()?.id);

  let lastOrigin = context.state.history.now.origin;
  /** A layer that takes the clicks would keep a person from correcting the next board that they open. */
  const endPickingWithItsBoard = (): void => {
    const { past, now } = context.state.history;
    const isAnother = now.origin !== lastOrigin && past.length > 0;
    lastOrigin = now.origin;
    const isPicking = search.value?.picksAfter && active()?.choice.picks.length === 0;
    if (isAnother && isPicking && canLeave()) queueMicrotask(() => choose(undefined));
  };

  const follow = (): void => {
    endPickingWithItsBoard();
    const { board } = context.state.history.now;
    const choice = active()?.choice;
    layers.follow([], () => layersOf(board.puzzle));
    if (!choice) search.clear();
    else
      search.follow([board, choice], (work, onDraft) =>
        explore(board, choice, { ...work, onDraft }),
      );
  };
  const act = ({ board }: NonNullable<LayerAnswer["action"]>): void => {
    amend(board ? { picks: [] } : { seed: seedAfter(search.value) });
    if (board) context.dispatch({ type: "edit", board });
  };
  const arrive = (answer: LayerAnswer): void => {
    const { action, summary } = answer;
    const asked = request?.seed === active()?.choice.seed ? request : undefined;
    request = undefined;
    if (asked && repeats(answer, asked.shown)) amend({ seed: seedAfter(asked.shown) });
    // An action with no label needs no button: picking the squares was the request.
    else if (action && !action.label) act(action);
    else if (active()?.wordsOnly) context.voice.say(summary);
  };
  const picking = pickGesture(context, (square) => {
    const picks = search.value?.picksAfter?.(square);
    if (picks) amend({ picks });
  });

  const answerWords = (): Markup => {
    const { summary, digits, action, isStopped } = search.value ?? {};
    const canAct = action && !isStopped && (!action.board || context.state.view.mode === "edit");
    return html`<div part="finding">${summary && html`<p>${say(summary)}</p>`}</div>
      ${digits && html`<p class="digits" tabindex="0">${digits}</p>`}
      ${canAct && action.label ? html`<div class="row">${button(say(action.label), () => act(action), { look: "primary" })}</div>` : nothing}
      ${isStopped && !search.isRunning ? retry(search, t("task-retry")) : nothing}${taskState(search, message("explore-panel-working"))}`;
  };
  const chip = ({ id, label, wordsOnly }: LayerInfo, pressed = id === active()?.id): Markup => {
    const toggle = (): void => {
      // Keeping the seed lets several layers show one random choice.
      const kept = search.value?.choice && active()?.choice.seed;
      choose(pressed ? undefined : { id, picks: [], seed: kept ?? seedAfter(undefined) });
      if (!pressed && !wordsOnly) context.showBoard();
    };
    return button(say(label), toggle, { look: "chip", pressed });
  };

  /** Unless the page has named its layers, those of random tilings wait behind one chip. */
  const chipRows = (all: LayerInfo[]): Markup => {
    const random = context.offeredLayers ? [] : all.filter(({ id }) => RANDOM_LAYERS.includes(id));
    const others = all.filter((layer) => !random.includes(layer));
    const isOn = showsRandomTiling(context);
    const opener =
      random[0] && chip({ ...random[0], label: message("explore-panel-random") }, isOn);
    return html`<div class="row">${others.map((layer) => chip(layer))}${opener}</div>
      ${opener && isOn ? html`<div class="row random">${random.map((layer) => chip(layer))}</div>` : nothing}`;
  };

  return {
    styles,
    follow,
    pause: () => search.pause(),
    display() {
      const layer = active();
      if (!layer || layer.wordsOnly) return undefined;
      const { drawing, summary, picksAfter } = search.value ?? {};
      const close = canLeave()
        ? iconButton(t("explore-panel-close", { layer: layer.label }), X, () => choose(undefined))
        : nothing;
      return {
        drawing: drawing ?? context.results.plain(context.state.history.now.board),
        summary,
        words: html`<div class="layer-name place">${say(layer.label)}${close}</div>${answerWords()}`,
        gesture: picksAfter && picking,
        caption: picksAfter && t("explore-panel-pick", { touch: isTouch(), canLeave: canLeave() }),
        isImminent: search.isImminent,
      };
    },
    panel() {
      if (!showsAnswer(context.state) || context.results.isWithheld) return nothing;
      const chips = offered();
      const body = html`${chips.length > 0 ? chipRows(chips) : nothing}
        ${active()?.wordsOnly ? answerWords() : nothing}${layers.error && taskState(layers, message("explore-panel-loading"))}`;
      const hasSection = context.offeredLayers === undefined && context.controls.has("explore");
      if (hasSection) return body;
      return chips.length > 0 || active()?.wordsOnly || layers.error
        ? html`<div class="stack layers">${body}</div>`
        : nothing;
    },
    escape() {
      if (!canLeave()) return false;
      choose(undefined);
      return true;
    },
  };
}
