// What is said about a picture, and the buttons that bring one in.

import { html, nothing } from "lit";
import { Camera, CircleHelp, FolderOpen, Info } from "lucide";
import type { PuzzleKind, Spot } from "#wasm";
import { squareName } from "../../../engine/writing.ts";
import { grouped } from "../../../puzzles/words.ts";
import { type Message, say } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, icon, type Markup } from "../../kit/parts.ts";

const NAMED = 3;
const SIDES = { up: "above", down: "below", left: "left of", right: "right of" };
const SUBJECTS: Record<PuzzleKind, string> = {
  fling: "a screenshot of a level",
  domino: "a picture of a chequered or ruled board",
  maze: "a picture of a maze on a square grid",
};

export function unsureNote(context: Context, spots: Spot[], accept: () => void): Markup {
  if (spots.length === 0) return nothing;
  const { board } = context.state.history.now;
  const name = ({ square, side }: Spot): string =>
    `${side ? `the wall ${SIDES[side]} ` : ""}${say(squareName(board, square))}`;
  const isOne = spots.length === 1;
  const names = spots.slice(0, NAMED).map(name).join("; ") + (spots.length > NAMED ? "; …" : ".");
  return html`<div class="note unsure" part="notes">${icon(CircleHelp)}<div class="stack">
    <p role="status"><strong>${isOne ? "One ringed place is" : `${grouped(spots.length)} ringed places are`}
      unclear,</strong> so the answer may be wrong. Tap ${isOne ? "it if it" : "any that"} was misread.
      <span class="unseen">Check ${names}</span></p>
    <div class="row">${button(isOne ? "It is right" : "They are right", accept, { look: "chip" })}</div></div></div>`;
}

export function choicesNote(notes: readonly Message[]): Markup {
  if (notes.length === 0) return nothing;
  return html`<div class="note" part="notes">${icon(Info)}<div class="stack">
    ${notes.map((note) => html`<p>${say(note)}</p>`)}</div></div>`;
}

export function choosers({ puzzle, opener, emit }: Context): Markup {
  const open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // The tool shows why it failed.
    if (file && emit("gridproof-paste", { file })) opener.open({ file }).catch(() => {});
    input.value = "";
  };
  // The input stays in the page, since iOS may discard a loose one before it reports its file.
  const pick = (event: Event): void => {
    const input = (event.currentTarget as HTMLElement).querySelector("input");
    if (event.target !== input) input?.click();
  };
  const chooser = (label: string, shape: typeof Camera, capture?: string): Markup =>
    html`<span @click=${pick}>${button(label, () => {}, { icon: shape })}<input type="file" hidden
      accept="image/*" capture=${capture ?? nothing} @change=${open} /></span>`;
  const hasCamera = matchMedia("(pointer: coarse)").matches;
  return html`<p class="about-pictures">Open ${SUBJECTS[puzzle.kind]}. It stays on this device.</p>
    <div class="row">${chooser("Open a picture", FolderOpen)}
      ${hasCamera ? chooser("Take a photo", Camera, "environment") : nothing}</div>`;
}
