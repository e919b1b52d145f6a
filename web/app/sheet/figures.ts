// Each puzzle's pictures and answer, worked out once and in turn.

import type { BoardElement, DrawingOptions } from "../../elements/interface.ts";
import { RuleError } from "../../engine/index.ts";
import { message } from "../../words/index.ts";
import { causeOf } from "../notices.ts";
import { createBoardElement, PUZZLES } from "../puzzles.ts";
import { svgElement } from "../svg.ts";
import {
  ANSWER_BOX,
  type Box,
  LARGE_ANSWER_BOX,
  MM_PER_PIXEL,
  puzzleBox,
  STRIP_BOX,
} from "./layout.ts";
import type { PuzzleMaker } from "./makers/maker.ts";
import type { Item, Sheet } from "./sheet.ts";

/** A board that takes longer, or has more squares each way, is no puzzle for paper. */
const TIME_LIMIT_MS = 10_000;
const LONGEST_SIDE = 64;
const LONGEST_SMALL_SIDE = 16;
/** In pixels: the room round a board for its labels, and a square as large as a counter. */
const BORDER = 44;
const LARGEST_SQUARE = 80;

export interface Figures {
  maker: PuzzleMaker;
  question: string;
  rules: string;
  /** The board alone, and again with its answer. */
  board: Element;
  answer: Element;
  /** A strip of boards, or a proof, takes the page's whole width. */
  answerSize: "small" | "large" | "strip" | "proof";
  isPossible: boolean;
  reason: string;
}

export type Outcome = Figures | { fault: string };

const widthOf = (svg: Element): number => Number(svg.getAttribute("width")) * MM_PER_PIXEL;

/** Drawn at the size that it prints at, so that its labels are as large on every sheet. */
async function picture(element: BoardElement, box: Box, options: DrawingOptions): Promise<Element> {
  const { rows = 1, cols = 1 } = element.status ?? {};
  const room = (length: number): number => length / MM_PER_PIXEL - BORDER;
  const squareSize = Math.floor(Math.min(room(box[0]) / cols, room(box[1]) / rows, LARGEST_SQUARE));
  const style = { theme: "print", squareSize, timeLimitMs: TIME_LIMIT_MS } as const;
  return sized(await element.draw("svg", { ...style, ...options }));
}

function sized(text: string): Element {
  const svg = svgElement(text) as SVGElement;
  svg.style.setProperty("--width", `${widthOf(svg)}`);
  return svg;
}

async function answerOf(
  element: BoardElement,
  chequer: DrawingOptions["chequer"],
): Promise<Pick<Figures, "answer" | "answerSize">> {
  const { rows = 0, cols = 0 } = element.status ?? {};
  const isLarge = Math.max(rows, cols) > LONGEST_SMALL_SIDE;
  const box = isLarge ? LARGE_ANSWER_BOX : ANSWER_BOX;
  const options = { show: "answer", chequer } as const;
  const answer = await picture(element, box, options);
  return widthOf(answer) > 1.2 * box[0]
    ? { answer: await picture(element, STRIP_BOX, options), answerSize: "strip" }
    : { answer, answerSize: isLarge ? "large" : "small" };
}

async function figuresOf({ puzzle, code }: Item, sheet: Sheet): Promise<Figures> {
  const { default: maker } = await PUZZLES[puzzle].maker();
  const element = createBoardElement(puzzle);
  await element.open({ code });
  const { rows = 0, cols = 0 } = element.status ?? {};
  if (Math.max(rows, cols) > LONGEST_SIDE)
    throw new RuleError(message("sheet-board-too-large", { most: LONGEST_SIDE }));
  const text = await element.write("judge");
  const { isPossible, reason, proof } = await maker.solve(text, { timeLimitMs: TIME_LIMIT_MS });
  if (isPossible === undefined) throw new RuleError(message("sheet-board-too-slow"));

  const chequer = sheet.hasChequer ? "shown" : "hidden";
  const board = await picture(element, puzzleBox(sheet), { show: "board", chequer });
  const { answer, answerSize } = proof
    ? { answer: sized(proof), answerSize: "proof" as const }
    : await answerOf(element, chequer);
  const { question = "", rules = "" } = element.figure({ show: "board", thumbnail: 16 }) ?? {};
  return { maker, question, rules, board, answer, answerSize, isPossible, reason };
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
    const key = `${copy} ${item.code}`;
    const layout = `${puzzleBox(sheet)} ${sheet.hasChequer}`;
    const known = this.known.get(key);
    if (known?.layout === layout) return known.outcome;
    const entry: { layout: string; outcome?: Outcome } = { layout };
    this.known.set(key, entry);
    this.queue = this.queue.then(async () => {
      if (this.isEnded || this.known.get(key) !== entry) return;
      entry.outcome = await figuresOf(item, sheet).catch((error) => ({ fault: causeOf(error) }));
      this.changed();
    });
    return undefined;
  }

  /** Drops the work that is still waiting. */
  end(): void {
    this.isEnded = true;
  }
}
