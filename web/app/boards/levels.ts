// A puzzle's levels, and how far the player has got.

import { html, nothing } from "lit";
import { ArrowRight, Check } from "lucide";
import type { PuzzleKind } from "#wasm";
import type { BoardElement } from "../../elements/interface.ts";
import { button, icon, type Markup, section } from "../../elements/kit/index.ts";
import { PUZZLES } from "../puzzles.ts";
import { addSolvedLevels, solvedLevels } from "../storage/progress.ts";
import type { Store } from "../storage/store.ts";

interface Level {
  number: number;
  code: string;
  /** Such as "5 balls". */
  size: string;
}

/** The tab in which the levels are played. */
interface Stage {
  readonly kind: PuzzleKind;
  readonly element: BoardElement;
  readonly code: string;
}

type Opener = (code: string) => void;

export class Levels {
  private readonly all: Level[];

  constructor(
    private readonly tab: Stage,
    private readonly store: Store,
  ) {
    const { list = "", pieces } = PUZZLES[tab.kind].levels ?? {};
    this.all = [...list.matchAll(/^(\d+) (\S+)/gm)].map(([, count, code = ""], index) => ({
      number: index + 1,
      code,
      size: `${count} ${pieces}`,
    }));
    tab.element.addEventListener("gridproof-solved", () => {
      if (this.current) addSolvedLevels(store, [this.current.code]);
    });
  }

  has(code: string): boolean {
    return this.all.some((level) => level.code === code);
  }

  /** What goes in each of the element's slots. */
  render(open: Opener): { label: Markup; list: Markup; won: Markup } {
    const { all, current } = this;
    if (all.length === 0) return { label: nothing, list: nothing, won: nothing };
    const solved = solvedLevels(this.store);
    // A win counts on screen even where storage refuses it.
    if (current && this.tab.element.status?.isWon) solved.add(current.code);
    const unsolved = all.filter(({ code }) => !solved.has(code));
    return {
      label: current ? this.label(current, solved.has(current.code)) : nothing,
      list: this.list(unsolved, open),
      won: current ? this.wayOn(current, unsolved, open) : nothing,
    };
  }

  private get current(): Level | undefined {
    return this.all.find(({ code }) => code === this.tab.code);
  }

  private label({ number }: Level, isSolved: boolean): Markup {
    const mark = html`<span class="solved">${icon(Check)}solved</span>`;
    return html`<span slot="label" class="level">Level ${number} of ${this.all.length} ${isSolved ? mark : nothing}</span>`;
  }

  private list(unsolved: Level[], open: Opener): Markup {
    const { all, current } = this;
    const items = all.map((level, index) => {
      const { number, code, size } = level;
      const isSolved = !unsolved.includes(level);
      return html`${size === all[index - 1]?.size ? nothing : html`<span>${size}</span>`}
        <button class=${isSolved ? "solved" : ""} aria-label="Level ${number}, ${size}${isSolved ? ", solved" : ""}"
          aria-current=${level === current ? "true" : nothing} @click=${() => open(code)}
        >${number}${isSolved ? icon(Check) : nothing}</button>`;
    });
    const count = all.length - unsolved.length;
    return section(
      count > 0 ? `Levels (${count} of ${all.length} solved)` : "Levels",
      html`<div class="levels">${items}</div>`,
    );
  }

  private wayOn({ number }: Level, unsolved: Level[], open: Opener): Markup {
    const go = (label: string, { code }: Level): Markup =>
      button(label, () => open(code), { icon: ArrowRight, look: "primary" });
    const [next, left] = [this.all[number], unsolved[0]];
    if (next) return html`<span slot="won">${go("Next level", next)}</span>`;
    const ending = left
      ? html`<p>That was the last level. ${unsolved.length === 1 ? "One is" : `${unsolved.length} are`} still unsolved.</p>
          ${go(`Go to level ${left.number}`, left)}`
      : html`<p><strong>You have solved all ${this.all.length} levels.</strong> New puzzle, below, makes as many more as you like.</p>`;
    return html`<div slot="won" class="ending">${ending}</div>`;
  }
}
