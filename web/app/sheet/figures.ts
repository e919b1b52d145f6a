// Each puzzle's pictures and answer, worked out once and in turn.

import { causeOf } from "../messages.ts";
import { createBoardElement, PUZZLES } from "../puzzles.ts";
import type { Setter } from "./setters/setter.ts";
import type { Item } from "./sheet.ts";

/** A board that takes longer is no puzzle for paper. */
const TIME_LIMIT_MS = 10_000;

export interface Figures {
  setter: Setter;
  question: string;
  rules: string;
  /** The board alone, and again with its answer. */
  board: Element;
  answer: Element;
  isPossible: boolean;
  reason: string;
}

export type Outcome = Figures | { fault: string };

/** A root of its own keeps one figure's ids apart from another's. */
function pictureOf(svg: string): Element {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  Object.assign(drawing.style, { display: "block", width: "100%", height: "100%" });
  const holder = Object.assign(document.createElement("div"), { className: "picture" });
  holder.attachShadow({ mode: "open" }).append(drawing);
  return holder;
}

async function figuresOf({ puzzle, code }: Item, chequer: boolean): Promise<Figures> {
  const { default: setter } = await PUZZLES[puzzle].setter();
  const element = createBoardElement(puzzle);
  await element.open({ code });
  const text = await element.write("judge");
  const board = pictureOf(await setter.svg(text, { answer: "hidden", chequer }));
  const { isPossible, reason } = await setter.solve(text, { timeLimitMs: TIME_LIMIT_MS });
  if (isPossible === undefined) throw new Error("its answer takes too long to find.");
  const answer = pictureOf(await setter.svg(text, {}));
  const { question = "", rules = "" } = element.figure({ show: "board", thumbnail: 16 }) ?? {};
  return { setter, question, rules, board, answer, isPossible, reason };
}

export class FigureCache {
  private readonly known = new WeakMap<Item, { chequer: boolean; outcome?: Outcome }>();
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly changed: () => void) {}

  /** Nothing, until they are ready. */
  get(item: Item, chequer: boolean): Outcome | undefined {
    const known = this.known.get(item);
    if (known?.chequer === chequer) return known.outcome;
    const entry: { chequer: boolean; outcome?: Outcome } = { chequer };
    this.known.set(item, entry);
    this.queue = this.queue.then(async () => {
      if (this.known.get(item) !== entry) return;
      entry.outcome = await figuresOf(item, chequer).catch((error) => ({ fault: causeOf(error) }));
      this.changed();
    });
    return undefined;
  }
}
