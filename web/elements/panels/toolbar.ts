import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Eraser, Redo2, RotateCcw, Undo2 } from "lucide";
import { type Board, sameBoard } from "../../engine/board.ts";
import { cleared, clearedInOtherStyle, resized } from "../../engine/editing.ts";
import { InputError } from "../../engine/errors.ts";
import { message, say, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { restart } from "../game.ts";
import { button, iconButton, type Markup } from "../kit/parts.ts";
import { canRedo, canUndo } from "../state/history.ts";

/** The boards that Clear has made. Only these offer the other style, as nothing on them can be lost. */
const clearBoards = new WeakSet<Board>();

/** Makes the edit, or says why the board would be past a limit. */
function edit(context: Context, type: "edit" | "clear", make: (board: Board) => Board): void {
  const { board } = context.state.history.now;
  try {
    const made = make(board);
    if (!sameBoard(made, board)) context.dispatch({ type, board: made });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.voice.refuse(error.why);
  }
}

function clear(context: Context, make: (board: Board) => Board): void {
  edit(context, "clear", make);
  clearBoards.add(context.state.history.now.board);
  context.refresh();
}

export function otherStyleButton(context: Context): Markup {
  const { view, history } = context.state;
  const { board } = history.now;
  const label =
    view.mode === "edit" && clearBoards.has(board) && context.puzzle.editing.otherStyle?.(board);
  const change = (): void => clear(context, (old) => clearedInOtherStyle(old) ?? old);
  return label ? button(say(label), change, { look: "chip" }) : nothing;
}

function sizeField(context: Context, side: "rows" | "cols"): Markup {
  const length = context.state.history.now.board[side];
  const resize = ({ target }: Event): void => {
    const wanted = (target as HTMLInputElement).valueAsNumber;
    if (!Number.isInteger(wanted) || wanted < 1) {
      context.voice.refuse(message("toolbar-bad-size"));
      return;
    }
    edit(context, "edit", (board) => {
      const size = { rows: board.rows, cols: board.cols };
      size[side] = Math.min(wanted, 2 ** 31);
      return resized(board, size.rows, size.cols);
    });
  };
  // Only a refusal overwrites the field, so that other updates leave half-typed numbers alone.
  const value = context.voice.notice?.isRefusal ? live(`${length}`) : `${length}`;
  return html`<label>${side === "rows" ? t("toolbar-rows") : t("toolbar-columns")}<input type="number" min="1" inputmode="numeric"
    class=${length > 9999 ? "longest" : length > 99 ? "long" : nothing} .value=${value} @change=${resize} /></label>`;
}

function editTools(context: Context): Markup {
  return html`<span class="size">${sizeField(context, "rows")}${sizeField(context, "cols")}</span>
    ${iconButton(t("toolbar-clear"), Eraser, () => clear(context, cleared))}`;
}

function historyTools(context: Context): Markup {
  const { history, view } = context.state;
  const isAtStart = view.shows === "game" && history.now.moves.length === 0;
  return html`${view.mode === "play" ? iconButton(t("toolbar-restart"), RotateCcw, () => restart(context), isAtStart) : nothing}
    ${iconButton(t("toolbar-undo"), Undo2, () => context.dispatch({ type: "undo" }), !canUndo(history, view.mode))}
    ${iconButton(t("toolbar-redo"), Redo2, () => context.dispatch({ type: "redo" }), !canRedo(history, view.mode))}`;
}

function modeSwitch(context: Context): Markup {
  const { puzzle, state } = context;
  const { mode, shows } = state.view;
  const isLearning = shows === "walkthrough";
  const [first] = puzzle.algorithms;
  const enter = (mode: "edit" | "play") => (): void => {
    context.dispatch({ type: "set-mode", mode });
    context.dispatch({ type: "set-algorithm", algorithm: undefined });
  };
  const learn = (): unknown =>
    isLearning || context.dispatch({ type: "set-algorithm", algorithm: first?.id });
  return html`<div class="switch" role="group" aria-label=${t("toolbar-mode")}>
    ${button(t("toolbar-edit"), enter("edit"), { pressed: mode === "edit" && !isLearning })}
    ${button(t("toolbar-play"), enter("play"), { pressed: mode === "play" })}
    ${first && button(t("toolbar-learn"), learn, { pressed: isLearning })}</div>`;
}

export function toolbar(context: Context): Markup {
  const { controls, namedControls, state } = context;
  const { mode } = state.view;
  // A board that is only to be looked at offers a way out only if its author names one.
  const hasModes = mode === "view" ? namedControls.includes("mode") : controls.has("mode");
  const hasHistory = controls.has("history") && mode !== "view";
  const hasSize = controls.has("size") && mode === "edit";
  if (!(hasModes || hasHistory || hasSize)) return nothing;
  return html`<div class="toolbar" part="toolbar">
    ${hasModes ? modeSwitch(context) : nothing}
    <span class="spacer"></span>
    ${hasSize ? editTools(context) : nothing}
    ${hasHistory ? historyTools(context) : nothing}
  </div>`;
}
