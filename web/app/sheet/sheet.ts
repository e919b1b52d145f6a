// A worksheet as a plain value, and as a link. The link holds the boards themselves, not their
// seeds, so that it gives the same sheet in every release.

import { type Grade, type PuzzleKind, RuleError } from "../../engine/index.ts";
import { message, t } from "../../words/index.ts";
import { toPuzzleKind } from "../puzzles.ts";
import type { Query } from "../routes.ts";

const VERSION = 1;
const MOST_PUZZLES = 60;
export const LONGEST_TITLE = 60;
export const GRADES: Grade[] = ["easy", "medium", "hard"];
const USUAL_PER_PAGE = 4;
export const PER_PAGE = [1, 2, 4, 6, 9, 12];

/** Upright, in millimetres. Each key is also the name of that size in CSS. */
export const PAPERS = {
  a4: { name: message("sheet-paper-a4"), width: 210, height: 297 },
  letter: { name: message("sheet-paper-letter"), width: 215.9, height: 279.4 },
};

export interface Item {
  puzzle: PuzzleKind;
  code: string;
  /** A teacher's own board has none. */
  grade?: Grade;
}

export interface Sheet {
  title: string;
  items: Item[];
  paper: keyof typeof PAPERS;
  isLandscape: boolean;
  perPage: number;
  hasKey: boolean;
  hasChequer: boolean;
}

export function blankSheet(): Sheet {
  const usesLetter = /-(US|CA|MX|PH|CL|CO)\b/.test(navigator.language);
  return {
    title: t("sheet-default-title"),
    items: [],
    paper: usesLetter ? "letter" : "a4",
    isLandscape: false,
    perPage: USUAL_PER_PAGE,
    hasKey: true,
    hasChequer: false,
  };
}

export function checkRoom(count: number): void {
  if (count > MOST_PUZZLES) throw new RuleError(message("sheet-too-many", { most: MOST_PUZZLES }));
}

export function queryOf(sheet: Sheet): Query {
  const boards = sheet.items.map(({ puzzle, grade = "own", code }) => `${puzzle}*${grade}*${code}`);
  return {
    v: `${VERSION}`,
    title: sheet.title,
    paper: sheet.paper,
    turn: sheet.isLandscape ? "landscape" : undefined,
    per: `${sheet.perPage}`,
    key: sheet.hasKey ? undefined : "none",
    chequer: sheet.hasChequer ? "shown" : undefined,
    count: `${boards.length}`,
    boards: boards.join(" "),
  };
}

/** Throws the reason if the link is not whole. A damaged board says so in its place on the page. */
export function sheetOf(query: Query): Sheet {
  if (Number(query.v) > VERSION) throw new RuleError(message("saved-newer"));
  const boards = query.boards?.split(" ") ?? [];
  const items = boards.flatMap((board): Item[] => {
    const [kind, grade, code] = board.split("*");
    const puzzle = toPuzzleKind(kind);
    return puzzle && code ? [{ puzzle, code, grade: GRADES.find((each) => each === grade) }] : [];
  });
  if (items.length !== Number(query.count)) throw new RuleError(message("sheet-link-damaged"));
  if (items.length > MOST_PUZZLES)
    throw new RuleError(message("sheet-link-too-many", { most: MOST_PUZZLES }));
  return {
    title: query.title?.slice(0, LONGEST_TITLE) ?? "",
    items,
    paper: query.paper === "letter" ? "letter" : "a4",
    isLandscape: query.turn === "landscape",
    perPage: PER_PAGE.find((count) => count === Number(query.per)) ?? USUAL_PER_PAGE,
    hasKey: query.key !== "none",
    hasChequer: query.chequer === "shown",
  };
}
