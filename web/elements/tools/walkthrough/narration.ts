// What stands under the board: the buttons that move through the run, and the step's sentence.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ChevronLeft, ChevronRight, Pause, Play, Sparkle } from "lucide";
import type { StepReport } from "#wasm";
import { t } from "../../../words/index.ts";
import { button, icon, iconButton, type Markup, withMentions } from "../../kit/parts.ts";
import type { Player } from "./player.ts";
import type { Pointing } from "./pointing.ts";

const SPEEDS = [0.5, 1, 2, 4, 10, 100, 1000];

function stepName({ position, walk }: Player): string {
  const { last, complete } = walk.outline;
  return t("walkthrough-step-of", { position, last: Math.max(last, position), complete });
}

function place(player: Player): Markup {
  return html`<p class="place">${player.isSeeking ? t("walkthrough-seeking") : stepName(player)}</p>`;
}

function sentence({ says, references }: StepReport, { isLit, light }: Pointing): unknown[] {
  return withMentions(says, (phrase, subject) => {
    const squares = references.find((reference) => reference.subject === subject)?.squares ?? [];
    return html`<span class="mention${isLit(squares) ? " lit" : ""}"
      @pointerenter=${() => light(squares)} @pointerleave=${() => light()}>${phrase}</span>`;
  });
}

function transport(player: Player): Markup {
  const { position, isPlaying, walk } = player;
  const { last, key } = walk.outline;
  const keys: Record<string, () => unknown> = {
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    Home: () => player.go(0),
    End: () => player.go("end"),
  };
  const press = (event: KeyboardEvent): void => {
    const act = keys[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (!act || isModified || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    act();
  };
  const scrub = ({ target }: Event): void => player.go((target as HTMLInputElement).valueAsNumber);
  const pace = ({ target }: Event): void => {
    player.speed = Number((target as HTMLSelectElement).value);
  };
  const playing = { icon: isPlaying ? Pause : Play, iconOnly: true, look: "primary" } as const;
  const options = SPEEDS.map(
    (speed) =>
      html`<option value=${speed} .selected=${speed === player.speed}>${t("walkthrough-times", { speed })}</option>`,
  );
  return html`<div class="timeline" part="timeline" role="group" aria-label=${t("walkthrough-steps")} @keydown=${press}>
    ${button(isPlaying ? t("walkthrough-pause") : t("walkthrough-play"), () => player.toggle(), playing)}
    ${iconButton(t("walkthrough-back"), ChevronLeft, () => player.step(-1), position === 0)}
    ${iconButton(t("walkthrough-forward"), ChevronRight, () => player.step(1), player.isAtEnd)}
    <input type="range" min="0" max=${Math.max(last, position)} .value=${live(`${position}`)}
      aria-label=${t("walkthrough-step")} aria-valuetext=${stepName(player)} @input=${scrub} />
    <div class="extras">${place(player)}
      <select aria-label=${t("walkthrough-speed")} title=${t("walkthrough-speed")} @change=${pace}>${options}</select>
      <button type="button" part="button" class="key" aria-current=${position === key && key > 0 ? "step" : nothing}
        @click=${() => player.go("key")}>${icon(Sparkle)}${t("walkthrough-key-moment")}</button></div>
  </div>`;
}

export function narration(player: Player, pointing: Pointing, hasTransport: boolean): Markup {
  // A screen reader would fall ever further behind.
  const isRushing = player.isSeeking || (player.isPlaying && player.speed > 1);
  return html`${hasTransport ? transport(player) : place(player)}
    <p class="told" part="step" aria-live=${isRushing ? "off" : "polite"} aria-atomic="true"
      aria-busy=${player.isSeeking}>${sentence(player.walk.now, pointing)}</p>`;
}
