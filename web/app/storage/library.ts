// All of a person's work, as this window knows it, and the views that go with it.
//
// A write adds a record under a new revision, and deletes only the revisions that it names. So a
// window with an old copy cannot replace a newer one, whose revision it has never seen: both stay.

import type { BoardPicture } from "../../elements/interface.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import type { Change, Database, Table } from "./database.ts";
import type { Local } from "./local.ts";
import { holdsWork, Outbox, type Write } from "./outbox.ts";
import { type Content, type Kind, newId, VERSION, type Work } from "./work.ts";

export type Trouble = "full" | "blocked";

/** Work that is dated further ahead than this comes from a wrong clock, which new work does not follow. */
const MOST_AHEAD_MS = 60_000;

export interface SaveOptions {
  /** The revisions that the new record is based on, and takes the place of. */
  replaces?: readonly (string | undefined)[];
  picture?: BoardPicture;
  /** For work that was done elsewhere. */
  savedAt?: number;
}

function deletionsOf(revision: string): Change[] {
  return [
    { table: "work", key: revision },
    { table: "pictures", key: revision },
  ];
}

export class Library {
  /** By revision. It includes what is still in the outbox. */
  private works = new Map<string, Work>();
  private readonly outbox: Outbox;
  private readonly listeners = new Set<() => void>();
  private exchange?: Promise<void>;
  private isStale = true;
  private isNewsDue = false;
  private trouble?: Trouble;

  /** `troubled` hears once that work cannot be stored, and hears nothing when all of it has been. */
  constructor(
    private readonly database: Database,
    local: Local,
    private readonly troubled: (trouble: Trouble | undefined) => void,
  ) {
    this.outbox = new Outbox(local);
    this.apply(this.outbox.all);
    database.listen(() => this.refresh());
    this.refresh();
  }

  /** `listener` hears of each change to the work, in any window, until the result is called. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Newest first. */
  all<Of extends Kind = Kind>(kind?: Of, puzzle?: PuzzleKind, name?: string): Work<Of>[] {
    const isWanted = (work: Work): boolean =>
      (kind ?? work.kind) === work.kind &&
      (puzzle ?? work.puzzle) === work.puzzle &&
      (name ?? work.name) === work.name;
    const wanted = [...this.works.values()].filter(isWanted);
    return wanted.sort((one, other) => other.savedAt - one.savedAt) as Work<Of>[];
  }

  has(revision: string | undefined): boolean {
    return revision !== undefined && this.works.has(revision);
  }

  /** Gives the new revision. */
  save(content: Content, { replaces = [], picture, savedAt }: SaveOptions = {}): string {
    const revision = newId();
    const old = replaces.filter((each) => each !== undefined);
    const time = savedAt ?? this.timeFor(content);
    const work: Work = { ...content, version: VERSION, revision, savedAt: time };
    const changes = [...old.flatMap(deletionsOf), { table: "work", key: revision, value: work }];
    if (picture) changes.push({ table: "pictures", key: revision, value: picture });
    this.send(revision, changes as Change[], old);
    return revision;
  }

  /** For what the person deletes, and for an edit run that they have taken back. */
  remove(revisions: readonly string[]): void {
    if (revisions.length > 0) this.send(newId(), revisions.flatMap(deletionsOf), revisions);
  }

  pictureOf({ revision }: Work<"board">): Promise<BoardPicture | undefined> {
    return this.read("pictures", revision) as Promise<BoardPicture | undefined>;
  }

  /** A view that cannot be read is no loss, so this never rejects. */
  view<Value>(key: string): Promise<Value | undefined> {
    return this.read("views", key).catch(() => {}) as Promise<Value | undefined>;
  }

  /** With no value, it forgets the view. Of two windows, the last to write wins. */
  keepView(key: string, value?: unknown): void {
    this.send(key, [{ table: "views", key, value }], [key]);
  }

  async viewKeys(): Promise<string[]> {
    await this.settled();
    return this.database.keys("views").catch(() => []);
  }

  /** Catches up with other windows, and tries again whatever was refused. */
  refresh(): Promise<boolean> {
    this.isStale = true;
    this.retry();
    return this.settled();
  }

  /** Waits for the database, and says whether it has all the work. */
  async settled(): Promise<boolean> {
    this.exchange ??= Promise.resolve().then(() => this.exchangeAll());
    await this.exchange;
    return !this.outbox.all.some(holdsWork);
  }

  /** The page may never run again. */
  suspend(): void {
    this.outbox.writeJournal();
  }

  /** Later than all that any window has just saved, and than any copy that a wrong clock dated. */
  private timeFor({ kind, puzzle, name }: Content): number {
    const now = Date.now();
    const justSaved = this.all().find(({ savedAt }) => savedAt < now + MOST_AHEAD_MS);
    const [copy] = this.all(kind, puzzle, name);
    return Math.max(now, (justSaved?.savedAt ?? 0) + 1, (copy?.savedAt ?? 0) + 1);
  }

  private async read(table: Table, key: string): Promise<unknown> {
    const waiting = this.outbox.find(table, key);
    return waiting ? waiting.value : this.database.get(table, key);
  }

  private send(id: string, changes: Change[], outdated: readonly string[]): void {
    this.outbox.add(id, changes, outdated);
    this.apply([{ id, changes }]);
    this.settled();
  }

  private apply(writes: readonly Write[]): void {
    for (const { table, key, value } of writes.flatMap(({ changes }) => changes)) {
      if (table !== "work") continue;
      if (value) this.works.set(key, value as Work);
      else this.works.delete(key);
      this.announce();
    }
  }

  /** One thing at a time, so that a read never misses a write that has left the outbox. */
  private async exchangeAll(): Promise<void> {
    for (;;) {
      const write = this.outbox.all.find(({ isRefused }) => !isRefused);
      if (this.isStale) await this.readWork();
      else if (write) await this.write(write);
      else break;
    }
    this.exchange = undefined;
    if (this.trouble === "full" && this.outbox.all.length === 0) this.report(undefined);
  }

  private async readWork(): Promise<void> {
    this.isStale = false;
    try {
      const records = (await this.database.readWork(this.works)) as Work[];
      // A later release's records are left alone.
      const readable = records.filter((work) => work?.version === VERSION);
      this.works = new Map(readable.map((work) => [work.revision, work]));
      this.apply(this.outbox.all);
      this.announce();
    } catch {
      this.report("blocked");
    }
  }

  private async write(write: Write): Promise<void> {
    try {
      await this.database.write(write.changes);
      this.outbox.sent(write);
      const madeRoom = write.changes.every(({ value }) => !value);
      if (madeRoom || this.trouble === "blocked") this.retry();
      if (this.trouble === "blocked") this.report(undefined);
    } catch (error) {
      write.isRefused = true;
      this.report((error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  private retry(): void {
    for (const write of this.outbox.all) write.isRefused = false;
  }

  private report(trouble: Trouble | undefined): void {
    if (trouble !== this.trouble) this.troubled(trouble);
    this.trouble = trouble;
  }

  /** Listeners hear afterwards, once whoever saved has noted its new revision. */
  private announce(): void {
    if (this.isNewsDue) return;
    this.isNewsDue = true;
    queueMicrotask(() => {
      this.isNewsDue = false;
      for (const listener of this.listeners) listener();
    });
  }
}
