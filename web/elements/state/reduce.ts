// The next state, from a state and an action. An action that makes no sense gives the same state.

import { type Board, sameBoard } from "../../engine/board.ts";
import type { Action, Opening } from "./actions.ts";
import {
  hasBegun,
  NO_GAME,
  played,
  recorded,
  redone,
  standingAt,
  switched,
  undone,
} from "./history.ts";
import type { History, Settings, Source, Stage, State, View } from "./state.ts";
import { freshView, inMode, numbered, restarted, viewFor } from "./view.ts";

export function initialState(opening: Opening, settings: Settings): State {
  const now = { ...stageOf(opening), ...NO_GAME };
  return {
    history: { past: [], now, future: [], otherGames: [] },
    view: viewFor({ ...settings, mode: opening.mode ?? settings.mode }, now.origin.isSecret),
    hidesAnswers: settings.hidesAnswers,
    hidesChequer: settings.hidesChequer === true,
    file: asFile(opening.source),
    tools: {},
  };
}

export function reduce(state: State, action: Action): State {
  const done = applied(state, action);
  const next: State =
    action.isForRoute && done !== state
      ? { ...done, history: { ...done.history, now: { ...done.history.now, goal: "route" } } }
      : done;
  // Reading the same text another way, or typing in it, leaves it the same file.
  const isRetyped = action.type === "open" && action.isTyped && next.file && state.file;
  const isOtherInput = next.file
    ? next.file.text !== state.file?.text && !isRetyped
    : state.file !== undefined || next.history.now.board !== state.history.now.board;
  return isOtherInput && next.output !== undefined ? { ...next, output: undefined } : next;
}

function applied(state: State, action: Action): State {
  const { history, view } = state;
  const { now } = history;
  const withView = (next: View): State => (next === view ? state : { ...state, view: next });
  switch (action.type) {
    case "open": {
      // A link to one of the file's boards keeps the list. Any other board ends it, until Undo.
      const listed = action.source ? undefined : state.file?.boards;
      const place = listed?.findIndex((board) => sameBoard(board, action.board)) ?? -1;
      const opening = place < 0 ? action : { ...action, source: state.file };
      return { ...opened(state, opening, Math.max(0, place)), draft: undefined };
    }
    case "pick": {
      const board = state.file?.boards[action.place];
      if (!board) return state;
      return { ...opened(state, { board, source: state.file }, action.place), draft: undefined };
    }
    case "close-file":
      return { ...state, file: undefined };
    case "edit":
      if (view.mode !== "edit" && !action.picture) return state;
      return edited(state, { ...action, picture: action.picture ?? now.picture });
    case "clear":
      if (view.mode !== "edit") return state;
      // What is drawn next is the person's own board, so a puzzle's secrecy ends here.
      return now.origin.isSecret
        ? opened(state, { board: action.board, isSecret: false })
        : edited(state, action);
    case "retract":
      return arrived(state, { ...undone(history, "edit"), future: [] });
    case "move":
      if (view.mode !== "play") return state;
      return { ...state, history: played(history, action.moves), view: freshView("play", true) };
    case "claim": {
      if (view.shows !== "game") return state;
      const claimed = { ...history, now: { ...now, isClaimed: true } };
      return { ...state, history: claimed, view: { shows: "claim", mode: "play" } };
    }
    case "switch-game":
      return view.shows === "game" ? { ...state, history: switched(history, action.goal) } : state;
    case "set-game":
      if (!hasBegun(now) && !hasBegun(action.game) && history.otherGames.length === 0) return state;
      return { ...state, history: { ...history, now: { ...now, ...action.game }, otherGames: [] } };
    case "set-picture":
      if (action.picture === now.picture) return state;
      return { ...state, history: { ...history, now: { ...now, picture: action.picture } } };
    case "undo":
      return arrived(state, undone(history, view.mode));
    case "redo":
      return arrived(state, redone(history, view.mode));
    case "set-mode":
      return withView(inMode(view, action.mode, isHidden(state)));
    case "hide-answers":
      if (action.hides === state.hidesAnswers) return state;
      return reduce({ ...state, hidesAnswers: action.hides }, { type: "conceal" });
    case "hide-chequer":
      return action.hides === state.hidesChequer ? state : { ...state, hidesChequer: action.hides };
    case "reveal":
      return view.shows === "game" || view.shows === "board"
        ? withView({ ...view, shows: "answer" })
        : state;
    case "conceal":
      if (view.shows === "walkthrough" || view.shows === "game") return state;
      return withView(
        freshView(view.mode, isHidden(state), "layer" in view ? view.layer : undefined),
      );
    case "set-layer":
      if (view.shows === "game" || view.shows === "walkthrough") return state;
      if (view.shows === "board") return withView({ ...view, layer: action.layer });
      return withView({ shows: "answer", mode: view.mode, layer: action.layer });
    case "set-algorithm":
      return withView(withAlgorithm(state, action.algorithm));
    case "set-step":
      if (view.shows === "game" || view.shows === "board" || view.step === action.step)
        return state;
      if (view.shows === "walkthrough") return withView({ ...view, step: action.step ?? 0 });
      return withView({ ...view, step: numbered(action.step) });
    case "set-draft":
      return action.draft === state.draft ? state : { ...state, draft: action.draft };
    case "set-output":
      return { ...state, output: action.output };
    case "set-tool":
      return { ...state, tools: { ...state.tools, [action.tool]: action.value } };
  }
}

