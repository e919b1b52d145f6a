// The choices beside a worksheet: its puzzles, its paper, and printing it.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Link, Plus, Printer } from "lucide";
import {
  button,
  LANGUAGE_NAMES,
  type Markup,
  ownLanguage,
  section,
} from "../../elements/kit/index.ts";
import { inLanguage, say, t } from "../../words/index.ts";
import { RecentBoards } from "../boards/recent.ts";
import { copyLink } from "../exports.ts";
import { PUZZLE_KINDS, PUZZLES } from "../puzzles.ts";
import { hashOfLink, routeOf } from "../routes.ts";
import type { Workspace } from "../workspace.ts";
import type { Figures } from "./figures.ts";
import { usualInstructions, withInstructions } from "./instructions.ts";
import { perPageOf, usablePerPage } from "./layout.ts";
import type { PuzzleMaker } from "./makers/maker.ts";
import { codesOf, makerOf, type Order } from "./order.ts";
import {
  type Item,
  LINE_COUNTS,
  LONGEST_INSTRUCTIONS,
  LONGEST_TITLE,
  languageOf,
  PAPERS,
  PER_PAGE,
  problemOf,
  type Sheet,
} from "./sheet.ts";

const COUNTS = [1, 2, 3, 4, 6, 8, 9, 12, 16, 24, 30];

/** What the form shows and changes. */
export interface FormHost {
  workspace: Workspace;
  changed: () => void;
  sheet: Sheet;
  hash: string;
  making?: AbortController;
  /** Changes with the same `run`, one straight after another, are one step for Undo. */
  change(change: Partial<Sheet>, run?: unknown): void;
  setLanguage(tag: string): unknown;
  make(order: Order, isNewSheet: boolean): unknown;
  list(): Markup;
  add(find: () => Item[] | Promise<Item[]>): unknown;
}

