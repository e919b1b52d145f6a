// What is said about a picture, and the buttons that bring one in.

import { html, nothing } from "lit";
import { Camera, FolderOpen, Info } from "lucide";
import { hasWords, type Message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, icon, type Markup } from "../../kit/parts.ts";

export function choicesNote(notes: readonly Message[]): Markup {
  // A saved note may be from another release.
  const known = notes.filter(hasWords);
  if (known.length === 0) return nothing;
  return html`<div class="note" part="notes">${icon(Info)}<div class="stack">
    ${known.map((note) => html`<p>${say(note)}</p>`)}</div></div>`;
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
  return html`<p class="about-pictures">${t("picture-tool-about", { puzzle: puzzle.kind })}</p>
    <div class="row">${chooser(t("picture-tool-open"), FolderOpen)}
      ${hasCamera ? chooser(t("picture-tool-camera"), Camera, "environment") : nothing}</div>`;
}
