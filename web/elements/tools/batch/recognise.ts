// Tells a program's output from a board. This runs on every paste, so it only takes a first look:
// the marking itself is the core's, which is loaded when there is something to mark.

import type { Context } from "../../context.ts";
import type { Incoming } from "../../work/opener.ts";

/** A line that starts with a verdict, perhaps after a case number, and goes on with no other word. */
const VERDICT =
  /^((case|test|board)[ #]*\d+\W*|#?\d+[:.)] *)?(yes|no)(\s+(yes|no|case|test|board|#?\d)|$)/i;
/** A column of digits could be a board, so it counts only beside a list of many. */
const DIGITS = /^\s*[01](\s*\n\s*[01])+\s*$/;
/** Output shows what it is in its first lines. */
const SAMPLE_LENGTH = 2000;

/** A board's line uses two different letters at most, and a prompt or a debugging line more. */
function isProse(line: string): boolean {
  return new Set(line.match(/\p{L}/gu)).size > 2 || /\p{L} *[=:]/u.test(line);
}

/** Whether what was pasted is a program's output, to compare with the answers. */
export function looksLikeOutput(incoming: Incoming, { state }: Context): boolean {
  if (!("text" in incoming)) return false;
  const start = incoming.text.trimStart().slice(0, SAMPLE_LENGTH);
  const lines = start
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const first = lines.findIndex((line) => VERDICT.test(line));
  if (first < 0) return state.file !== undefined && DIGITS.test(start);
  // A sample is often copied with its answers under it. That is a board, so either nothing like a
  // board comes before the first verdict, or most of the lines are verdicts.
  const verdicts = lines.filter((line) => VERDICT.test(line)).length;
  return lines.slice(0, first).every(isProse) || verdicts > lines.length / 2;
}
