// A worksheet as work: its versions for Undo and Redo, kept the same as the stored record.

import type { PuzzleKind } from "../../engine/index.ts";
import type { Query } from "../routes.ts";
import type { Library } from "../storage/library.ts";
import { type Content, newId, sameJson, type Work } from "../storage/work.ts";

const MOST_VERSIONS = 200;

export class SheetRecorder {
  /** The stored copy that this is based on. A sheet from a link has none until it is changed. */
  revision?: string;
  content: Content<"sheet">;
  /** What made the latest change, so that more of the same can join it. */
  private latestRun?: unknown;

  constructor(
    private readonly library: Library,
    puzzle: PuzzleKind,
    now: Query,
    work?: Work<"sheet">,
  ) {
    this.revision = work?.revision;
    this.content = work ?? { kind: "sheet", puzzle, name: newId(), now, earlier: [], later: [] };
    // Back can lead to an old version. It is only shown, and the latest stays an Undo away.
    if (!sameJson(now, this.content.now)) this.content = this.followedBy(now);
  }

  /** Changes with the same `run`, one straight after another, are one step for Undo. Says if it was a new step. */
  change(now: Query, run?: unknown): boolean {
    const isNewStep = run === undefined || run !== this.latestRun;
    this.save(isNewStep ? this.followedBy(now) : { ...this.content, now }, run);
    return isNewStep;
  }

  /** Stores a new sheet as it is. Changes with the same `run` add to its first version. */
  create(run: unknown): void {
    this.save(this.content, run);
  }

  undo(): void {
    const { now, earlier, later } = this.content;
    const version = earlier.at(-1);
    if (version)
      this.save({
        ...this.content,
        now: version,
        earlier: earlier.slice(0, -1),
        later: [...later, now],
      });
  }

  redo(): void {
    const { now, earlier, later } = this.content;
    const version = later.at(-1);
    if (version)
      this.save({
        ...this.content,
        now: version,
        earlier: [...earlier, now],
        later: later.slice(0, -1),
      });
  }

  /** Takes up what another window or an import has made of the sheet, and says whether there was any. */
  follow(): boolean {
    const { library, content } = this;
    const [latest] = library.all("sheet", content.puzzle, content.name);
    if (!latest || library.has(this.revision)) return false;
    [this.content, this.revision, this.latestRun] = [latest, latest.revision, undefined];
    return true;
  }

  private followedBy(now: Query): Content<"sheet"> {
    const { content } = this;
    return {
      ...content,
      now,
      earlier: [...content.earlier, content.now].slice(-MOST_VERSIONS),
      later: [],
    };
  }

  private save(content: Content<"sheet">, run?: unknown): void {
    [this.content, this.latestRun] = [content, run];
    this.revision = this.library.save(content, { replaces: [this.revision] });
  }
}
