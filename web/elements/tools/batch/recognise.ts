import type { Context } from "../../context.ts";
import type { Incoming } from "../../work/opener.ts";

/** Lines that are no board: verdicts as words, perhaps after a case's number. */
const WORDS = /^\s*(case\s*#?\d+\s*:?\s*)?(yes|no)\s*$/im;
/** A column of digits could be a board, so it counts only beside a list of many. */
const DIGITS = /^\s*[01](\s*\n\s*[01])+\s*$/;
/** Output shows what it is in its first lines. */
const SAMPLE_LENGTH = 2000;

/** Whether what was pasted is a program's output, to compare with the answers. */
export function looksLikeOutput(incoming: Incoming, { state }: Context): boolean {
  if (!("text" in incoming)) return false;
  const start = incoming.text.trimStart().slice(0, SAMPLE_LENGTH);
  const [first = "", second = ""] = start.split("\n", 2);
  // A sample is often copied with its answer under it, so a verdict must lead or be misspelt.
  const isWords =
    WORDS.test(first) || (/^\p{L}{2,8}\s*$/u.test(first) && !!state.file && WORDS.test(second));
  return isWords || (state.file !== undefined && DIGITS.test(start));
}
