// The reason in words, the flings to try, a corner's cases, and a small proof as a tree.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { Download, Undo2, X } from "lucide";
import type { Move } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import type { Drawing } from "../../../engine/drawing.ts";
import {
  type Doubt,
  type ProofBranch,
  type Rebuttal,
  rebuttalDrawing,
} from "../../../engine/why-not.ts";
import { counted } from "../../../puzzles/words.ts";
import { snapshot } from "../../../surface/snapshot.ts";
import type { Context } from "../../context.ts";
import { button, iconButton, type Markup } from "../../kit/parts.ts";
import { sentence } from "../../panels/verdict.ts";

/** In the canvas's own pixels, which is twice as many as it is shown with. */
const SMALL_BOARD_SIDE = 200;

/** Where the doubter stands. */
export interface Inquiry {
  board: Board;
  doubt: Doubt;
  tried: readonly Move[];
  /** The moves that were played, and then those tried. */
  game: { board: Board; moves: readonly Move[] };
  rebuttal: Rebuttal;
  drawing: Drawing;
}

export interface Actions {
  close(): void;
  goTo(tried: readonly Move[]): void;
  fling(move: Move): void;
  save(inquiry: Inquiry): void;
}

export function heading(context: Context, close: () => void, back: Markup = nothing): Markup {
  const title = context.state.view.shows === "game" ? "What went wrong" : "Why not?";
  return html`<div class="why-not-heading place"><span>${title}</span>${back}${iconButton("Close", X, close)}</div>`;
}

export function inquiryWords(
  context: Context,
  { doubt, tried, rebuttal }: Inquiry,
  { close, goTo }: Actions,
): Markup {
  const back = button("Back", () => goTo(tried.slice(0, -1)), {
    icon: Undo2,
    look: "plain",
    disabled: tried.length === 0,
  });
  const tones = Object.fromEntries(rebuttal.mentions.map(({ subject, tone }) => [subject, tone]));
  const opening = tried.length > 0 ? `After ${rebuttal.line.join(", then ")}:` : doubt.opening;
  return html`${heading(context, close, back)}
    <p class="reason why-not-reason" part="reason"><strong>${opening}</strong> ${sentence(context, rebuttal, tones)}</p>`;
}

export function inquiryDetail(context: Context, inquiry: Inquiry, actions: Actions): Markup {
  return html`<div class="why-not">${flings(inquiry, actions)}${cases(context, inquiry)}${tree(context, inquiry, actions)}</div>`;
}

function flings({ rebuttal }: Inquiry, actions: Actions): Markup {
  if (rebuttal.flings.length === 0) return nothing;
  return html`<ul class="trials" aria-label="Flings to try">${rebuttal.flings.map(
    ({ fling, name, outcome }) =>
      html`<li><button type="button" @click=${() => actions.fling(fling)}><b>${name}</b> <span>${outcome}</span></button></li>`,
  )}</ul>`;
}

function smallBoard(
  { palette }: Context,
  { board, doubt }: Inquiry,
  tried: readonly Move[],
  cornerCase?: number,
): unknown {
  const painted = (): HTMLCanvasElement => {
    const drawing = rebuttalDrawing(board, doubt, tried, cornerCase);
    return snapshot({ drawing, position: 1 }, { longestSide: SMALL_BOARD_SIDE, palette });
  };
  return guard([doubt, tried, cornerCase, palette], painted);
}

function cases(context: Context, inquiry: Inquiry): Markup {
  const count = inquiry.rebuttal.cases;
  if (count < 2) return nothing;
  const boards = Array.from({ length: count }, (_, index) =>
    smallBoard(context, inquiry, inquiry.tried, index),
  );
  return html`<p class="place">With any help at all, this corner can only come to stand in these ${count} ways, and it is never cleared. A cross marks a stranded ball.</p>
    <div class="cases" role="img" aria-label="The corner’s ${count} cases">${boards}</div>`;
}

function tree(context: Context, inquiry: Inquiry, actions: Actions): Markup {
  const branches = inquiry.doubt.tree;
  const save = (label: string): Markup =>
    html`<div class="row">${button(label, () => actions.save(inquiry), { icon: Download })}</div>`;
  if (branches.length < 2) return save("Save as a figure");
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
        <span><b>${place + 1}. ${name}</b> <span>${targets.length > 0 ? `every fling leads to ${targets.join(", ")}` : outcome}</span></span>
      </button>${children.length > 0 ? html`<ul>${children.map(item)}</ul>` : nothing}</li>`;
  };
  return html`<p class="place">The whole proof, in ${counted(branches.length, "board")}. One that is only moved, mirrored or turned counts as the same.</p>
    <ul class="proof" part="proof" aria-label="The whole proof">${item(0)}</ul>${save("Save as a figure")}`;
}
