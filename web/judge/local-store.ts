// Keeps a reader's programs on a host's page. See docs/storage.md.

import type { Progress } from "../elements/tools/test-set/route.ts";
import type { Language, Program, ProgramStore } from "./interface.ts";

const VERSION = 1;

function programIn(stored: string): Program | undefined {
  try {
    const { version, code, failures } = JSON.parse(stored);
    const isWhole =
      typeof code === "string" && failures.every((each: unknown) => typeof each === "string");
    return version === VERSION && isWhole ? { code, failures } : undefined;
  } catch {
    return undefined;
  }
}

/** `place` names the exercise and its puzzle, and is asked for each time, since attributes change. */
export function localStore(place: () => string): ProgramStore {
  const keyOf = (language: Language): string => `gridproof.program.${place()}.${language}`;
  return {
    read(language) {
      try {
        return programIn(localStorage.getItem(keyOf(language)) ?? "");
      } catch {
        return undefined;
      }
    },
    write(language, program) {
      const key = keyOf(language);
      try {
        const old = localStorage.getItem(key);
        // It may be from a later release, which can still open it.
        if (old !== null && !programIn(old)) localStorage.setItem(`${key}.unreadable`, old);
        localStorage.setItem(key, JSON.stringify({ version: VERSION, ...program }));
      } catch {
        return false;
      }
      // The browser tells other windows, but not another copy of the exercise in this one.
      dispatchEvent(new StorageEvent("storage", { key }));
      return true;
    },
    listen(changed, signal) {
      for (const type of ["storage", "pageshow"]) addEventListener(type, changed, { signal });
    },
  };
}

/** A tally is about one version of a program, so it lasts only as long as its window. */
export function tallyStore(place: string) {
  const key = `gridproof.tally.1.${place}`;
  return {
    read(): Progress | undefined {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? "") ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(progress: Progress): void {
      try {
        sessionStorage.setItem(key, JSON.stringify(progress));
      } catch {
        // The tally on show still serves until a reload.
      }
    },
  };
}
