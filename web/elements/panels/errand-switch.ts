import { html } from "lit";
import { Gamepad2, ImageUp, Lightbulb, Pencil } from "lucide";
import { t } from "../../words/index.ts";
import type { Controller } from "../controller.ts";
import { canBring, type Errand } from "../errands.ts";
import { showTools } from "../host/scrolling.ts";
import { button, type Markup } from "../kit/parts.ts";
import { layerOf } from "../state/state.ts";

/** Ends what belonged to the errand before, and brings the new one's tools into view. */
async function begin(controller: Controller, errand: Errand): Promise<void> {
  const { view } = controller.state;
  if (errand !== "understand" || view.mode === "play") {
    controller.dispatch({ type: "set-mode", mode: errand === "play" ? "play" : "edit" });
  }
  controller.dispatch({ type: "set-algorithm", algorithm: undefined });
  if (errand === "bring" && canBring(controller) && layerOf(view)) {
    controller.dispatch({ type: "set-layer", layer: undefined });
  }
  await controller.toolbox.choose(errand);
  await new Promise(requestAnimationFrame);
  const pane = controller.input.surface.canvas
    .closest(".frame")
    ?.querySelector(`.errand.${errand}`);
  // A game needs its board in view. The other errands need their tools.
  if (errand === "play") controller.showBoard();
  else if (pane?.clientHeight) showTools(pane);
}

export function errandSwitch(controller: Controller): Markup {
  const { errand } = controller.toolbox;
  const choice = (
    name: Errand,
    label: string,
    icon: typeof Pencil,
    pressed = errand === name,
  ): Markup => button(label, () => begin(controller, name), { icon, pressed });
  const isEditing = controller.state.view.mode === "edit" && errand !== "understand";
  return html`<div class="errands" role="group" aria-label=${t("errand-switch")}>
    ${canBring(controller) ? choice("bring", t("errand-bring"), ImageUp) : choice("bring", t("errand-edit"), Pencil, isEditing)}
    ${choice("play", t("errand-play"), Gamepad2)}
    ${choice("understand", t("errand-understand"), Lightbulb)}</div>`;
}
