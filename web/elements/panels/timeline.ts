import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import type { Steps } from "../../engine/drawing.ts";
import { type Message, message, say, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { button, iconButton, type Markup } from "../kit/parts.ts";

/** Where the timeline stands once `done` steps have happened. */
export function stepName(steps: Steps | undefined, done: number): Message {
  if (!steps || done === 0) return message("timeline-start");
  const { noun, count } = steps;
  return message("timeline-step", { noun, number: done, count, label: steps.label(done - 1) });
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
      @click=${spoken(() => timeline.playStep(step))}><span>${step + 1}</span> ${say(steps.label(step))}</button></li>`;
  return html`<div class="timeline" part="timeline" role="group" aria-label=${t("timeline-name")}>
      ${button(isPlaying ? t("timeline-pause") : t("timeline-play"), () => timeline.toggle(), { icon: isPlaying ? Pause : Play, iconOnly: true, look: "primary" })}
      ${iconButton(
        t("timeline-back"),
        ChevronLeft,
        spoken(() => timeline.previous()),
        current === 0,
      )}
      <input type="range" min="0" max=${steps.count} .value=${live(`${current}`)} @input=${scrub}
        aria-label=${t("timeline-position")} aria-valuetext=${say(stepName(steps, current))} />
      ${iconButton(
        t("timeline-forward"),
        ChevronRight,
        spoken(() => timeline.next()),
        current === steps.count,
      )}
    </div>
    ${steps.listed ? html`<ol class="moves" part="moves">${Array.from({ length: steps.count }, item)}</ol>` : nothing}`;
}
