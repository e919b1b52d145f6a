// Keeps one puzzle's programs in the library. A language may have several, of which one is on show.

import type { PuzzleKind } from "../../engine/index.ts";
import type { Language, Program, ProgramStore } from "../../judge/interface.ts";
import type { Library } from "../storage/library.ts";
import type { Work } from "../storage/work.ts";

export class LibraryStore implements ProgramStore {
  /** Came by a link. It is only looked at until it is edited, and then becomes a program of its own. */
  linked?: { language: Language; program: Program };
  /** The revision that this window has on show in each language. */
  private readonly shown = new Map<Language, string>();
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly library: Library,
    private readonly puzzle: PuzzleKind,
  ) {}

  /** Newest first. */
  copies(language?: Language): Work<"program">[] {
    return this.library.all("program", this.puzzle, language);
  }

  /** If another window has replaced or deleted the copy on show, the newest takes its place. */
  current(language: Language): Work<"program"> | undefined {
    if (this.linked?.language === language) return undefined;
    const copies = this.copies(language);
    const work = copies.find(({ revision }) => revision === this.shown.get(language)) ?? copies[0];
    if (work) this.shown.set(language, work.revision);
    return work;
  }

  choose(language: Language, revision: string): void {
    this.linked = undefined;
    this.shown.set(language, revision);
    for (const listener of this.listeners) listener();
  }

  read(language: Language): Program | undefined {
    if (this.linked?.language === language) return this.linked.program;
    const work = this.current(language);
    return work && { code: work.code, failures: work.failures };
  }

  write(language: Language, program: Program): boolean {
    const { linked } = this;
    if (linked?.language === language && linked.program.code === program.code)
      linked.program = program;
    else this.save(language, program, this.current(language));
    // The site has its own notice for storage that fails.
    return true;
  }

  /** Adds a program beside the others. It inherits the failures of the one on show, as it is often that one, mended. */
  add(language: Language, code: string): void {
    const same = this.copies(language).find((copy) => copy.code === code);
    const { failures = [] } = same ?? this.current(language) ?? {};
    this.save(language, { code, failures }, same);
  }

  listen(changed: () => void, signal: AbortSignal): void {
    const unsubscribe = this.library.subscribe(changed);
    this.listeners.add(changed);
    signal.addEventListener("abort", () => {
      unsubscribe();
      this.listeners.delete(changed);
    });
  }

  private save(language: Language, program: Program, old: Work | undefined): void {
    const content = { kind: "program", puzzle: this.puzzle, name: language, ...program } as const;
    if (this.linked?.language === language) this.linked = undefined;
    this.shown.set(language, this.library.save(content, { replaces: [old?.revision] }));
  }
}
