// The writes that the database has yet to take. A page can go before they end, so as it is hidden
// they are copied to a journal in `localStorage`, and the next page to start sends them again.

import type { Change, Table } from "./database.ts";
import type { Local } from "./local.ts";

const JOURNAL = "journal.1.";

/** Changes that are made together. No write depends on another, so they may be sent in any order. */
export interface Write {
  id: string;
  changes: Change[];
  isInJournal?: boolean;
  /** It is not sent again until there is reason to think that it would be taken. */
  isRefused?: boolean;
}

export class Outbox {
  private readonly writes = new Map<string, Write>();

  constructor(private readonly local: Local) {
    for (const key of local.keys().filter((each) => each.startsWith(JOURNAL))) {
      const id = key.slice(JOURNAL.length);
      try {
        const changes = JSON.parse(local.read(key) ?? "").map((change: Change) => ({ ...change }));
        this.writes.set(id, { id, changes, isInJournal: true });
      } catch {
        // Another window has just sent it.
      }
    }
  }

  get all(): Write[] {
    return [...this.writes.values()];
  }

  /** The latest change that is waiting for a key. */
  find(table: Table, key: string): Change | undefined {
    const changes = this.all.flatMap((write) => write.changes);
    return changes.findLast((change) => change.table === table && change.key === key);
  }

  /** The writes named by `outdated` need no longer be sent, but what they would delete must still go. */
  add(id: string, changes: Change[], outdated: readonly string[] = []): void {
    const old = outdated.flatMap((each) => this.writes.get(each) ?? []);
    const deletions = old.flatMap((write) => write.changes.filter(({ value }) => !value));
    const write = { id, changes: [...deletions, ...changes] };
    for (const each of old) this.writes.delete(each.id);
    this.writes.set(id, write);
    const journalled = old.filter(({ isInJournal }) => isInJournal);
    // An old write in the journal is better than none.
    if (journalled.length === 0 || !this.copyToJournal(write)) return;
    for (const each of journalled) if (each.id !== id) this.local.write(JOURNAL + each.id);
  }

  sent(write: Write): void {
    if (this.writes.get(write.id) !== write) return;
    this.writes.delete(write.id);
    if (write.isInJournal) this.local.write(JOURNAL + write.id);
  }

  /** Work goes first, in case there is no room for all. */
  writeJournal(): void {
    const { all } = this;
    for (const write of [...all.filter(holdsWork), ...all]) {
      if (!write.isInJournal) this.copyToJournal(write);
    }
  }

  private copyToJournal(write: Write): boolean {
    write.isInJournal = this.local.write(JOURNAL + write.id, JSON.stringify(write.changes));
    return write.isInJournal;
  }
}

export function holdsWork({ changes }: Write): boolean {
  return changes.some(({ table }) => table === "work");
}
