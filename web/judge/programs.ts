// The program in each language: what the host has set, or else what is stored, or else the starting code.

import type { Language, Program, ProgramStore } from "./interface.ts";

export class Programs {
  /** What is on show but not in the store, with the stored code that it stands in front of. */
  private readonly unstored = new Map<Language, { program: Program; over: string | undefined }>();

  constructor(
    private readonly store: () => ProgramStore,
    private readonly starter: (language: Language) => string,
  ) {}

  get(language: Language): Program {
    const program = this.unstored.get(language)?.program ?? this.store().read(language);
    return program ?? { code: this.starter(language), failures: [] };
  }

  show(language: Language, code: string): void {
    this.hold(language, { ...this.get(language), code });
  }

  /** Says whether it was stored. */
  edit(language: Language, code: string): boolean {
    return this.write(language, { ...this.get(language), code });
  }

  /** Takes back what the host has set. */
  unshow(language: Language): void {
    this.unstored.delete(language);
  }

  /** Says whether the store could keep `code` without losing the program that it has. */
  add(language: Language, code: string): boolean {
    const store = this.store();
    if (!store.add) return false;
    this.unstored.delete(language);
    store.add(language, code);
    return true;
  }

  /** Running a program is no edit, so this stores no code that was not stored already. */
  noteFailures(language: Language, failures: string[]): void {
    const program = this.get(language);
    if (failures.join() === program.failures.join()) return;
    const isStored = !this.unstored.has(language) && this.store().read(language);
    if (isStored) this.write(language, { ...program, failures });
    else this.hold(language, { ...program, failures });
  }

  listen(changed: () => void, signal: AbortSignal): void {
    this.store().listen(() => {
      for (const [language, { over }] of this.unstored)
        if (this.store().read(language)?.code !== over) this.unstored.delete(language);
      changed();
    }, signal);
  }

  private hold(language: Language, program: Program): void {
    this.unstored.set(language, { program, over: this.store().read(language)?.code });
  }

  private write(language: Language, program: Program): boolean {
    this.unstored.delete(language);
    const isStored = this.store().write(language, program);
    if (!isStored) this.hold(language, program);
    return isStored;
  }
}
