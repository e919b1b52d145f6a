// What a person is owed, and the things that they can do. It knows nothing of how work is stored.
//
// A game is written as a line of digits, one for each move. A line is owed from when it is played
// until the person takes its last move back, in a window that shows it, or deletes it.

import assert from "node:assert/strict";
import fc from "fast-check";
import { board } from "../unit/boards.ts";

export const WINNING_LENGTH = 4;
// Eight boards in all, so that pasting, editing and opening keep meeting the same ones.
const BOARDS = ["000", "001", "010", "011", "100", "101", "110", "111"];
export const EXAMPLES = ["000", "001"];
export const LEVELS = ["010", "011"];

export const lineOf = (cols) => cols.join("");
const tick = () => new Promise(setImmediate);

class Owed {
  games = [];
  /** Boards that were pasted, and boards at which a run of edits has stopped so far. */
  brought = new Set();
  made = [];

  /** A game went from `before` to `after` by the player's own act. */
  played(code, before, after) {
    const isTakenBack = (game) =>
      game.code === code && before.startsWith(game.line) && !after.startsWith(game.line);
    this.games = this.games.filter((game) => !isTakenBack(game));
    if (after) this.games.push({ code, line: after });
  }

  editedAway(code) {
    if (this.made.includes(code)) this.made.splice(this.made.indexOf(code), 1);
  }

  deleted({ code, line }) {
    this.played(code, line, "");
    this.brought.delete(code);
    this.made = this.made.filter((each) => each !== code);
  }

  check({ games, boards }) {
    for (const { code, line } of this.games) {
      const isKept = games.some((game) => game.code === code && game.line.startsWith(line));
      assert.ok(isKept, `The game ${line} on ${code} is lost.`);
    }
    for (const code of [...this.brought, ...this.made])
      assert.ok(boards.includes(code), `The board ${code} is lost.`);
  }
}

/** A person at one window. */
class Seat {
  /** The won game of a level that was opened to be played again. The first move restarts it. */
  replaying;

  constructor(
    readonly window,
    readonly browser,
    readonly owed,
    readonly files,
  ) {
    this.arrive();
  }

  get code() {
    return this.window.element.linkCode();
  }

  get line() {
    return lineOf(this.window.element.now.moves.map(({ from }) => from[1]));
  }

  arrive() {
    this.start = this.code;
  }

  dispatch(action) {
    this.window.element.store.dispatch(action);
  }

  /** Acts in a mode, and notes what the person saw happen. */
  act(mode, action) {
    this.window.element.mode = mode;
    const { code, line } = this;
    this.dispatch(action);
    if (this.code !== code) this.owed.editedAway(code);
    else if (this.line !== line) this.owed.played(code, line || (this.replaying ?? ""), this.line);
  }

  async open(opening) {
    if (!opening) return;
    await opening;
    this.arrive();
  }
}

const pick = (list, choice) => list[choice % list.length];

/** These may change a stored game. */
const ACTS_ON_GAMES = {
  move(seat, choice) {
    const { moves } = seat.window.element.now;
    const move = { from: [0, choice % 3], direction: "right" };
    if (moves.length < WINNING_LENGTH) seat.act("play", { type: "move", moves: [...moves, move] });
  },
  undoMove: (seat) => seat.act("play", { type: "undo" }),
  redoMove: (seat) => seat.act("play", { type: "redo" }),
  restart: (seat) => seat.line && seat.act("play", { type: "move", moves: [] }),
  claim: (seat) => seat.act("play", { type: "claim" }),
  async remove(seat, choice) {
    const listed = pick(seat.window.recent(), choice);
    if (listed) seat.owed.deleted(listed);
    await listed?.remove();
  },
  async importFile(seat, choice) {
    const file = pick(seat.files, choice);
    if (!file) return;
    await seat.browser.catchUp();
    await seat.window.importFile(file.text);
    seat.owed.games.push(...file.games);
  },
};

