// An element with no screen. Its state, history and saving are the real ones, and its puzzle is a toy:
// a board is a row of digits, which is also its code. Any move is legal, and four moves win.

import { NO_GAME } from "../../web/elements/state/history.ts";
import { toPicture } from "../../web/elements/state/picture.ts";
import { initialState } from "../../web/elements/state/reduce.ts";
import { restoredState } from "../../web/elements/state/restored.ts";
import { savedState } from "../../web/elements/state/saved.ts";
import { restoredGame, savedGame } from "../../web/elements/state/saved-game.ts";
import { showsAnswer } from "../../web/elements/state/state.ts";
import { Store } from "../../web/elements/state/store.ts";
import { board } from "../unit/boards.ts";
import { WINNING_LENGTH } from "./model.ts";

const code = ({ base }) => base.join("");
const decoder = { code, board: (saved) => board(saved.code), checkGame() {} };

export class HeadlessElement extends EventTarget {
  puzzle = "fling";
  isOpening = false;
  store;

  get now() {
    return this.store.state.history.now;
  }

  get mode() {
    return this.store.state.view.mode;
  }

  set mode(mode) {
    this.store.dispatch({ type: "set-mode", mode });
  }

  get status() {
    if (!this.store) return null;
    const { board, moves, isClaimed } = this.now;
    const isWon = isClaimed || moves.length >= WINNING_LENGTH;
    return {
      rows: 1,
      cols: board.cols,
      moves: moves.length,
      isWon,
      showsAnswer: showsAnswer(this.store.state),
    };
  }

  get game() {
    return savedGame(this.now);
  }

  set game(saved) {
    this.store.dispatch({
      type: "set-game",
      game: saved ? restoredGame(saved, () => {}) : NO_GAME,
    });
  }

  get picture() {
    return this.now.picture ?? null;
  }

  set picture(picture) {
    this.store.dispatch({ type: "set-picture", picture: toPicture(picture) });
  }

  linkCode() {
    return code(this.now.board);
  }

  async write() {
    return this.linkCode();
  }

  save() {
    return savedState(this.store.state, { code, board: (each) => ({ code: code(each) }) });
  }

  async open(source, { mode, isSecret } = {}) {
    await null;
    const opening = {
      board: board(source.code ?? source.text),
      mode,
      isSecret,
      picture: source.picture,
    };
    if (this.store) this.store.dispatch({ type: "open", ...opening });
    else this.begin(initialState(opening, { mode: "edit", hidesAnswers: false }), "open");
    return true;
  }

  async restore(saved) {
    this.begin(await restoredState(saved, "fling", decoder), "restore");
    return true;
  }

  begin(state, cause) {
    if (this.store) return this.store.replace(state, cause);
    this.store = new Store(state, (before, cause) => this.announce(before, cause));
    this.announce(undefined, cause);
  }

  announce(before, cause) {
    const boardChanged = before?.history.now.board !== this.now.board;
    this.dispatchEvent(new CustomEvent("gridproof-state", { detail: { cause, boardChanged } }));
  }
}
