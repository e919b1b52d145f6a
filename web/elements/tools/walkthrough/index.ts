// A textbook algorithm on the board, a step at a time, with its pseudocode and its own data.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { createRef, ref } from "lit/directives/ref.js";
import { styleMap } from "lit/directives/style-map.js";
import { Table, X } from "lucide";
import { Walk } from "../../../engine/walking.ts";
import { message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import type { Control } from "../../controls.ts";
import { hasErrands } from "../../errands.ts";
import { copyAndTell } from "../../kit/clipboard.ts";
import { button, iconButton, isTouch, type Markup } from "../../kit/parts.ts";
import type { Tool } from "../tool.ts";
import { dataView, growsDeep, revealCurrent } from "./data.ts";
import { narration } from "./narration.ts";
import { Player, type PlayerListener } from "./player.ts";
import { pointingIn } from "./pointing.ts";
import { styles } from "./styles.ts";

const TABLE_ROWS = 1000;
/** With none of these there is nothing to put beside the board. */
const PANEL_CONTROLS: Control[] = ["data", "code", "table", "question", "mode", "new", "text"];

function pseudocode({ code, now }: Walk): Markup {
  const lines = code.map(({ depth, says }, index) => {
    const indent = styleMap({ "--indent": 2 * depth });
    return html`<li aria-current=${index === now.line ? "step" : nothing}><span style=${indent}>${say(says)}</span></li>`;
  });
  return html`<ol class="code" part="code" aria-label=${t("walkthrough-pseudocode")}>${lines}</ol>`;
}

export function start(context: Context): Tool {
  let player: Player | undefined;
  let speed = 1;
  let isSideways = false;
  const pointing = pointingIn(context);
  const panel = createRef();
  const listener: PlayerListener = {
    ask: (step) => context.dispatch({ type: "set-step", step }),
    changed: context.refresh,
    moved() {
      // The words that were pointed at have gone.
      if (context.pointed?.inSentence) pointing.light();
      const [square] = player?.walk.now.references[0]?.squares ?? [];
      if (square) context.reveal(square);
      requestAnimationFrame(() => revealCurrent(panel.value));
    },
  };

  const close = (): void => {
    speed = player?.speed ?? speed;
    player?.halt();
    player?.walk.free();
    player = undefined;
  };
  const follow = (): void => {
    const { view, history } = context.state;
    const { board } = history.now;
    const algorithm = view.shows === "walkthrough" && view.algorithm;
    if (player?.walk.board !== board || player.walk.algorithm !== algorithm) close();
    if (view.shows !== "walkthrough") return;
    if (!context.puzzle.algorithms.some(({ id }) => id === view.algorithm)) return;
    if (!player) {
      player = new Player(new Walk(board, view.algorithm), speed, listener);
      isSideways = growsDeep(player.walk.now.data);
    }
    player.follow(view.step);
  };

  const algorithmSwitch = ({ algorithm }: Walk): Markup => {
    const { algorithms } = context.puzzle;
    const [first, second] = algorithms;
    if (first && !second) return html`<p class="algorithm">${say(first.label)}</p>`;
    const buttons = algorithms.map(({ id, label }) =>
      button(say(label), () => context.dispatch({ type: "set-algorithm", algorithm: id }), {
        pressed: id === algorithm,
      }),
    );
    return html`<div class="switch" role="group" aria-label=${t("walkthrough-algorithm")}>${buttons}</div>`;
  };
  const leave = (): void => {
    context.dispatch({ type: "set-algorithm", algorithm: undefined });
    context.showBoard();
  };
  const heading = (walk: Walk): Markup =>
    html`<div class="heading">${algorithmSwitch(walk)}
      ${hasErrands(context) ? iconButton(t("walkthrough-leave"), X, leave) : nothing}</div>`;
  const copyTable = async (walk: Walk): Promise<void> => {
    const isWhole = walk.outline.complete && walk.outline.last < TABLE_ROWS;
    const from = isWhole ? 0 : walk.now.position;
    const copied = isWhole
      ? message("walkthrough-copied-all")
      : message("walkthrough-copied-some", { rows: TABLE_ROWS });
    context.voice.tell(await copyAndTell(walk.table(from, TABLE_ROWS, context.lang), copied));
  };

  return {
    styles,
    follow,
    pause: () => player?.halt(),
    display() {
      if (!player) return undefined;
      const { drawing, says, position } = player.walk.now;
      const hasMovedPieces = context.puzzle.playing.drags === "piece" && position > 0;
      const mustRewind = hasMovedPieces && context.state.view.mode === "edit";
      return {
        drawing,
        position: player.share,
        summary: says,
        rewind: mustRewind ? () => player?.go(0) : undefined,
        caption: mustRewind ? t("walkthrough-rewind", { touch: isTouch() }) : undefined,
      };
    },
    underBoard() {
      if (!player) return nothing;
      const { controls } = context;
      const isAlone = !PANEL_CONTROLS.some((control) => controls.has(control));
      return html`<div class="narration${isAlone ? " alone" : ""}">
        ${narration(player, pointing, controls.has("timeline"))}</div>`;
    },
    detail() {
      if (!player) return nothing;
      const { controls, pointed } = context;
      const { walk } = player;
      const data = guard([walk.now, pointed], () => dataView(walk.now.data, pointing, isSideways));
      const box = html`<div class="data${controls.has("timeline") ? " steady" : ""}" part="data">${data}</div>`;
      const copy = button(t("walkthrough-copy"), () => copyTable(walk), { icon: Table });
      return html`<div class="walkthrough stack" part="walkthrough" ${ref(panel)}>
        ${controls.has("mode") ? heading(walk) : nothing}
        ${controls.has("data") ? box : nothing}${controls.has("code") ? pseudocode(walk) : nothing}
        ${controls.has("table") ? html`<div class="row">${copy}</div>` : nothing}</div>`;
    },
    escape() {
      if (!player?.isPlaying) return false;
      player.toggle();
      return true;
    },
    advance: (way) => player?.step(way),
  };
}
