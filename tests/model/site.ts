// The site's own sessions, recorders, library and progress file, in windows with no screen. Only the
// browser is played by the test: its address, Back, and what it does as a page goes.

import { queryOf } from "../../web/app/boards/link.ts";
import { Session } from "../../web/app/boards/session.ts";
import { Library } from "../../web/app/storage/library.ts";
import { deleteWork, listedBoards } from "../../web/app/storage/listing.ts";
import { exportProgress, importProgress } from "../../web/app/storage/progress-file.ts";
import { Device } from "./device.ts";
import { HeadlessElement } from "./element.ts";
import { EXAMPLES, LEVELS, lineOf } from "./model.ts";

globalThis.document = {
  createElement: () => new HeadlessElement(),
  documentElement: { lang: "en" },
};

const fail = (error) => {
  throw error;
};

class Window {
  entries = [];
  place = -1;

  constructor(readonly browser) {}

  async load(reloaded) {
    this.connection = this.browser.connect();
    this.library = new Library(this.connection, this.browser.local, () => {});
    this.element = new HeadlessElement();
    this.session = new Session(this.element, this.library, (code) => LEVELS.includes(code), {
      recorded: (navigation, view) => this.writeAddress(navigation, view),
      parted() {},
      failed: fail,
      unreadable: fail,
    });
    await this.library.settled();
    await (reloaded
      ? this.session.reopen(reloaded)
      : this.session.openCurrent({ text: EXAMPLES[0] }));
  }

  writeAddress(navigation, view) {
    const { code, isVisit, boards } = this.session.recorder;
    const old = this.entries[this.place];
    if (!old || navigation === "new" || (navigation === "edit" && !old.isEdit))
      this.entries.length = ++this.place;
    const isEdit = navigation === "same" ? old?.isEdit : navigation === "edit";
    const query = { board: code, ...queryOf(this.element) };
    this.entries[this.place] = { query, isEdit, isVisit, editRun: boards.editRun };
    this.view = view;
  }

  unload(lastWriteLands) {
    this.session.recorder.flush();
    this.library.suspend();
    this.connection.close(lastWriteLands);
  }

  reload(lastWriteLands) {
    this.unload(lastWriteLands);
    const { code, isVisit, games, boards } = this.session.recorder;
    return this.load({
      code,
      state: this.view,
      isVisit,
      game: games.revision,
      editRun: boards.editRun,
    });
  }

  closeAndOpen(lastWriteLands) {
    this.unload(lastWriteLands);
    [this.entries, this.place] = [[], -1];
    return this.load();
  }

  go(way) {
    const entry = this.entries[this.place + way];
    if (!entry) return;
    this.place += way;
    return this.session.openAddress(entry.query.board, entry.query, entry);
  }

  openLink(board, mode) {
    this.entries.length = ++this.place;
    this.entries[this.place] = {};
    return this.session.openAddress(board, { board, mode }, undefined);
  }

  openExample = (text) => this.session.openExample({ text });
  openLevel = (code) => this.session.openLevel(code);

  recent() {
    return listedBoards(this.library, "fling").map((board) => ({
      code: board.code,
      line: lineOf(board.game?.game.moves.map(([, col]) => col) ?? []),
      open: () => this.session.openListed(board),
      remove: () => deleteWork(this.library, board.works),
    }));
  }

  exportFile = async () => (await exportProgress(this.library)).text();
  importFile = (text) => importProgress(this.library, text);
}

export class Browser extends Device {
  windows = [];

  async openWindow() {
    const window = new Window(this);
    this.windows.push(window);
    await window.load();
    return window;
  }

  /** What there would be if every window closed now and another opened. */
  stored() {
    const journal = [...this.localValues.values()].flatMap((text) => JSON.parse(text));
    const unsent = this.windows.flatMap(({ library }) =>
      library.outbox.all.flatMap(({ changes }) => changes),
    );
    const changes = [...journal, ...unsent].filter(({ table }) => table === "work");
    const works = new Map(this.tables.work);
    for (const { key, value } of changes) if (value) works.set(key, value);
    for (const { key, value } of changes) if (!value) works.delete(key);
    const all = [...works.values()];
    return {
      boards: all.map(({ name }) => name),
      games: all.flatMap(({ name, game }) =>
        game ? { code: name, line: lineOf(game.moves.map(([, col]) => col)) } : [],
      ),
    };
  }
}
