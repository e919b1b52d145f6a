// Tells source code from a board, and one language from another. This runs on every paste.

import type { Language } from "./interface.ts";

const SIGNS: [Language, RegExp][] = [
  ["cpp", /^[ \t]*#\s*include\s*[<"]|\busing namespace std\b|\bint main\s*\(/m],
  ["javascript", /\brequire\(["']|\bprocess\.std|\bconsole\.log\(|^[ \t]*(const|let|var) \w+ = /m],
  ["python", /^[ \t]*(import \w|from [\w.]+ import |def \w+\(|print\()|\binput\(|\bsys\.stdin/m],
];
const READS_INPUT =
  /\b(input\(|stdin|open\(0|readFileSync|readline|scanf\(|getline\(|getchar|cin\s*(>>|\.))/;
/** No solution is longer, and a board may be far longer. */
export const LONGEST_CODE = 200_000;

export function languageOfCode(text: string): Language | undefined {
  return text.length > LONGEST_CODE ? undefined : SIGNS.find(([, sign]) => sign.test(text))?.[0];
}

/** Code that reads nothing may only be a board, written as a literal. */
export function readsInput(code: string): boolean {
  return READS_INPUT.test(code);
}
