// Keeps a reader's work on a board to which its author has given a `name`. See docs/storage.md.

import type { BoardElement, Cause } from "../interface.ts";

/** Looking at a board is no work, so it never writes over what another window has done. */
const WORK: Cause[] = ["move", "edit", "history", "open"];

export class Exercise {
  private key?: string;
  /** The stored text that this element last read or wrote. */
  private known: string | null = null;
  private isUnreadable = false;
  private connection?: AbortController;

  /** `failed` hears that the browser would not store the work. */
  constructor(
    private readonly element: Pick<
      BoardElement,
      "name" | "puzzle" | "linkCode" | "save" | "restore"
    >,
    private readonly failed: () => void,
  ) {}

  hostConnected(): void {
    this.connection = new AbortController();
    for (const type of ["storage", "pageshow"]) {
      addEventListener(type, () => this.load(), { signal: this.connection.signal });
    }
    this.load();
  }

  hostDisconnected(): void {
    this.connection?.abort();
  }

  changed(cause: Cause): void {
    if (WORK.includes(cause)) this.save();
    if (cause !== "host") return;
    // The author's board is part of the key, so a corrected board does not show work on the old one.
    const { name, puzzle } = this.element;
    this.key = name && `gridproof.exercise.${name}.${puzzle}.${this.element.linkCode()}`;
    this.known = null;
    this.load();
  }

  private async load(): Promise<void> {
    if (!this.key) return;
    try {
      const stored = localStorage.getItem(this.key);
      if (stored === null || stored === this.known) return;
      this.known = stored;
      await this.element.restore(JSON.parse(stored));
      this.isUnreadable = false;
    } catch {
      this.isUnreadable = this.known !== null;
    }
  }

  private save(): void {
    const { key } = this;
    if (!key) return;
    try {
      // It may be from a later release, which can still open it.
      if (this.isUnreadable) localStorage.setItem(`${key}.unreadable`, this.known ?? "");
      this.isUnreadable = false;
      this.known = JSON.stringify(this.element.save());
      localStorage.setItem(key, this.known);
    } catch {
      this.failed();
      return;
    }
    // The browser tells other windows, but not another copy of the exercise in this one.
    dispatchEvent(new StorageEvent("storage", { key }));
  }
}
