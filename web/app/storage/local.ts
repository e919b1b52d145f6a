// `localStorage`, which is small but is written at once. It may be blocked or full.

const PREFIX = "gridproof.";

export interface Local {
  keys(): string[];
  read(key: string): string | undefined;
  /** With no value, it deletes. Says whether it could. */
  write(key: string, value?: string): boolean;
}

function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const local: Local = {
  keys: () =>
    (unlessRefused(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  read: (key) => unlessRefused(() => localStorage.getItem(PREFIX + key)) ?? undefined,
  write: (key, value) =>
    unlessRefused(() => {
      if (value === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
      return true;
    }) ?? false,
};