function isHidden(state: State, { origin }: Stage = state.history.now): boolean {
  return state.hidesAnswers || origin.isSecret;
}

function asFile(source: Source | undefined): Source | undefined {
  return source && source.boards.length > 1 ? source : undefined;
}

function stageOf({ board, source, picture, isSecret = false }: Opening, place = 0): Stage {
  return { board, origin: { isSecret, source }, place: source && place, picture };
}

/** Comparing large boards is slow, so only those with something to bring back are looked at. */
function latestVisit({ past, now, future }: History, board: Board): Stage | undefined {
  if (sameBoard(now.board, board)) return now;
  return [...future, ...past].findLast(
    (visit) => (visit.origin.isSecret || visit.picture) && sameBoard(visit.board, board),
  );
}

/** A board that was here before brings its picture back, and stays a secret if it was one. */
function opened(state: State, opening: Opening, place?: number): State {
  const { history } = state;
  const { now } = history;
  const known = latestVisit(history, opening.board);
  const isSecret = opening.isSecret ?? (opening.isTyped ? now : known)?.origin.isSecret;
  const isSame = known === now;
  const next = {
    ...stageOf({ ...opening, isSecret, picture: opening.picture ?? known?.picture }, place),
    ...(isSame && { board: now.board }),
  };
  const keepsAnswer = opening.isTyped && state.view.shows === "answer";
  const hides = isHidden(state, next) && !keepsAnswer;
  const view = inMode(state.view, opening.mode ?? state.view.mode, hides);
  // A walkthrough would give a secret away.
  const isPuzzle = opening.isSecret === true;
  return {
    ...state,
    history: isSame ? standingAt(history, next) : recorded(history, next),
    view: isPuzzle ? freshView(view.mode, true) : isSame && !hides ? view : restarted(view, hides),
    file: asFile(opening.source),
  };
}

function edited(
  state: State,
  { board, picture, amends }: Pick<Stage, "board" | "picture"> & { amends?: boolean },
): State {
  const { history, view } = state;
  if (board === history.now.board) return state;
  const stage = { board, picture, origin: history.now.origin };
  const next = amends ? standingAt(history, stage) : recorded(history, stage);
  const isResized = board.rows !== history.now.board.rows || board.cols !== history.now.board.cols;
  // The picks stay, so that a route can be watched while its walls change.
  const keepsPicks = view.shows === "answer" && !isResized;
  return {
    ...state,
    // Text that is still being typed gives way. Text that failed stays until it is discarded.
    draft: state.draft?.error === undefined ? undefined : state.draft,
    history: next,
    view: keepsPicks ? { ...view, step: undefined } : restarted(view, view.shows === "board"),
  };
}

/** An answer that was asked for stays on show through its own board's edits, and no further. */
function arrived(state: State, history: History): State {
  if (history === state.history) return state;
  const { now } = history;
  const before = state.history.now;
  const isSameOrigin = now.origin === before.origin;
  const hides = isSameOrigin ? state.view.shows === "board" : isHidden(state, now);
  const file = now.origin.source === before.origin.source ? state.file : asFile(now.origin.source);
  return { ...state, history, view: restarted(state.view, hides), file };
}

function withAlgorithm(state: State, algorithm: string | undefined): View {
  const { view } = state;
  if (algorithm === (view.shows === "walkthrough" ? view.algorithm : undefined)) return view;
  const mode = view.mode === "play" ? "edit" : view.mode;
  if (algorithm === undefined) return freshView(mode, isHidden(state));
  return { shows: "walkthrough", mode, algorithm, step: 0 };
}
