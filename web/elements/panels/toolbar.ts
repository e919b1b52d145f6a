import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Eraser, Redo2, RotateCcw, Undo2 } from "lucide";
import { type Board, sameBoard } from "../../engine/board.ts";
import { cleared, clearedInOtherStyle, resized } from "../../engine/editing.ts";
import { InputError } from "../../engine/errors.ts";
import { message, say, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import type { Controller } from "../controller.ts";
import { canBring, hasErrands } from "../errands.ts";
import { restart } from "../game.ts";
import { button, iconButton, type Markup } from "../kit/parts.ts";
import { canRedo, canUndo } from "../state/history.ts";
import { errandSwitch } from "./errand-switch.ts";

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

export function editTools(context: Context, isCompact = true): Markup {
  return html`<span class="size">${sizeField(context, "rows")}${sizeField(context, "cols")}</span>
    ${button(t("toolbar-clear"), () => clear(context, cleared), { icon: Eraser, iconOnly: isCompact })}`;
}

export function restartButton(context: Context): Markup {
  const { history, view } = context.state;
  if (view.mode !== "play" || !context.controls.has("history")) return nothing;
  const isAtStart = view.shows === "game" && history.now.moves.length === 0;
  return iconButton(t("toolbar-restart"), RotateCcw, () => restart(context), isAtStart);
}

function historyTools(context: Context): Markup {
  const { history, view } = context.state;
  return html`<span class="history">
    ${iconButton(t("toolbar-undo"), Undo2, () => context.dispatch({ type: "undo" }), !canUndo(history, view.mode))}
    ${iconButton(t("toolbar-redo"), Redo2, () => context.dispatch({ type: "redo" }), !canRedo(history, view.mode))}</span>`;
}

export function toolbar(controller: Controller): Markup {
  const { controls, state } = controller;
  const { mode } = state.view;
  const hasHistory = controls.has("history") && mode !== "view";
  // Where there are other ways to bring a board, the size is found among them.
  const hasSize = controls.has("size") && mode === "edit" && !canBring(controller);
  if (!(hasErrands(controller) || hasHistory || hasSize)) return nothing;
  return html`<div class="toolbar" part="toolbar">
    ${hasErrands(controller) ? errandSwitch(controller) : nothing}
    ${hasSize ? editTools(controller) : nothing}
    ${hasHistory ? historyTools(controller) : nothing}
  </div>`;
}
