// Each puzzle's pictures and answer, worked out once and in turn.

import type { BoardElement, DrawingOptions } from "../../elements/interface.ts";
import { RuleError } from "../../engine/index.ts";
import { type Message, message } from "../../words/index.ts";
import { createBoardElement } from "../puzzles.ts";
import { svgElement } from "../svg.ts";
import {
  ANSWER_BOX,
  BORDER,
  type Box,
  LARGE_ANSWER_BOX,
  MM_PER_PIXEL,
  puzzleBox,
  STRIP_BOX,
} from "./layout.ts";
import type { PuzzleMaker } from "./makers/maker.ts";
import { makerOf } from "./order.ts";
import { type Item, languageOf, problemOf, type Sheet } from "./sheet.ts";

/** A board that takes longer, or has more squares each way, is no puzzle for paper. */
const TIME_LIMIT_MS = 10_000;
const LONGEST_SIDE = 64;
/** Longer boards get a large picture in the key. Dominoes need room for the numbers on counted squares. */
const LONGEST_SMALL_SIDE = { fling: 16, domino: 9, maze: 16 };
/** In pixels: a square as large as a counter, and one in the example of the rules. */
const LARGEST_SQUARE = 80;
const EXAMPLE_SQUARE = 15;

export interface Figures {
  maker: PuzzleMaker;
  question: string;
  rules: string;
  /** The pictures of the maker's example. */
  example: Element[];
  /** The board alone, and again with its answer. */
  board: Element;
  answer: Element;
  /** A strip of boards, or a proof, takes the page's whole width. */
  answerSize: "small" | "large" | "strip" | "proof";
  isPossible: boolean;
  reason: string | Message;
}

export type Outcome = Figures | { fault: unknown };

const widthOf = (svg: Element): number => Number(svg.getAttribute("width")) * MM_PER_PIXEL;

/** Drawn at the size that it prints at, so that its labels are as large on every sheet. */
async function picture(element: BoardElement, box: Box, options: DrawingOptions): Promise<Element> {
  const { rows = 1, cols = 1 } = element.status ?? {};
  const border = options.rulers === "hidden" ? BORDER / 3 : BORDER;
  const room = (length: number): number => (length - border) / MM_PER_PIXEL;
  const squareSize = Math.floor(Math.min(room(box[0]) / cols, room(box[1]) / rows, LARGEST_SQUARE));
  const style = { theme: "print", squareSize, timeLimitMs: TIME_LIMIT_MS } as const;
  return sized(await element.draw("svg", { ...style, ...options }));
}

function sized(text: string): Element {
  const svg = svgElement(text) as SVGElement;
  svg.style.setProperty("--width", `${widthOf(svg)}`);
  return svg;
}

async function exampleOf(
  { puzzle }: Item,
  { example, goal }: PuzzleMaker,
  lang: string,
): Promise<Element[]> {
  const style = {
    theme: "print",
    squareSize: EXAMPLE_SQUARE,
    rulers: "hidden",
    chequer: "hidden",
  } as const;
  return Promise.all(
    (example?.boards ?? []).map(async ({ text, ...options }) => {
      const element = Object.assign(createBoardElement(puzzle), { lang });
      element.goal = goal;
      await element.open({ text });
      return sized(await element.draw("svg", { ...style, ...options }));
    }),
  );
}

async function answerOf(
  element: BoardElement,
  options: DrawingOptions,
): Promise<Pick<Figures, "answer" | "answerSize">> {
  const { rows = 0, cols = 0 } = element.status ?? {};
  const isLarge = Math.max(rows, cols) > LONGEST_SMALL_SIDE[element.puzzle];
  const box = isLarge ? LARGE_ANSWER_BOX : ANSWER_BOX;
  const answer = await picture(element, box, options);
  return widthOf(answer) > 1.2 * box[0]
    ? { answer: await picture(element, STRIP_BOX, options), answerSize: "strip" }
    : { answer, answerSize: isLarge ? "large" : "small" };
}

async function figuresOf(item: Item, sheet: Sheet): Promise<Figures> {
  const { puzzle, code } = item;
  const maker = await makerOf(item);
  const lang = languageOf(sheet);
  const element = Object.assign(createBoardElement(puzzle), { lang });
  element.goal = maker.goal;
  await element.open({ code });
  const { rows = 0, cols = 0 } = element.status ?? {};
  if (Math.max(rows, cols) > LONGEST_SIDE)
    throw new RuleError(message("sheet-board-too-large", { most: LONGEST_SIDE }));
  const text = await element.write("judge");
  const { isPossible, reason, proof, drawing } = await maker.solve(text, {
    lang,
    timeLimitMs: TIME_LIMIT_MS,
  });
  if (isPossible === undefined) throw new RuleError(message("sheet-board-too-slow"));

  const chequer = sheet.hasChequer ? "shown" : "hidden";
  const rulers = maker.goal === "route" ? "hidden" : "shown";
  const board = await picture(element, puzzleBox(sheet), { show: "board", chequer, rulers });
  const { answer, answerSize } = proof
    ? { answer: sized(proof), answerSize: "proof" as const }
    : await answerOf(element, { show: "answer", chequer, rulers, ...drawing });
  const { question = "", rules = "" } = element.figure({ show: "board", thumbnail: 16 }) ?? {};
  const example = await exampleOf(item, maker, lang);
  return { maker, question, rules, example, board, answer, answerSize, isPossible, reason };
}

export class FigureCache {
  private readonly known = new Map<string, { layout: string; outcome?: Outcome }>();
  private queue: Promise<void> = Promise.resolve();
  private isEnded = false;

  constructor(private readonly changed: () => void) {}

  /** Nothing, until they are ready. */
  get(item: Item, sheet: Sheet): Outcome | undefined {
    // A board that is on the sheet twice needs two sets of pictures.
    const copy = sheet.items.filter(({ code }) => code === item.code).indexOf(item);
    const key = `${copy} ${problemOf(item)} ${item.code}`;
    const layout = `${puzzleBox(sheet)} ${sheet.hasChequer} ${languageOf(sheet)}`;
    const known = this.known.get(key);
    if (known?.layout === layout) return known.outcome;
    const entry: { layout: string; outcome?: Outcome } = { layout };
    this.known.set(key, entry);
    this.queue = this.queue.then(async () => {
      if (this.isEnded || this.known.get(key) !== entry) return;
      entry.outcome = await figuresOf(item, sheet).catch((error) => ({ fault: error }));
      this.changed();
    });
    return undefined;
  }

  /** Drops the work that is still waiting. */
  end(): void {
    this.isEnded = true;
  }
}
