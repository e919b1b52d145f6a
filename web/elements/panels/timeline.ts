import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import type { Steps } from "../../engine/drawing.ts";
import { grouped } from "../../puzzles/words.ts";
import type { Context } from "../context.ts";
import { button, iconButton, type Markup } from "../kit/parts.ts";

/** Where the timeline stands once `done` steps have happened. */
export function stepName(steps: Steps | undefined, done: number): string {
  if (!steps || done === 0) return "The start";
  return `${steps.noun} ${grouped(done)} of ${grouped(steps.count)}: ${steps.label(done - 1)}`;
}

export function timelinePanel({ state, controls, timeline, voice }: Context): Markup {
  const { steps, isPlaying } = timeline;
  if (!steps?.count || state.view.shows === "game" || !controls.has("timeline")) return nothing;
  const current = Math.ceil(timeline.position);
  const spoken = (act: () => void) => (): void => {
    act();
    voice.say(stepName(steps, Math.ceil(timeline.target)));
  };
  const scrub = ({ target }: Event): void =>
    timeline.seek((target as HTMLInputElement).valueAsNumber);
  const item = (_: unknown, step: number): Markup =>
    html`<li><button type="button" aria-current=${step + 1 === current ? "step" : nothing}
      @click=${spoken(() => timeline.playStep(step))}><span>${step + 1}</span> ${steps.label(step)}</button></li>`;
  return html`<div class="timeline" part="timeline" role="group" aria-label="Timeline">
      ${button(isPlaying ? "Pause" : "Play the answer", () => timeline.toggle(), { icon: isPlaying ? Pause : Play, iconOnly: true, look: "primary" })}
      ${iconButton(
        "Step back",
        ChevronLeft,
        spoken(() => timeline.previous()),
        current === 0,
      )}
      <input type="range" min="0" max=${steps.count} .value=${live(`${current}`)} @input=${scrub}
        aria-label="Position" aria-valuetext=${stepName(steps, current)} />
      ${iconButton(
        "Step forward",
        ChevronRight,
        spoken(() => timeline.next()),
        current === steps.count,
      )}
    </div>
    ${steps.listed ? html`<ol class="moves" part="moves">${Array.from({ length: steps.count }, item)}</ol>` : nothing}`;
}
