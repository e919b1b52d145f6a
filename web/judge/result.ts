// What follows from a test's result, apart from its words.

import { sayError } from "../engine/errors.ts";
import type { Judged, Result } from "./interface.ts";

/** So many earlier failures are kept, each of at most so many characters. */
const MOST_FAILURES = 12;
const LONGEST_FAILURE = 20_000;

export function judgedOf(result: Exclude<Result, { is: "stopped" }>): Judged {
  const blank = { input: "", expected: "", got: "", errors: "" };
  if (result.is === "passed") return { ...blank, outcome: "passed" };
  if (result.is === "unable")
    return { ...blank, outcome: "browser-limit", errors: sayError(result.error) };
  if (result.is === "refused")
    return {
      ...blank,
      outcome: result.lacks ? "browser-limit" : "compile-error",
      errors: result.errors,
    };
  const { outcome, input, expected, run } = result.failing;
  return { outcome, input, expected, got: run.output, errors: run.errors };
}

export function withFailure(failures: string[], { outcome, input }: Judged): string[] {
  if (input === "" || outcome === "browser-limit" || input.length > LONGEST_FAILURE)
    return failures;
  return [...new Set([input, ...failures])].slice(0, MOST_FAILURES);
}

/** The line that a traceback or a compiler blames, from 1. Python names the innermost call last. */
export function blamedLine(errors: string): number | undefined {
  const python = [...errors.matchAll(/File "solution\.py", line (\d+)/g)].at(-1);
  const place =
    python ??
    /solution\.cpp:(\d+):\d+: (fatal )?error/.exec(errors) ??
    /solution\.(?:js|cpp):(\d+)/.exec(errors);
  return place ? Number(place[1]) : undefined;
}