function choice<Value>(
  label: string,
  options: [Value, string][],
  chosen: Value,
  choose: (value: Value) => void,
): Markup {
  const changed = ({ target }: Event): void => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`<label class="field">${label}<select @change=${changed}>
    ${options.map(([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`)}
  </select></label>`;
}

function tick(label: string, isOn: boolean, set: (isOn: boolean) => void): Markup {
  const changed = ({ target }: Event): void => set((target as HTMLInputElement).checked);
  return html`<label class="tick"><input type="checkbox" .checked=${live(isOn)} @change=${changed} />${label}</label>`;
}

const numbers = (values: number[]): [number, string][] => values.map((each) => [each, `${each}`]);

export class SheetForm {
  order: Order;
  private ownText = "";
  /** Only while the section of one's own boards is open. */
  private recent?: RecentBoards;
  /** The board that each puzzle's tab would show. */
  private readonly tabCodes = new Map<Order["puzzle"], string | undefined>();
  /** Each puzzle's kinds of problem, once its maker has loaded. */
  private readonly variants = new Map<Order["puzzle"], [string | undefined, PuzzleMaker][]>();
  /** The kinds of problem that have been on show, so that their fields stay while pictures are redrawn. */
  private readonly problems = new Map<string, [Item, Figures]>();

  constructor(private readonly host: FormHost) {
    this.order = { puzzle: host.workspace.puzzle, count: 8, grade: "rising", answers: "mixed" };
  }

  render(isReady: boolean, ready: [Item, Figures][]): Markup {
    const { host } = this;
    for (const each of ready) this.problems.set(problemOf(each[0]), each);
    const names = new Set(host.sheet.items.map(problemOf));
    const problems = [...this.problems].flatMap(([name, each]) => (names.has(name) ? [each] : []));
    const offersChequer =
      host.sheet.hasChequer || problems.some(([, { maker }]) => maker.hasChequer);
    const toggled = (isOpen: boolean): void => this.listRecent(isOpen);
    const stop = html`<span role="status">${t("sheet-making")}</span>${button(t("sheet-stop"), () => host.making?.abort())}`;
    return html`<div class="row">
        ${button(t("sheet-print"), () => print(), { icon: Printer, look: "primary", disabled: !isReady })}
        ${host.making ? stop : button(t("sheet-copy-link"), () => copyLink(host.hash, host.workspace.notices), { icon: Link })}
      </div>
      <div>
        ${section(t("sheet-puzzles"), this.orderFields(), true)}
        ${section(t("sheet-own-boards"), this.ownBoards(), false, toggled)}
        ${section(t("sheet-page"), this.pageFields(offersChequer), true)}
        ${section(t("sheet-instructions"), this.instructionFields(problems))}
        ${section(t("sheet-list"), host.list())}
      </div>`;
  }

  /** What is added to a sheet that has been opened is, at first, more of its last kind of problem. */
  follow({ items }: Sheet): void {
    const { puzzle, variant } = items.at(-1) ?? this.order;
    this.order = { ...this.order, puzzle, variant };
    if (this.recent) this.listRecent(true);
  }

  private variantsOf(puzzle: Order["puzzle"]): [string | undefined, PuzzleMaker][] {
    const known = this.variants.get(puzzle);
    if (known) return known;
    this.variants.set(puzzle, []);
    makerOf({ puzzle }).then(
      (usual) => {
        this.variants.set(puzzle, [[undefined, usual], ...Object.entries(usual.variants ?? {})]);
        this.host.changed();
      },
      // Making a sheet loads it again, and reports the failure.
      () => this.variants.delete(puzzle),
    );
    return [];
  }

  private orderFields(): Markup {
    const { host, order } = this;
    const variants = this.variantsOf(order.puzzle);
    const field = <Name extends keyof Order>(
      label: string,
      name: Name,
      options: [Order[Name], string][],
    ): Markup =>
      choice(label, options, order[name], (value) => {
        this.order = { ...this.order, [name]: value };
        if (name === "puzzle") this.order.variant = undefined;
        this.listRecent(this.recent !== undefined);
      });
    const [, maker] = variants.find(([id]) => id === order.variant) ?? [];
    const sides: [number | undefined, string][] | undefined = maker?.sides && [
      [undefined, t("route-size-by-grade")],
      ...numbers(maker.sides),
    ];
    const size = sides && [
      field(t("route-field-rows"), "rows", sides),
      field(t("route-field-columns"), "cols", sides),
    ];
    const answers = field(t("sheet-field-answers"), "answers", [
      ["mixed", t("sheet-answers-mixed")],
      ["possible", t("sheet-answers-possible")],
      ["impossible", t("sheet-answers-impossible")],
    ]);
    return html`<div class="settings">
        ${field(
          t("sheet-field-puzzle"),
          "puzzle",
          PUZZLE_KINDS.map((kind) => [kind, say(PUZZLES[kind].title)]),
        )}
        ${
          variants.length > 1
            ? field(
                t("sheet-field-variant"),
                "variant",
                variants.map(([id, { name }]) => [id, name ? say(name) : ""]),
              )
            : nothing
        }
        ${field(t("sheet-field-count"), "count", numbers(COUNTS))}
        ${field(t("sheet-field-grade"), "grade", [
          ["rising", t("sheet-grade-rising")],
          ["easy", t("sheet-grade-easy")],
          ["medium", t("sheet-grade-medium")],
          ["hard", t("sheet-grade-hard")],
        ])}
        ${maker && !maker.choices ? nothing : answers}${size}
      </div>
      <div class="row">
        ${button(t("sheet-make"), () => host.make(this.order, true))}
        ${button(t("sheet-add"), () => host.make(this.order, false))}
      </div>`;
  }

  private pageFields(offersChequer: boolean): Markup {
    const { host } = this;
    const { title, paper, isLandscape, lines, hasKey, hasChequer } = host.sheet;
    const usable = usablePerPage(host.sheet);
    const papers = Object.entries(PAPERS).map(([id, { name }]): [Sheet["paper"], string] => [
      id as Sheet["paper"],
      say(name),
    ]);
    const turns: [boolean, string][] = [
      [false, t("sheet-upright")],
      [true, t("sheet-landscape")],
    ];
    const retitle = ({ target }: Event): void =>
      host.change({ title: (target as HTMLInputElement).value }, "title");
    return html`<label class="field">${t("sheet-field-title")}<input type="text" maxlength=${LONGEST_TITLE} .value=${live(title)} @input=${retitle} /></label>
      <div class="settings thirds">
        ${choice(t("sheet-field-paper"), papers, paper, (paper) => host.change({ paper }))}
        ${choice(t("sheet-field-direction"), turns, isLandscape, (isLandscape) => host.change({ isLandscape }))}
        ${choice(t("sheet-field-per-page"), numbers(usable), perPageOf(host.sheet), (perPage) => host.change({ perPage }))}
      </div>
      ${usable.length < PER_PAGE.length ? html`<p class="advice">${t("sheet-per-page-limit")}</p>` : nothing}
      <div class="settings">
        ${choice(t("sheet-field-lines"), numbers(LINE_COUNTS), lines, (lines) => host.change({ lines }))}
        ${choice(t("sheet-field-language"), LANGUAGE_NAMES, ownLanguage(languageOf(host.sheet)), (tag) => host.setLanguage(tag))}
      </div>
      ${tick(t("sheet-field-key"), hasKey, (hasKey) => host.change({ hasKey }))}
      ${offersChequer ? tick(t("sheet-field-chequer"), hasChequer, (hasChequer) => host.change({ hasChequer })) : nothing}`;
  }

  private instructionFields(problems: [Item, Figures][]): Markup {
    const { host } = this;
    const field = ([item, figures]: [Item, Figures]): Markup => {
      const usual = inLanguage(languageOf(host.sheet), () => usualInstructions(figures));
      const own = host.sheet.instructions[problemOf(item)];
      const write = (text: string, run?: string): void =>
        host.change({ instructions: withInstructions(host.sheet, item, text, usual) }, run);
      const typed = ({ target }: Event): void =>
        write((target as HTMLTextAreaElement).value, problemOf(item));
      const problem = figures.maker.name ?? PUZZLES[item.puzzle].title;
      return html`<label class="field">${t("sheet-field-instructions", { problem })}<textarea rows="7"
          maxlength=${LONGEST_INSTRUCTIONS} .value=${live(own ?? usual)} @input=${typed}></textarea></label>
        <div class="row">${button(t("sheet-usual-instructions"), () => write(usual), { disabled: own === undefined })}</div>`;
    };
    return html`${problems.map(field)}
      ${tick(t("sheet-field-example"), host.sheet.hasExample, (hasExample) => host.change({ hasExample }))}`;
  }

  private ownBoards(): Markup {
    const { host, recent } = this;
    const { puzzle, variant } = this.order;
    if (!recent) return nothing;
    const code = this.tabCodes.get(puzzle);
    const typed = ({ target }: Event): void => {
      this.ownText = (target as HTMLTextAreaElement).value;
      host.changed();
    };
    const addText = (): unknown => host.add(() => this.typedBoards());
    return html`${code ? button(t("sheet-add-from-tab", { puzzle: PUZZLES[puzzle].title }), () => host.add(() => [{ puzzle, variant, code }])) : nothing}
      ${recent.render()}
      <textarea rows="4" aria-label=${t("sheet-own-text")} placeholder=${t("sheet-own-placeholder")} spellcheck="false"
        .value=${live(this.ownText)} @input=${typed}></textarea>
      <div class="row">${button(t("sheet-add-text"), addText, { icon: Plus, disabled: this.ownText.trim() === "" })}</div>`;
  }

  private async typedBoards(): Promise<Item[]> {
    const linked = routeOf(hashOfLink(this.ownText) ?? "");
    const puzzle = linked.puzzle ?? this.order.puzzle;
    const codes = linked.query.board ? [linked.query.board] : await codesOf(puzzle, this.ownText);
    this.ownText = "";
    const variant = puzzle === this.order.puzzle ? this.order.variant : undefined;
    return codes.map((code) => ({ puzzle, variant, code }));
  }

  private listRecent(isListed: boolean): void {
    const { workspace, changed } = this.host;
    const { puzzle, variant } = this.order;
    this.recent = isListed
      ? new RecentBoards(workspace.tabFor(puzzle), workspace.notices, {
          changed,
          chosen: ({ code }) => this.host.add(() => [{ puzzle, variant, code }]),
        })
      : undefined;
    const { code, session } = workspace.tabFor(puzzle);
    session.currentView().then((view) => {
      this.tabCodes.set(puzzle, code || view?.code);
      changed();
    });
    changed();
  }
}
