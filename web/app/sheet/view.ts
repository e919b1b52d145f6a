// The worksheet page: a form beside the pages that it makes.

import { html, nothing } from "lit";
import { RefreshCw, X } from "lucide";
import { iconButton, type Markup, problem } from "../../elements/kit/index.ts";
import { type Step, writeAddress } from "../address.ts";
import { causeOf } from "../messages.ts";
import { createBoardElement } from "../puzzles.ts";
import { hashFor, LONGEST_LINK, type Query } from "../routes.ts";
import type { StoredFormat } from "../storage/store.ts";
import type { Slide, View } from "../view.ts";
import type { Workspace } from "../workspace.ts";
import { FigureCache } from "./figures.ts";
import { SheetForm } from "./form.ts";
import { newItem, type Order, planOf } from "./order.ts";
import { type Entry, figuresIn, pages } from "./pages.ts";
import { blankSheet, checkRoom, type Item, queryOf, type Sheet, sheetOf } from "./sheet.ts";
import { paperRules, sheetStyles } from "./styles.ts";

const LAST_SHEET: StoredFormat<{ version: 1; query: Query }> = {
  name: "worksheet",
  version: 1,
  isSound: ({ query }) => !!query,
};

export default function open(workspace: Workspace, changed: () => void): View {
  return new SheetView(workspace, changed);
}

export class SheetView implements View {
  readonly styles = sheetStyles;
  sheet = blankSheet();
  /** Ends the making of puzzles, while that goes on. */
  making?: AbortController;
  failure?: string;
  private readonly route;
  /** Where the latest sheet that was made from this puzzle's tab is stored. */
  private readonly key: string;
  private readonly form: SheetForm;
  private readonly figures: FigureCache;
  /** `@page` works only in the document's own styles. */
  private readonly paper = new CSSStyleSheet();

  constructor(
    readonly workspace: Workspace,
    readonly changed: () => void,
  ) {
    this.route = workspace.route;
    this.key = `sheet.${workspace.puzzle}`;
    this.form = new SheetForm(this);
    this.figures = new FigureCache(changed);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.paper];
    const isLinked = this.route.query.v !== undefined;
    const query = isLinked
      ? this.route.query
      : workspace.store.readJson(this.key, LAST_SHEET)?.query;
    try {
      if (query) this.show(sheetOf(query), "same");
      else this.make(this.form.order, [], "same");
    } catch (error) {
      this.failure = `This worksheet could not be opened: ${causeOf(error)}`;
    }
  }

  get title(): string {
    return this.sheet.title || "Worksheet";
  }

  get hash(): string {
    return hashFor(`sheet/${this.workspace.puzzle}`, queryOf(this.sheet));
  }

  leave(): void {
    this.making?.abort();
    this.figures.end();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== this.paper);
  }

  render(): Markup {
    const { sheet, failure } = this;
    const entries = sheet.items.map((item, index) => ({
      number: index + 1,
      item,
      outcome: this.figures.get(item, sheet),
    }));
    const isReady = !this.making && entries.length > 0 && entries.every(figuresIn);
    const offersChequer =
      sheet.hasChequer || entries.some((each) => figuresIn(each)?.setter.hasChequer);
    return html`<div class="sheet-form stack"><h1>Worksheet</h1>
        ${failure ? problem(failure) : nothing}${this.form.render(isReady, offersChequer)}</div>
      <div class="papers ${sheet.paper} ${sheet.isLandscape ? "landscape" : "upright"}">
        ${pages(sheet, entries, (entry) => this.tools(entry))}</div>`;
  }

  /** A puzzle to a slide, with its answer kept back for the next press. */
  async slides(): Promise<Slide[]> {
    const slideOf = async ({ puzzle, code }: Item, index: number): Promise<Slide> => {
      const board = createBoardElement(puzzle);
      const label = Object.assign(document.createElement("strong"), { slot: "label" });
      label.append(`Puzzle ${index + 1}`);
      board.append(label);
      board.controls = "question history timeline hints answer chequer";
      if (!this.sheet.hasChequer) board.chequer = "hidden";
      // A damaged board says so on its own slide.
      await board.open({ code }, { mode: "play" }).catch(() => {});
      return { board };
    };
    return Promise.all(this.sheet.items.map(slideOf));
  }

  /** A change of puzzles is a step that Back takes back. */
  change(change: Partial<Sheet>, step: Step = change.items ? "new" : "same"): void {
    const sheet = { ...this.sheet, ...change };
    const isGrown = sheet.items.length > this.sheet.items.length;
    if (isGrown && hashFor("", queryOf(sheet)).length > LONGEST_LINK)
      throw new Error("This sheet is full: with that board it would be too large for a link.");
    this.failure = undefined;
    this.show(sheet, step);
    const last = { version: 1, query: queryOf(this.sheet) };
    this.workspace.store.write(this.key, JSON.stringify(last));
  }

  /** Makes the puzzles of `order`, to follow `kept`. */
  make(order: Order, kept: Item[], firstStep: Step = "new"): Promise<void> {
    return this.attempt(async (signal) => {
      checkRoom(kept.length + order.count);
      for (const [index, plan] of planOf(order).entries()) {
        const item = await newItem(order.puzzle, plan, index ? this.sheet.items : kept, signal);
        signal.throwIfAborted();
        this.change(
          { items: [...(index ? this.sheet.items : kept), item] },
          index ? "same" : firstStep,
        );
      }
    });
  }

  add(find: () => Item[] | Promise<Item[]>): Promise<void> {
    return this.attempt(async (signal) => {
      const found = await find();
      signal.throwIfAborted();
      checkRoom(this.sheet.items.length + found.length);
      this.change({ items: [...this.sheet.items, ...found] });
    });
  }

  private async attempt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.making?.abort();
    const making = new AbortController();
    this.making = making;
    this.changed();
    try {
      await work(making.signal);
    } catch (error) {
      if (!making.signal.aborted) this.failure = (error as Error).message;
    }
    if (this.making === making) this.making = undefined;
    this.changed();
  }

  private show(sheet: Sheet, step: Step): void {
    this.sheet = sheet;
    this.paper.replaceSync(paperRules(sheet));
    if (this.route === this.workspace.route) writeAddress(this.hash, step);
    this.changed();
  }

  private tools(entry: Entry): Markup {
    const { number, item } = entry;
    const { puzzle, grade } = item;
    const put = (others: Item[]): void =>
      this.change({ items: this.sheet.items.flatMap((each) => (each === item ? others : each)) });
    const isPossible = figuresIn(entry)?.isPossible ?? true;
    const swap = (): unknown =>
      grade &&
      this.attempt(async (signal) =>
        put([await newItem(puzzle, [grade, isPossible], this.sheet.items, signal)]),
      );
    return html`<span class="tools">
      ${grade ? iconButton(`Another in place of puzzle ${number}`, RefreshCw, swap, !!this.making) : nothing}
      ${iconButton(`Remove puzzle ${number}`, X, () => put([]))}</span>`;
  }
}
