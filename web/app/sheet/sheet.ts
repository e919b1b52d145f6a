// A worksheet as a plain value, and as a link. The link holds the boards themselves, not their
// seeds, so that it gives the same sheet in every release.

import { type Grade, type PuzzleKind, RuleError } from "../../engine/index.ts";
import { message, spokenTag, t } from "../../words/index.ts";
import { toPuzzleKind } from "../puzzles.ts";
import type { Query } from "../routes.ts";

const VERSION = 2;
const MOST_PUZZLES = 60;
export const LONGEST_TITLE = 60;
export const LONGEST_INSTRUCTIONS = 600;
export const LINE_COUNTS = [0, 1, 2, 3, 4, 6];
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
  /** Its kind of problem, among the `variants` of the puzzle's maker. The usual kind has none. */
  variant?: string;
  code: string;
  /** A teacher's own board has none. */
  grade?: Grade;
}

export interface Sheet {
  title: string;
  items: Item[];
  paper: keyof typeof PAPERS;
  isLandscape: boolean;
  /** The most that the teacher wants. Fewer are printed if the squares would be too small. */
  perPage: number;
  hasKey: boolean;
  hasChequer: boolean;
  hasExample: boolean;
  /** How many lines each puzzle has for saying why. */
  lines: number;
  /** The teacher's own words, by `problemOf`. */
  instructions: Record<string, string>;
  /** The tag of the language that it was made in. */
  lang?: string;
}

/** The name of a kind of problem, such as `domino` or `domino.colouring`. */
export function problemOf({ puzzle, variant }: Pick<Item, "puzzle" | "variant">): string {
  return variant ? `${puzzle}.${variant}` : puzzle;
}

function languageTag(text = ""): string | undefined {
  return /^[a-z]{2,3}(-[a-z0-9]{1,8}){0,4}$/i.test(text) ? text : undefined;
}

/** A sheet of version 1 names no language, and was made in English. */
export function languageOf({ lang = "en" }: Sheet): string {
  return lang;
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
    hasExample: true,
    lines: 2,
    instructions: {},
    lang: spokenTag(),
  };
}

export function checkRoom(count: number): void {
  if (count > MOST_PUZZLES) throw new RuleError(message("sheet-too-many", { most: MOST_PUZZLES }));
}

export function queryOf(sheet: Sheet): Query {
  const boards = sheet.items.map(
    (item) => `${problemOf(item)}*${item.grade ?? "own"}*${item.code}`,
  );
  const instructions = Object.entries(sheet.instructions);
  const sinceVersion2 = {
    lang: sheet.lang,
    example: sheet.hasExample ? undefined : "none",
    lines: sheet.lines > 0 ? `${sheet.lines}` : undefined,
    words: instructions.length > 0 ? JSON.stringify(sheet.instructions) : undefined,
  };
  // Stored sheets are compared as they are written, so one that version 1 can hold stays as it was.
  const isVersion1 =
    !Object.values(sinceVersion2).some(Boolean) && !sheet.items.some(({ variant }) => variant);
  return {
    v: `${isVersion1 ? 1 : VERSION}`,
    title: sheet.title,
    paper: sheet.paper,
    turn: sheet.isLandscape ? "landscape" : undefined,
    per: `${sheet.perPage}`,
    key: sheet.hasKey ? undefined : "none",
    chequer: sheet.hasChequer ? "shown" : undefined,
    ...sinceVersion2,
    count: `${boards.length}`,
    boards: boards.join(" "),
  };
}

function instructionsOf(words = "{}"): Sheet["instructions"] {
  try {
    const texts = Object.entries<string>(JSON.parse(words));
    return Object.fromEntries(
      texts.map(([problem, text]) => [problem, text.substring(0, LONGEST_INSTRUCTIONS)]),
    );
  } catch {
    throw new RuleError(message("sheet-link-damaged"));
  }
}

/** Throws the reason if the link is not whole. A damaged board says so in its place on the page. */
export function sheetOf(query: Query): Sheet {
  if (Number(query.v) > VERSION) throw new RuleError(message("saved-newer"));
  const boards = query.boards?.split(" ") ?? [];
  const items = boards.flatMap((board): Item[] => {
    const [problem = "", grade, code] = board.split("*");
    const [kind, variant] = problem.split(".");
    const puzzle = toPuzzleKind(kind);
    return puzzle && code
      ? [{ puzzle, variant, code, grade: GRADES.find((each) => each === grade) }]
      : [];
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
    hasExample: query.example !== "none",
    lines: LINE_COUNTS.find((count) => count === Number(query.lines)) ?? 0,
    instructions: instructionsOf(query.words),
    lang: languageTag(query.lang),
  };
}
