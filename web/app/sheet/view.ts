// The worksheet page: a form beside the pages that it makes.

import { html, nothing } from "lit";
import { Redo2, RefreshCw, Undo2, X } from "lucide";
import {
  button,
  causeOf,
  iconButton,
  loadLanguage,
  type Markup,
  problem,
  sayError,
} from "../../elements/kit/index.ts";
import { RuleError } from "../../engine/index.ts";
import { inLanguage, message, say, spokenTag, t } from "../../words/index.ts";
import { currentEntry, type Navigation, writeAddress } from "../address.ts";
import { createBoardElement } from "../puzzles.ts";
import { hashFor, LONGEST_LINK } from "../routes.ts";
import { sameJson, type Work } from "../storage/work.ts";
import type { Slide, View } from "../view.ts";
import type { Workspace } from "../workspace.ts";
import { FigureCache } from "./figures.ts";
import { SheetForm } from "./form.ts";
import { sidesOf } from "./layout.ts";
import { sheetList } from "./list.ts";
import type { PuzzleMaker } from "./makers/maker.ts";
import { makerOf, newItem, type Order, planOf } from "./order.ts";
import { type Entry, figuresIn, pages, problemsIn } from "./pages.ts";
import { SheetRecorder } from "./recorder.ts";
import {
  blankSheet,
  checkRoom,
  type Item,
  languageOf,
  queryOf,
  type Sheet,
  sheetOf,
} from "./sheet.ts";
import { paperRules, sheetStyles } from "./styles.ts";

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
  readonly history = { undo: () => this.travel("undo"), redo: () => this.travel("redo") };
  private recorder: SheetRecorder;
  private readonly stopFollowing: () => void;
  private readonly form: SheetForm;
  private readonly figures: FigureCache;
  /** `@page` works only in the document's own styles. */
  private readonly paper = new CSSStyleSheet();

  constructor(
    readonly workspace: Workspace,
    readonly changed: () => void,
  ) {
    this.route = workspace.route;
    this.recorder = this.recorderFor(this.sheet);
    this.stopFollowing = workspace.library.subscribe(
      () => this.recorder.follow() && this.show("same"),
    );
    this.form = new SheetForm(this);
    this.figures = new FigureCache(changed);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.paper];
    try {
      this.start();
    } catch (error) {
      this.failure = t("sheet-not-opened", { cause: causeOf(error) });
    }
  }

  get title(): string {
    return this.sheet.title || t("sheet-heading");
  }

  get hash(): string {
    return hashFor(`sheet/${this.workspace.puzzle}`, queryOf(this.sheet));
  }

  leave(): void {
    this.stopFollowing();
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
    const { earlier, later } = this.recorder.content;
    // The pages are in the sheet's language, and the buttons on them in the reader's.
    const [lang, readers] = [languageOf(sheet), spokenTag()];
    const tools = (entry: Entry): Markup => inLanguage(readers, () => this.tools(entry));
    return html`<div class="sheet-form stack">
        <div class="row"><h1>${t("sheet-heading")}</h1>
          ${iconButton(t("sheet-undo"), Undo2, this.history.undo, earlier.length === 0)}
          ${iconButton(t("sheet-redo"), Redo2, this.history.redo, later.length === 0)}</div>
        ${failure ? problem(failure) : nothing}${this.form.render(isReady, problemsIn(entries))}</div>
      <div class="papers ${sheet.paper} ${sheet.isLandscape ? "landscape" : "upright"}" lang=${lang}>
        ${inLanguage(lang, () => pages(sheet, entries, tools))}</div>`;
  }

  /** A puzzle to a slide, with its answer kept back for the next press. */
  async slides(): Promise<Slide[]> {
    const slideOf = async (item: Item, index: number): Promise<Slide> => {
      const { puzzle, code } = item;
      const board = createBoardElement(puzzle);
      board.lang = languageOf(this.sheet);
      board.goal = (await makerOf(item).catch(() => {}))?.goal;
      const label = Object.assign(document.createElement("strong"), { slot: "label" });
      label.append(inLanguage(board.lang, () => t("sheet-slide", { number: index + 1 })));
      board.append(label);
      board.controls = "question history timeline hints answer chequer";
      if (!this.sheet.hasChequer) board.chequer = "hidden";
      // A damaged board says so on its own slide.
      await board.open({ code }, { mode: "play" }).catch(() => {});
      return { board };
    };
    return Promise.all(this.sheet.items.map(slideOf));
  }

  list(): Markup {
    return sheetList(this.workspace, this.recorder.revision, (work) => {
      this.making?.abort();
      this.open(work, "new");
    });
  }

  /** Each change is a step for Undo, and for Back. */
  change(change: Partial<Sheet>, run?: unknown): void {
    const sheet = { ...this.sheet, ...change };
    const isGrown = sheet.items.length > this.sheet.items.length;
    if (isGrown && hashFor("", queryOf(sheet)).length > LONGEST_LINK)
      throw new RuleError(message("sheet-too-long"));
    this.show(this.recorder.change(queryOf(sheet), run) ? "new" : "same");
  }

  /** Makes the puzzles of `order`. A new sheet is new work, and leaves the one before as it is. */
  make(order: Order, isNewSheet: boolean, navigation: Navigation = "new"): Promise<void> {
    return this.attempt(async (signal) => {
      checkRoom((isNewSheet ? 0 : this.sheet.items.length) + order.count);
      const maker = await makerOf(order);
      const title = await this.titleFor(maker, languageOf(this.sheet));
      for (const [index, plan] of planOf(order, maker).entries()) {
        const item = await newItem(order, plan, this.sheet.items, signal);
        signal.throwIfAborted();
        if (isNewSheet && index === 0) {
          this.recorder = this.recorderFor({
            ...this.sheet,
            title,
            items: [item],
          });
          this.recorder.create(signal);
          this.show(navigation);
        } else this.change({ items: [...this.sheet.items, item] }, signal);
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

  async setLanguage(lang: string): Promise<void> {
    this.change({ lang, title: await this.titleFor(await this.firstMaker(), lang) });
  }

  private async firstMaker(): Promise<PuzzleMaker | undefined> {
    const [first] = this.sheet.items;
    return first && makerOf(first).catch(() => undefined);
  }

  /** The title stays only if the teacher wrote it. Otherwise it suits the puzzles and the language. */
  private async titleFor(maker: PuzzleMaker | undefined, lang: string): Promise<string> {
    const spoken = languageOf(this.sheet);
    const [before] = await Promise.all([
      this.firstMaker(),
      loadLanguage(spoken),
      loadLanguage(lang),
    ]);
    const usual = (of: PuzzleMaker | undefined, tag: string): string =>
      inLanguage(tag, () => (of?.title ? say(of.title) : blankSheet().title));
    return this.sheet.title === usual(before, spoken) ? usual(maker, lang) : this.sheet.title;
  }

  private async attempt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.making?.abort();
    const making = new AbortController();
    this.making = making;
    this.changed();
    try {
      await work(making.signal);
    } catch (error) {
      if (!making.signal.aborted) this.failure = sayError(error as Error);
    }
    if (this.making === making) this.making = undefined;
    this.changed();
  }

  /** Shows the sheet of the address or, if that names none, the latest from this puzzle's tab. */
  private start(): void {
    const { library, puzzle, isAtFirstRoute } = this.workspace;
    const linked = this.route.query.v === undefined ? undefined : sheetOf(this.route.query);
    const name = currentEntry()?.sheet;
    const isLinked = (work: Work<"sheet">): boolean =>
      sameJson(work.now, linked && queryOf(linked));
    const named = library.all("sheet").filter((work) => work.name === name);
    const work = linked
      ? (named.find(isLinked) ?? named[0] ?? library.all("sheet").find(isLinked))
      : library.all("sheet", puzzle)[0];
    // After a reload the address may be behind the sheet. After Back, it is meant to be.
    if (work && (!linked || isAtFirstRoute)) this.open(work, "same");
    else if (linked) {
      this.recorder = this.recorderFor(linked, work);
      this.show("same");
      this.form.follow(this.sheet);
    } else this.make(this.form.order, true, "same");
  }

  private recorderFor(sheet: Sheet, work?: Work<"sheet">): SheetRecorder {
    return new SheetRecorder(this.workspace.library, this.workspace.puzzle, queryOf(sheet), work);
  }

  private open(work: Work<"sheet">, navigation: Navigation): void {
    this.recorder = this.recorderFor(sheetOf(work.now), work);
    this.show(navigation);
    this.form.follow(this.sheet);
  }

  private travel(way: "undo" | "redo"): void {
    this.making?.abort();
    this.recorder[way]();
    this.show("same");
  }

  private show(navigation: Navigation): void {
    const { now, name } = this.recorder.content;
    this.sheet = sheetOf(now);
    loadLanguage(languageOf(this.sheet))?.then(this.changed);
    this.failure = undefined;
    this.paper.replaceSync(paperRules(this.sheet));
    if (this.route === this.workspace.route) writeAddress(this.hash, navigation, { sheet: name });
    this.changed();
  }

  private tools(entry: Entry): Markup {
    const { number, item } = entry;
    const { grade } = item;
    const put = (others: Item[]): void => {
      // Another window may have changed the sheet meanwhile.
      const { items } = this.sheet;
      if (items[number - 1]?.code !== item.code) return;
      this.change({ items: [...items.slice(0, number - 1), ...others, ...items.slice(number)] });
    };
    const isPossible = figuresIn(entry)?.isPossible ?? true;
    // Its replacement must have the same answer, so that has to be known first.
    const isBusy = !!this.making || !entry.outcome;
    const swap = (): unknown =>
      grade &&
      this.attempt(async (signal) =>
        put([
          await newItem(
            { ...item, ...sidesOf(item) },
            [grade, isPossible],
            this.sheet.items,
            signal,
          ),
        ]),
      );
    return html`<span class="tools" lang=${spokenTag()}>
      ${grade ? iconButton(t("sheet-swap-puzzle", { number }), RefreshCw, swap, isBusy) : nothing}
      ${button(t("sheet-remove-puzzle", { number }), () => put([]), { icon: X, iconOnly: true, once: true })}</span>`;
  }
}
