// The reason in words, the flings to try, a corner's cases, and a small proof as a tree.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { Download, Undo2, X } from "lucide";
import type { CornerAttempt, Move } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import type { Drawing } from "../../../engine/drawing.ts";
import { reasonOf } from "../../../engine/solving.ts";
import {
  type LostGame,
  type ProofBranch,
  type Rebuttal,
  rebuttalDrawing,
} from "../../../engine/why-not.ts";
import { snapshot } from "../../../surface/snapshot.ts";
import { type Message, message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, group, iconButton, type Markup } from "../../kit/parts.ts";
import { sentence } from "../../panels/verdict.ts";

/** In the canvas's own pixels, which is twice as many as it is shown with. */
const SMALL_BOARD_SIDE = 200;

/** The lost position, the flings tried from it so far, and why they lose too. */
export interface Inquiry {
  board: Board;
  lost: LostGame;
  tried: readonly Move[];
  /** The moves that were played, and then those tried. */
  game: { board: Board; moves: readonly Move[] };
  rebuttal: Rebuttal;
  /** If the reason is a stuck corner: the attempt to clear it. */
  corner?: CornerAttempt & { chosen: readonly number[] };
  drawing: Drawing;
}

export interface Actions {
  close(): void;
  goTo(tried: readonly Move[]): void;
  choose(choices: readonly number[]): void;
  fling(move: Move): void;
  save(inquiry: Inquiry): void;
}

export function heading(context: Context, close: () => void, back: Markup = nothing): Markup {
  const title =
    context.state.view.shows === "game" ? t("why-not-panel-title-game") : t("why-not-panel-ask");
  return html`<div class="why-not-heading place"><span>${title}</span>${back}${iconButton(t("why-not-panel-close"), X, close)}</div>`;
}

function inTurn(flings: Message[]): Message {
  return flings.reduce((first, next) => message("why-not-panel-then", { first, next }));
}

export function inquiryWords(
  context: Context,
  { lost, tried, rebuttal, corner }: Inquiry,
  { close, goTo, choose }: Actions,
): Markup {
  const chosen = corner?.chosen ?? [];
  const stepBack = (): void =>
    chosen.length > 0 ? choose(chosen.slice(0, -1)) : goTo(tried.slice(0, -1));
  const back = button(t("why-not-panel-back"), stepBack, {
    icon: Undo2,
    look: "plain",
    disabled: tried.length + chosen.length === 0,
  });
  if (corner && chosen.length > 0) {
    return html`${heading(context, close, back)}
      <p class="reason" part="reason">${sentence(context, reasonOf({ ...rebuttal, summary: corner.summary }))}</p>`;
  }
  const opening =
    tried.length > 0
      ? message("why-not-panel-after", { flings: inTurn(rebuttal.line) })
      : lost.opening;
  return html`${heading(context, close, back)}
    <p class="reason why-not-reason" part="reason"><strong>${say(opening)}</strong> ${sentence(context, reasonOf(rebuttal))}</p>`;
}

export function inquiryDetail(context: Context, inquiry: Inquiry, actions: Actions): Markup {
  return html`<div class="why-not">${inquiry.corner ? cornerChoices(inquiry.corner, actions) : flings(inquiry, actions)}${cases(context, inquiry)}${tree(context, inquiry, actions)}</div>`;
}

function flings({ rebuttal }: Inquiry, actions: Actions): Markup {
  if (rebuttal.flings.length === 0) return nothing;
  return html`<ul class="trials" aria-label=${t("why-not-panel-flings")}>${rebuttal.flings.map(
    ({ fling, name, outcome }) =>
      html`<li><button type="button" data-once @click=${() => actions.fling(fling)}><b>${say(name)}</b> <span>${say(outcome)}</span></button></li>`,
  )}</ul>`;
}

function cornerChoices(
  { choices, chosen }: NonNullable<Inquiry["corner"]>,
  { choose }: Actions,
): Markup {
  if (choices.length === 0) return nothing;
  const items = choices.map(
    (name, index) =>
      html`<li><button type="button" data-once @click=${() => choose([...chosen, index])}>${say(name)}</button></li>`,
  );
  return group(t("why-not-panel-corner"), html`<ul class="trials wide">${items}</ul>`);
}

function smallBoard(
  { palette }: Context,
  { board, lost }: Inquiry,
  tried: readonly Move[],
  cornerCase?: number,
): unknown {
  const painted = (): HTMLCanvasElement => {
    const drawing = rebuttalDrawing(board, lost, tried, cornerCase);
    return snapshot({ drawing, position: 1 }, { longestSide: SMALL_BOARD_SIDE, palette });
  };
  return guard([lost, tried, cornerCase, palette], painted);
}

function cases(context: Context, inquiry: Inquiry): Markup {
  const count = inquiry.rebuttal.cases;
  if (count < 2) return nothing;
  const boards = Array.from({ length: count }, (_, index) =>
    smallBoard(context, inquiry, inquiry.tried, index),
  );
  return html`<p class="place">${t("why-not-panel-cases", { count, hasCrosses: inquiry.rebuttal.hasCrosses })}</p>
    <div class="cases" role="img" aria-label=${t("why-not-panel-cases-name", { count })}>${boards}</div>`;
}

function tree(context: Context, inquiry: Inquiry, actions: Actions): Markup {
  const branches = inquiry.lost.tree;
  const save = (label: string): Markup =>
    html`<div class="row">${button(label, () => actions.save(inquiry), { icon: Download })}</div>`;
  if (branches.length < 2) return save(t("why-not-panel-save"));
  const here = JSON.stringify(inquiry.tried);
  const visit = ({ tried }: ProofBranch): void => {
    actions.goTo(tried);
    context.showBoard();
  };
  const item = (place: number): Markup => {
    const branch = branches[place];
    if (!branch) return nothing;
    const { tried, name, outcome, children, leadsTo } = branch;
    const targets = [...new Set(leadsTo)]
      .sort((one, other) => one - other)
      .map((target) => target + 1);
    return html`<li class=${leadsTo.length > 0 ? "fork" : "leaf"}>
      <button type="button" aria-current=${JSON.stringify(tried) === here ? "step" : nothing} @click=${() => visit(branch)}>
        ${smallBoard(context, inquiry, tried)}
        <span><b>${place + 1}. ${say(name)}</b> <span>${targets.length > 0 ? t("why-not-panel-leads-to", { boards: targets.join(", ") }) : say(outcome)}</span></span>
      </button>${children.length > 0 ? html`<ul>${children.map(item)}</ul>` : nothing}</li>`;
  };
  return html`<p class="place">${t("why-not-panel-proof-about", { count: branches.length })}</p>
    <ul class="proof" part="proof" aria-label=${t("why-not-panel-proof")}>${item(0)}</ul>${save(t("why-not-panel-save"))}`;
}