/** These must not. */
const OTHER_ACTS = {
  edit(seat, choice) {
    const cells = [...seat.code];
    cells[choice % 3] ^= 1;
    seat.act("edit", { type: "edit", board: board(cells.join("")) });
    if (seat.code !== seat.start) seat.owed.made.push(seat.code);
  },
  undoEdit: (seat) => seat.act("edit", { type: "undo" }),
  redoEdit: (seat) => seat.act("edit", { type: "redo" }),
  switchMode: (seat, choice) =>
    seat.dispatch({ type: "set-mode", mode: pick(["edit", "play"], choice) }),
  chequer: (seat, choice) => seat.dispatch({ type: "hide-chequer", hides: choice % 2 === 0 }),
  reveal: (seat) => seat.dispatch({ type: "reveal" }),
  async paste(seat, choice) {
    await seat.open(seat.window.element.open({ text: pick(BOARDS, choice) }));
    seat.owed.brought.add(seat.code);
  },
  example: (seat, choice) => seat.open(seat.window.openExample(pick(EXAMPLES, choice))),
  async level(seat, choice) {
    const code = pick(LEVELS, choice);
    await seat.open(seat.window.openLevel(code));
    assert.ok(!seat.window.element.status.isWon, "A solved level opens as won.");
    const [undo] = seat.window.element.game?.undo ?? [];
    seat.replaying = seat.line ? undefined : lineOf(undo?.moves.map(([, col]) => col) ?? []);
  },
  link: (seat, choice) =>
    seat.open(seat.window.openLink(pick(BOARDS, choice), choice > 7 ? "play" : undefined)),
  async recent(seat, choice) {
    const listed = pick(seat.window.recent(), choice);
    if (!listed) return;
    await seat.open(listed.open());
    if (listed.line)
      assert.equal(seat.line, listed.line, "Recent opens another game than it lists.");
  },
  back: (seat) => seat.open(seat.window.go(-1)),
  forward: (seat) => seat.open(seat.window.go(1)),
  reload: (seat, choice) => seat.open(seat.window.reload(choice % 2 === 0)),
  close: (seat, choice) => seat.open(seat.window.closeAndOpen(choice % 2 === 0)),
  async exportFile(seat) {
    await seat.browser.catchUp();
    seat.files.push({ text: await seat.window.exportFile(), games: [...seat.owed.games] });
  },
  slowDisk: (seat) => Object.assign(seat.window.connection, { isSlow: true }),
  lateNews: (seat) => Object.assign(seat.window.connection, { isDeaf: true }),
  fullDisk: (seat) => Object.assign(seat.browser, { isFull: true }),
  async catchUp(seat) {
    await seat.browser.catchUp();
    const lines = seat.browser
      .stored()
      .games.flatMap(({ code, line }) => (code === seat.code ? line : []));
    const isFollowing =
      lines.includes(seat.line) || (!seat.line && (lines.length === 0 || !!seat.replaying));
    assert.ok(isFollowing, "A window shows a game that is out of date.");
  },
};

const ACTS = { ...ACTS_ON_GAMES, ...OTHER_ACTS };
const WEIGHTS = { move: 10, undoMove: 3, edit: 3, level: 2, importFile: 2, exportFile: 2 };

/** Seats 0 and 1 are two windows of one browser. Seat 2 is another device, which only files reach. */
export function sequences(names = Object.keys(ACTS)) {
  const act = fc.constantFrom(...names.flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name)));
  const step = fc.tuple(fc.constantFrom(0, 1, 0, 1, 2), act, fc.nat(15));
  return fc.array(step, { maxLength: 40, size: "max" });
}

function gamesIn(browser) {
  return new Set(
    browser.stored().games.flatMap(({ code, line }) => (line ? `${code} ${line}` : [])),
  );
}

/** Takes the steps, and throws at the first after which something that is owed has gone. */
export async function run(Browser, steps) {
  const [files, seats] = [[], []];
  for (const windows of [2, 1]) {
    const [browser, owed] = [new Browser(), new Owed()];
    for (let count = 0; count < windows; count++)
      seats.push(new Seat(await browser.openWindow(), browser, owed, files));
  }
  for (const [place, name, choice] of steps) {
    const seat = seats[place];
    const before = gamesIn(seat.browser);
    await ACTS[name](seat, choice);
    await tick();
    seat.owed.check(seat.browser.stored());
    const gone = [...before].filter((game) => !gamesIn(seat.browser).has(game));
    if (name in OTHER_ACTS) assert.deepEqual(gone, [], `${name} changed a stored game.`);
  }
  // In the end a person must be able to reach it all, from a new window.
  for (const seat of seats) await seat.window.closeAndOpen(false);
  for (const seat of [seats[0], seats[2]]) {
    await seat.browser.catchUp();
    const reached = { games: [], boards: [] };
    for (const listed of seat.window.recent()) {
      await listed.open();
      reached.games.push({ code: seat.code, line: seat.line });
      reached.boards.push(seat.code);
    }
    seat.owed.check(reached);
  }
}
