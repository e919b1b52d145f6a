// The browser's storage, which may be blocked, full, or hold what this version cannot read.

import type { Messages } from "../messages.ts";

const PREFIX = "gridproof.";

/** A kind of stored JSON value. Each value holds its `version`. */
export interface StoredFormat<Value> {
  /** What people call it. */
  name: string;
  version: number;
  isSound(value: Partial<Value>): boolean;
}

/** `value` as that format. It throws the reason if it is anything else. */
export function checked<Value>(value: unknown, format: StoredFormat<Value>): Value {
  const { version = 0 } = (value ?? {}) as { version?: number };
  if (version > format.version) throw new Error("it comes from a newer Gridproof.");
  if (version !== format.version || !format.isSound(value as Value))
    throw new Error("it is damaged.");
  return value as Value;
}

export function parsed<Value>(text: string, format: StoredFormat<Value>): Value {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // Refused below, like any other damage.
  }
  return checked(value, format);
}

export class Store {
  /** Keys whose values could not be read. Each is copied aside before it is written over. */
  private readonly unreadable = new Set<string>();
  /** Keys whose last write failed, so that a run of edits gives one message. */
  private readonly failing = new Set<string>();
  private isBlocked = false;
  private hasAskedToPersist = false;

  constructor(private readonly messages: Messages) {}

  read(key: string): string | undefined {
    return this.guarded(() => localStorage.getItem(PREFIX + key)) ?? undefined;
  }

  readJson<Value>(key: string, format: StoredFormat<Value>): Value | undefined {
    const text = this.read(key);
    try {
      return text === undefined ? undefined : parsed(text, format);
    } catch (error) {
      this.setAside(key, format.name, (error as Error).message);
      return undefined;
    }
  }

  /** The keys that start with `prefix`, without the copies that were set aside. */
  keys(prefix: string): string[] {
    return (this.guarded(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX + prefix) && !key.includes(".unreadable."))
      .map((key) => key.slice(PREFIX.length));
  }

  /** Says whether the value was stored. A lack of room is for the caller to report. */
  tryWrite(key: string, value: string): boolean {
    const write = (): true => {
      this.copyAside(key);
      localStorage.setItem(PREFIX + key, value);
      return true;
    };
    const isWritten = this.guarded(write) ?? false;
    if (isWritten) this.failing.delete(key);
    return isWritten;
  }

  write(key: string, value: string): boolean {
    const isWritten = this.tryWrite(key, value);
    if (!isWritten) this.reportFull(key, "your changes");
    return isWritten;
  }

  remove(key: string): void {
    this.guarded(() => {
      this.copyAside(key);
      localStorage.removeItem(PREFIX + key);
    });
  }

  /** `rescue` saves the work some other way. */
  reportFull(key: string, what: string, rescue?: () => void): void {
    if (this.isBlocked || this.failing.has(key)) return;
    this.failing.add(key);
    this.messages.show("storage", {
      text: `The browser’s storage is full, so ${what} will not be kept after you leave. Removing large boards from Recent makes room.`,
      action: rescue && { label: "Save as a file", act: rescue },
    });
  }

  setAside(key: string, what: string, why: string): void {
    if (this.unreadable.has(key)) return;
    this.unreadable.add(key);
    this.messages.show(key, {
      text: `Your saved ${what} could not be opened, and has been kept as it is: ${why}`,
    });
  }

  /** Firefox puts this question to the person, so it waits until there is work worth keeping. */
  askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    // Pages on plain HTTP have no `storage`, and sandboxed ones are refused.
    navigator.storage?.persist().catch(() => {});
  }

  private copyAside(key: string): void {
    const old = this.unreadable.has(key) && localStorage.getItem(PREFIX + key);
    if (old) localStorage.setItem(`${PREFIX}${key}.unreadable.${Date.now()}`, old);
    this.unreadable.delete(key);
  }

  private guarded<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch (error) {
      if ((error as Error).name === "QuotaExceededError" || this.isBlocked) return undefined;
      this.isBlocked = true;
      this.messages.show("storage", {
        text: "The browser’s storage is blocked, so your changes will not be kept after you leave.",
      });
      return undefined;
    }
  }
}
