// `layout="figure"`: the board alone, as a picture in a text would stand.

import { html, nothing } from "lit";
import { say } from "../../words/index.ts";
import type { Controller } from "../controller.ts";
import type { Markup } from "../kit/parts.ts";
import { draftState } from "./draft.ts";
import { stage } from "./stage.ts";
import { unknownAlgorithm } from "./verdict.ts";

export function figureLayout(controller: Controller, caption: string | undefined): Markup {
  const { input, voice, display, toolbox } = controller;
  const marksProblem = toolbox.loaded.find((tool) => tool.marks)?.lead?.();
  return html`<figure class="frame figure" part="frame">
    <div class="stage">${stage(controller, input)}</div>
    ${draftState(controller)}${unknownAlgorithm(controller)}${marksProblem}
    <p class="unseen" role="status">${display.summary && say(display.summary)}</p>
    <p class="unseen" aria-live="polite">${voice.said}</p>${input.surface.probes}
    ${caption ? html`<figcaption part="figure-caption">${caption}</figcaption>` : nothing}
  </figure>`;
}
