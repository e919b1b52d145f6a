// The words at the top of a page: the usual ones for each kind of problem, or the teacher's own.

import { message, t } from "../../words/index.ts";
import type { Figures } from "./figures.ts";
import { type Item, problemOf, type Sheet } from "./sheet.ts";

/** Further line breaks become spaces, so that the puzzles keep their room. */
const MOST_LINES = 8;

export function usualInstructions({ question, rules, maker }: Figures): string {
  const first = message("join-sentences", { first: question, second: rules });
  return t("join-sentences", { first, second: maker.task });
}

/** What the teacher wrote for this item's kind of problem, as it is printed. */
export function ownInstructions(sheet: Sheet, item: Item): string | undefined {
  const lines = sheet.instructions[problemOf(item)]?.trim().split("\n");
  return (
    lines &&
    [...lines.slice(0, MOST_LINES - 1), lines.slice(MOST_LINES - 1).join(" ")].join("\n").trim()
  );
}

/** Only words that differ from the usual are kept, so that the usual ones follow the language. */
export function withInstructions(
  sheet: Sheet,
  item: Item,
  text: string,
  usual: string,
): Sheet["instructions"] {
  const { [problemOf(item)]: _, ...others } = sheet.instructions;
  return text === usual ? others : { ...others, [problemOf(item)]: text };
}
