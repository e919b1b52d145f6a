// Stepping through an answer. A list of moves is followed one at a time, as beside the real game.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import type { Steps } from "../../engine/drawing.ts";
import { type Message, message, say, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { button, icon, iconButton, type Markup } from "../kit/parts.ts";

/**
 * Names what is drawn at `position`. In a list of moves that is the move with the arrow, which is
 * still to be made. Otherwise it is the latest step.
 */
export function stepName(steps: Steps | undefined, position: number): Message {
  const step = steps?.listed ? Math.floor(position) : Math.ceil(position) - 1;
  if (!steps || step < 0) return message("timeline-start");
  const { noun, count } = steps;
  if (step >= count) return message("timeline-done", { count });
  return message("timeline-step", { noun, number: step + 1, count, label: steps.label(step) });
}

function offeredSteps({ state, controls, timeline: { steps } }: Context): Steps | undefined {
  const isOffered = steps?.count && state.view.shows !== "game" && controls.has("timeline");
  return isOffered ? steps : undefined;
}

export function moveList(context: Context): Markup {
  const { timeline, voice } = context;
  const steps = offeredSteps(context);
  if (!steps?.listed) return nothing;
  const upcoming = Math.floor(timeline.position);
  const seek = (step: number): void => {
    timeline.seek(step);
    voice.say(stepName(steps, timeline.target));
  };
  const item = (_: unknown, step: number): Markup =>
    html`<li><button type="button" aria-current=${step === upcoming ? "step" : nothing}
      @click=${() => seek(step)}><span>${step + 1}</span> ${say(steps.label(step))}</button></li>`;
  return html`<ol class="moves" part="moves">${Array.from({ length: steps.count }, item)}</ol>`;
}

export function timelinePanel(context: Context): Markup {
  const { timeline, voice } = context;
  const { isPlaying, position } = timeline;
  const steps = offeredSteps(context);
  if (!steps) return nothing;
  const [done, upcoming] = [Math.ceil(position), Math.floor(position)];
  const isAtEnd = done === steps.count;
  const spoken = (act: () => void) => (): void => {
    act();
    voice.say(stepName(steps, timeline.target));
  };
  const [back, on] = [spoken(() => timeline.previous()), spoken(() => timeline.next())];
  const scrub = ({ target }: Event): void =>
    timeline.seek((target as HTMLInputElement).valueAsNumber);
  const forward = steps.listed
    ? html`<button type="button" part="button" class="next primary" aria-disabled=${isAtEnd ? "true" : nothing}
        @click=${on}><span>${t("timeline-next")}
        ${upcoming < steps.count ? html`<small>${say(steps.label(upcoming))}</small>` : nothing}</span>${icon(ChevronRight)}</button>`
    : iconButton(t("timeline-forward"), ChevronRight, on, isAtEnd);
  const playing = {
    icon: isPlaying ? Pause : Play,
    iconOnly: true,
    look: steps.listed ? "plain" : "primary",
  } as const;
  return html`<div class="timeline" part="timeline" role="group" aria-label=${t("timeline-name")}>
      ${button(isPlaying ? t("timeline-pause") : t("timeline-play"), () => timeline.toggle(), playing)}
      ${iconButton(t("timeline-back"), ChevronLeft, back, done === 0)}
      <input type="range" min="0" max=${steps.count} .value=${live(`${done}`)} @input=${scrub}
        aria-label=${t("timeline-position")} aria-valuetext=${say(stepName(steps, done))} />
      ${forward}
    </div>`;
}
