// The tools' sections of the panel. With the switch of errands, only those of one errand are shown.

import { html, nothing } from "lit";
import { Footprints } from "lucide";
import { say, t } from "../../words/index.ts";
import type { Controller } from "../controller.ts";
import { canBring, type Errand, hasErrands } from "../errands.ts";
import { button, group, type Markup, problem, section } from "../kit/parts.ts";
import { TOOLS } from "../tools/registry.ts";
import type { ToolEntry } from "../tools/tool.ts";
import { editTools } from "./toolbar.ts";

function toolSection(controller: Controller, entry: ToolEntry): unknown {
  const { toolbox } = controller;
  const again = html`<div class="row">${button(t("task-retry"), () => toolbox.load(entry))}</div>`;
  const body = toolbox.missing.has(entry)
    ? problem(t("toolbox-missing"), again)
    : toolbox.toolOf(entry)?.panel?.();
  const title = entry.section?.(controller);
  if (title === undefined) return body;
  if (hasErrands(controller) && entry.errand && !entry.isFolded) return group(say(title), body);
  const toggled = (isOpen: boolean): void => {
    toolbox.unfold(entry, isOpen);
    controller.refresh();
  };
  const slot = entry.slot && html`<slot name=${entry.slot}></slot>`;
  return section(say(title), html`${body}${slot}`, toolbox.unfolded.has(entry), toggled);
}

function algorithms(controller: Controller): Markup {
  if (controller.state.view.shows === "walkthrough") return nothing;
  const watch = (algorithm: string) => async (): Promise<void> => {
    controller.dispatch({ type: "set-algorithm", algorithm });
    // Until the walkthrough has loaded, the page may be too short to scroll.
    await controller.toolbox.choose("understand");
    await new Promise(requestAnimationFrame);
    controller.showBoard();
  };
  const buttons = controller.puzzle.algorithms.map(({ id, label }) =>
    button(say(label), watch(id), { icon: Footprints }),
  );
  return group(t("errand-algorithms"), html`<div class="row">${buttons}</div>`);
}

function errandPane(controller: Controller, errand: Errand, moves: Markup): Markup {
  const tools = (isFolded: boolean): unknown[] =>
    TOOLS.map((entry) =>
      entry.errand === errand && !!entry.isFolded === isFolded
        ? toolSection(controller, entry)
        : nothing,
    );
  const slot = html`<slot name=${errand}></slot>`;
  if (errand === "play") return html`${slot}${tools(false)}${tools(true)}`;
  if (errand === "understand")
    return html`${tools(false)}${algorithms(controller)}${moves}${slot}${tools(true)}`;
  const hasSize = canBring(controller) && controller.controls.has("size");
  const size = hasSize
    ? group(t("errand-draw"), html`<div class="row">${editTools(controller, false)}</div>`)
    : nothing;
  return html`${tools(false)}${slot}${size}${tools(true)}`;
}

/** `moves` is the list of the answer's moves, if it goes among the ways to understand. */
export function sections(controller: Controller, moves: Markup): Markup {
  const { errand } = controller.toolbox;
  const isInGame = hasErrands(controller) && errand === "play";
  const where = (test: (entry: ToolEntry) => unknown): unknown[] =>
    TOOLS.map((entry) => (test(entry) ? toolSection(controller, entry) : nothing));
  const served = hasErrands(controller)
    ? errand && html`<div class="errand ${errand}">${errandPane(controller, errand, moves)}</div>`
    : html`${where((entry) => entry.errand)}<slot name="bring"></slot><slot name="play"></slot><slot name="understand"></slot>`;
  return html`${where((entry) => !entry.errand && !entry.slot)}${served}<slot name="panel"></slot>${where((entry) => entry.slot && !isInGame)}`;
}
