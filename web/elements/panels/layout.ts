// The board, and the panels beside or under it.

import { html, nothing } from "lit";
import { say } from "../../words/index.ts";
import type { Context } from "../context.ts";
import type { Controller } from "../controller.ts";
import { canBring, hasErrands } from "../errands.ts";
import { type Arrangement, arranged } from "../host/arrangement.ts";
import { holdToolsStill } from "../host/scrolling.ts";
import type { Markup } from "../kit/parts.ts";
import { TOOLS } from "../tools/registry.ts";
import { draftState } from "./draft.ts";
import { gamePanel } from "./game.ts";
import { notesPanel } from "./notes.ts";
import { otherGame } from "./other-game.ts";
import { sections } from "./sections.ts";
import { stage } from "./stage.ts";
import { moveList, timelinePanel } from "./timeline.ts";
import { toolbar } from "./toolbar.ts";
import { figuresPanel, verdictPanel } from "./verdict.ts";

function question({ puzzle, controls }: Context): Markup {
  const isAsked = controls.has("question");
  const words = html`<p><strong>${say(puzzle.question)}</strong>${puzzle.demo && html`<span class="demo"></span>`}</p>
    <p class="rule">${say(puzzle.rule)}</p>`;
  return html`<div class=${isAsked ? "question" : "question bare"} part="question">
    <slot name="label"></slot>${isAsked ? words : nothing}</div>`;
}

function answer(controller: Controller, list: Markup): Markup {
  return html`${gamePanel(controller)}${otherGame(controller)}${verdictPanel(controller)}
    ${TOOLS.map((entry) => entry.invitation?.(controller))}${timelinePanel(controller)}${list}`;
}

function frame(controller: Controller, { name, isFitted }: Arrangement): Markup {
  const { input, toolbox, voice } = controller;
  const tools = toolbox.loaded;
  const taken = tools.map((tool) => tool.stage?.()).find(Boolean);
  const board = tools.map((tool) => tool.board?.()).find(Boolean) ?? stage(controller, input);
  const underBoard = taken ? nothing : tools.map((tool) => tool.underBoard?.());
  // The ways to bring another board take the place of the details of this one.
  const isBringing = toolbox.errand === "bring" && canBring(controller);
  // In a low box the board takes the whole height, and all that can move goes to the side.
  const isLow = name === "low";
  // On a phone the list of moves would part the answer from the tools, and Next names each in turn.
  const listsLast =
    hasErrands(controller) && (isLow || (name === "stacked" && toolbox.errand === "understand"));
  const list = isBringing || controller.results.isWithheld ? nothing : moveList(controller);
  const [bar, asked] = [taken ? nothing : toolbar(controller), question(controller)];
  return html`<div class="frame ${name}${isFitted ? " fitted" : ""}" data-errand=${(hasErrands(controller) && toolbox.errand) || nothing} part="frame" @pointerdown=${holdToolsStill}>
    ${isLow ? bar : asked}
    <div class="stage">${taken ?? html`${isLow ? nothing : bar}${board}${isLow ? nothing : underBoard}`}</div>
    <div class="panel" part="panel">
      ${isLow ? html`${asked}${underBoard}` : nothing}
      <div class="stack">
        ${draftState(controller)}${tools.map((tool) => tool.lead?.())}
        ${controller.results.isWithheld ? nothing : answer(controller, listsLast ? nothing : list)}
        ${tools.map((tool) => tool.detail?.())}${isBringing ? nothing : figuresPanel(controller)}${notesPanel(controller)}
      </div>
      ${sections(controller, listsLast ? list : nothing)}
    </div>
    <p class="unseen" aria-live="polite">${voice.said}</p>${input.surface.probes}
  </div>`;
}

export function layout(controller: Controller): unknown {
  return arranged((arrangement) => frame(controller, arrangement));
}
