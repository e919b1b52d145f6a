// Opens an Aztec diamond of any order, with a random tiling on it.

import { css, html, nothing } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { Dices } from "lucide";
import { aztecDiamond, largestDiamond } from "../../../engine/diamonds.ts";
import { randomSeed } from "../../../engine/solving.ts";
import { message, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, group } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import { layerOf } from "../../state/state.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";
import { offersDiamonds } from "./offer.ts";

/** Large enough for the arctic circle to show. */
const FIRST_ORDER = 50;

const styles = css`
  .order input { width: calc(84 * var(--px)); color: var(--ink); }
`;

export function start(context: Context): Tool {
  const largest = new Task<number>({ changed: context.refresh });
  const order = createRef<HTMLInputElement>();

  const open = (): void => {
    const field = order.value;
    if (!field?.reportValidity()) return;
    const id = layerOf(context.state.view)?.id ?? "another";
    context.dispatch({ type: "open", board: aztecDiamond(field.valueAsNumber), isSecret: false });
    context.dispatch({ type: "set-layer", layer: { id, picks: [], seed: randomSeed() } });
    context.showBoard();
  };

  return {
    styles,
    follow: () => largest.follow([], largestDiamond),
    panel() {
      if (!offersDiamonds(context)) return nothing;
      if (largest.value === undefined)
        return taskState(largest, message("new-puzzle-diamond-loading"));
      return group(
        t("new-puzzle-diamond"),
        html`<p>${t("new-puzzle-diamond-about")}</p>
        <div class="row fields">
          <label class="field order">${t("new-puzzle-diamond-order")}<input type="number" min="1" max=${largest.value} required
            inputmode="numeric" value=${FIRST_ORDER} ${ref(order)}
            @keydown=${({ key }: KeyboardEvent) => key === "Enter" && open()} /></label>
          ${button(t("new-puzzle-diamond-make"), open, { icon: Dices })}
        </div>`,
      );
    },
  };
}
