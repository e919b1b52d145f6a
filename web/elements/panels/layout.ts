// The board, and the panels beside or under it.

import { html, nothing } from "lit";
import { say, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import type { Controller } from "../controller.ts";
import { button, type Markup, problem, section } from "../kit/parts.ts";
import { EARLY_TOOLS, LATE_TOOLS } from "../tools/registry.ts";
import type { ToolEntry } from "../tools/tool.ts";
import { draftState } from "./draft.ts";
import { gamePanel } from "./game.ts";
import { notesPanel } from "./notes.ts";
import { stage } from "./stage.ts";
import { timelinePanel } from "./timeline.ts";
import { toolbar } from "./toolbar.ts";
import { figuresPanel, verdictPanel } from "./verdict.ts";

function question({ puzzle, controls }: Context): Markup {
  const isAsked = controls.has("question");
  const words = html`<p><strong>${say(puzzle.question)}</strong>${puzzle.demo && html`<span class="demo"></span>`}</p>
    <p class="rule">${say(puzzle.rule)}</p>`;
  return html`<div class=${isAsked ? "question" : "question bare"} part="question">
    <slot name="label"></slot>${isAsked ? words : nothing}</div>`;
}

function toolPanel(controller: Controller, entry: ToolEntry): unknown {
  const { toolbox } = controller;
  const again = html`<div class="row">${button(t("task-retry"), () => toolbox.load(entry))}</div>`;
  const body = toolbox.missing.has(entry)
    ? problem(t("toolbox-missing"), again)
    : toolbox.toolOf(entry)?.panel?.();
  const title = entry.section?.(controller);
  if (title === undefined) return body;
  const toggled = (isOpen: boolean): void => {
    toolbox.unfold(entry, isOpen);
    controller.refresh();
  };
  return section(say(title), body, toolbox.unfolded.has(entry), toggled);
}

/** A press in the sections may shorten the answer above them, which must not pull them upwards. */
function holdSectionsStill(event: PointerEvent): void {
  const frame = event.currentTarget as HTMLElement;
  const answer = frame.querySelector<HTMLElement>(".panel > .stack");
  const path = event.composedPath();
  if (!answer || path.includes(answer)) return;
  const isInSections = path.includes(answer.parentElement as HTMLElement);
  answer.style.minHeight = isInSections ? `${answer.offsetHeight}px` : "";
}

export function layout(controller: Controller): Markup {
  const { input, toolbox, voice } = controller;
  const tools = toolbox.loaded;
  const taken = tools.map((tool) => tool.stage?.()).find(Boolean);
  return html`<div class="frame" part="frame" @pointerdown=${holdSectionsStill}>
    ${question(controller)}
    <div class="stage">${taken ?? html`${toolbar(controller)}${stage(controller, input)}${tools.map((tool) => tool.underBoard?.())}`}</div>
    <div class="panel" part="panel">
      <div class="stack">
        ${draftState(controller)}${tools.map((tool) => tool.lead?.())}
        ${gamePanel(controller)}${verdictPanel(controller)}
        ${EARLY_TOOLS.map((entry) => entry.invitation?.(controller))}${timelinePanel(controller)}
        ${tools.map((tool) => tool.detail?.())}${figuresPanel(controller)}${notesPanel(controller)}
      </div>
      ${EARLY_TOOLS.map((entry) => toolPanel(controller, entry))}
      <slot name="panel"></slot>
      ${LATE_TOOLS.map((entry) => toolPanel(controller, entry))}
    </div>
    <p class="unseen" aria-live="polite">${voice.said}</p>${input.surface.probes}
  </div>`;
}
