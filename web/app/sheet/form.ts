// The choices beside a worksheet: its puzzles, its paper, and printing it.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Link, Plus, Printer } from "lucide";
import { button, type Markup, section } from "../../elements/kit/index.ts";
import { say } from "../../words/index.ts";
import { RecentBoards } from "../boards/recent.ts";
import { copyLink } from "../exports.ts";
import { PUZZLE_KINDS, PUZZLES } from "../puzzles.ts";
import { hashOfLink, routeOf } from "../routes.ts";
import type { Workspace } from "../workspace.ts";
import { codesOf, type Order } from "./order.ts";
import { type Item, LONGEST_TITLE, PAPERS, PER_PAGE, type Sheet } from "./sheet.ts";

const COUNTS = [1, 2, 3, 4, 6, 8, 9, 12, 16, 24, 30];

/** What the form shows and changes. */
export interface FormHost {
  workspace: Workspace;
  changed: () => void;
  sheet: Sheet;
  hash: string;
  making?: AbortController;
  change(change: Partial<Sheet>): void;
  make(order: Order, kept: Item[]): unknown;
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

  constructor(private readonly host: FormHost) {
    this.order = { puzzle: host.workspace.puzzle, count: 8, grade: "rising", answers: "mixed" };
  }

  render(isReady: boolean, offersChequer: boolean): Markup {
    const { host } = this;
    const toggled = (isOpen: boolean): void => this.listRecent(isOpen);
    const stop = html`<span role="status">Making puzzles…</span>${button("Stop", () => host.making?.abort())}`;
    return html`<div class="row">
        ${button("Print", () => print(), { icon: Printer, look: "primary", disabled: !isReady })}
        ${host.making ? stop : button("Copy the link", () => copyLink(host.hash, host.workspace.messages), { icon: Link })}
      </div>
      <div>
        ${section("Puzzles", this.orderFields(), true)}
        ${section("Your own boards", this.ownBoards(), false, toggled)}
        ${section("Page", this.pageFields(offersChequer), true)}
      </div>`;
  }

  private orderFields(): Markup {
    const { host, order } = this;
    const field = <Name extends keyof Order>(
      label: string,
      name: Name,
      options: [Order[Name], string][],
    ): Markup =>
      choice(label, options, order[name], (value) => {
        this.order = { ...this.order, [name]: value };
        this.listRecent(this.recent !== undefined);
      });
    return html`<div class="settings">
        ${field(
          "Puzzle",
          "puzzle",
          PUZZLE_KINDS.map((kind) => [kind, say(PUZZLES[kind].title)]),
        )}
        ${field("How many", "count", numbers(COUNTS))}
        ${field("How hard", "grade", [
          ["rising", "Easy to hard"],
          ["easy", "Easy"],
          ["medium", "Medium"],
          ["hard", "Hard"],
        ])}
        ${field("Answers", "answers", [
          ["mixed", "A mix"],
          ["possible", "All possible"],
          ["impossible", "All impossible"],
        ])}
      </div>
      <div class="row">
        ${button("Make a new sheet", () => host.make(this.order, []))}
        ${button("Add to this one", () => host.make(this.order, host.sheet.items))}
      </div>`;
  }

  private pageFields(offersChequer: boolean): Markup {
    const { host } = this;
    const { title, paper, isLandscape, perPage, hasKey, hasChequer } = host.sheet;
    const papers = Object.entries(PAPERS).map(([id, { name }]): [Sheet["paper"], string] => [
      id as Sheet["paper"],
      name,
    ]);
    const turns: [boolean, string][] = [
      [false, "Upright"],
      [true, "Landscape"],
    ];
    const retitle = ({ target }: Event): void =>
      host.change({ title: (target as HTMLInputElement).value });
    return html`<label class="field">Title<input type="text" maxlength=${LONGEST_TITLE} .value=${live(title)} @input=${retitle} /></label>
      <div class="settings thirds">
        ${choice("Paper", papers, paper, (paper) => host.change({ paper }))}
        ${choice("Direction", turns, isLandscape, (isLandscape) => host.change({ isLandscape }))}
        ${choice("To a page", numbers(PER_PAGE), perPage, (perPage) => host.change({ perPage }))}
      </div>
      ${tick("A key, on pages of its own", hasKey, (hasKey) => host.change({ hasKey }))}
      ${offersChequer ? tick("The chequer on the puzzles", hasChequer, (hasChequer) => host.change({ hasChequer })) : nothing}`;
  }

  private ownBoards(): Markup {
    const { host, recent } = this;
    const { puzzle } = this.order;
    if (!recent) return nothing;
    const tab = host.workspace.tabFor(puzzle);
    const code = tab.code || tab.shelf.currentCode;
    const typed = ({ target }: Event): void => {
      this.ownText = (target as HTMLTextAreaElement).value;
      host.changed();
    };
    const addText = (): unknown => host.add(() => this.typedBoards());
    return html`${code ? button(`Add the board in the ${say(PUZZLES[puzzle].title)} tab`, () => host.add(() => [{ puzzle, code }])) : nothing}
      ${recent.render()}
      <textarea rows="4" aria-label="A board or its link" placeholder="Paste a board or its link" spellcheck="false"
        .value=${live(this.ownText)} @input=${typed}></textarea>
      <div class="row">${button("Add this board", addText, { icon: Plus, disabled: this.ownText.trim() === "" })}</div>`;
  }

  private async typedBoards(): Promise<Item[]> {
    const linked = routeOf(hashOfLink(this.ownText) ?? "");
    const puzzle = linked.puzzle ?? this.order.puzzle;
    const codes = linked.query.board ? [linked.query.board] : await codesOf(puzzle, this.ownText);
    this.ownText = "";
    return codes.map((code) => ({ puzzle, code }));
  }

  private listRecent(isListed: boolean): void {
    const { workspace, changed } = this.host;
    const { puzzle } = this.order;
    this.recent = isListed
      ? new RecentBoards(workspace.tabFor(puzzle), workspace.messages, {
          changed,
          chosen: ({ code }) => this.host.add(() => [{ puzzle, code }]),
        })
      : undefined;
    changed();
  }
}
