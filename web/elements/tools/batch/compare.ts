// A program's output held against the right answers. Line n answers board n, whatever it says, so
// that one garbled line is blamed on its own board and on no other.

import type { Judgement } from "#wasm";
import { counted, grouped } from "../../../puzzles/words.ts";

export interface Fault {
  place: number;
  /** What the program printed for this board. */
  theirs: string;
  /** Whether that is a verdict at all. */
  isVerdict: boolean;
}

export interface Comparison {
  faults: Fault[];
  /** What was compared and found, a sentence at a time. */
  remarks: string[];
}

const CASE_NUMBER = /^case\s*#?\d+\s*:?\s*/i;

/** One answer to a line or, as judges also accept, verdicts with only spaces between them. */
function answersIn(output: string): string[] {
  const lines = output.split(/[\r\n]+/).map((line) => line.trim());
  return lines.flatMap((line) => {
    if (line === "") return [];
    const words = line.split(/\s+/);
    return words.every((word) => /^(yes|no)$/i.test(word)) ? words : [line];
  });
}

export function compare(output: string, ours: readonly (Judgement | undefined)[]): Comparison {
  const lines = answersIn(output);
  const faults: Fault[] = [];
  let [compared, open, isMiscased, isNumbered] = [0, 0, false, false];
  lines.slice(0, ours.length).forEach((line, place) => {
    const theirs = line.replace(CASE_NUMBER, "");
    const { verdict = "unknown", answer } = ours[place] ?? {};
    const isVerdict = /^(yes|no)$/i.test(theirs);
    isNumbered ||= theirs !== line;
    if (!isVerdict) faults.push({ place, theirs: theirs || line, isVerdict });
    else if (verdict === "unknown") open++;
    else {
      compared++;
      if (theirs.toLowerCase() !== verdict) faults.push({ place, theirs, isVerdict });
      else isMiscased ||= theirs !== answer;
    }
  });
  const wrong = faults.filter(({ isVerdict }) => isVerdict).length;
  const garbled = faults.length - wrong;
  const finding = wrong > 0 ? `It differs on ${counted(wrong, "board")}.` : "No verdict differs.";
  const remarks = [
    `Compared ${grouped(compared)} of ${counted(ours.length, "board")}.`,
    (wrong > 0 || compared === ours.length) && finding,
    garbled > 0 && `${counted(garbled, "line is", "lines are")} neither Yes nor No.`,
    open > 0 && `${counted(open, "board has", "boards have")} no answer here yet.`,
    lines.length !== ours.length &&
      `It has ${counted(lines.length, "answer")} for ${counted(ours.length, "board")}.`,
    isMiscased && "Its capitals differ from the judge’s.",
    isNumbered && "The judge expects no case numbers.",
  ];
  return { faults, remarks: remarks.filter((remark) => remark !== false) };
}
