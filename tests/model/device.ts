// One browser's storage, in memory. Its database can be slow or full, and its news can come late.

import { mock } from "node:test";

// The clock stands still, so that no order depends on how fast the tests run.
mock.timers.enable({ apis: ["Date"], now: Date.UTC(2026, 0, 1) });

const tick = () => new Promise(setImmediate);
const never = new Promise(() => {});

export class Device {
  tables = { work: new Map(), pictures: new Map(), views: new Map() };
  localValues = new Map();
  connections = new Set();
  isFull = false;

  local = {
    keys: () => [...this.localValues.keys()],
    read: (key) => this.localValues.get(key),
    write: (key, value) => {
      if (value === undefined) this.localValues.delete(key);
      else this.localValues.set(key, value);
      return true;
    },
  };

  connect() {
    const connection = new Connection(this);
    this.connections.add(connection);
    return connection;
  }

  /** Lets every write end and every window hear of it. */
  async catchUp() {
    this.isFull = false;
    for (const connection of this.connections) connection.hurry();
    await tick();
  }
}

/** A window's `Database`. */
class Connection {
  /** While it is slow, a write waits. While it is deaf, the other windows' news does not come. */
  isSlow = false;
  isDeaf = false;
  waiting;

  constructor(readonly device) {}

  async get(table, key) {
    return this.device.tables[table].get(key);
  }

  async keys(table) {
    return [...this.device.tables[table].keys()];
  }

  async readWork() {
    return [...this.device.tables.work.values()];
  }

  async write(changes) {
    if (this.isSlow) await new Promise((resolve) => (this.waiting = { changes, resolve }));
    if (!this.device.connections.has(this)) await never;
    if (!this.commit(changes)) throw new DOMException("", "QuotaExceededError");
  }

  listen(listener) {
    this.listener = listener;
  }

  hurry() {
    this.isSlow = this.isDeaf = false;
    this.waiting?.resolve();
    this.waiting = undefined;
    this.listener();
  }

  /** A write that is under way as its page goes may or may not be made. */
  close(lastWriteLands) {
    this.device.connections.delete(this);
    if (this.waiting && lastWriteLands) this.commit(this.waiting.changes);
  }

  commit(changes) {
    const { tables, isFull, connections } = this.device;
    if (isFull && changes.some(({ value }) => value)) return false;
    for (const { table, key, value } of changes) {
      if (value) tables[table].set(key, value);
      else tables[table].delete(key);
    }
    if (changes.some(({ table }) => table === "work")) {
      for (const other of connections) if (other !== this && !other.isDeaf) other.listener();
    }
    return true;
  }
}
