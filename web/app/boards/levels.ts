// A puzzle's levels, and how far the player has got.

import { html, nothing } from "lit";
import { ArrowRight, Check } from "lucide";
import type { BoardElement } from "../../elements/interface.ts";
import { button, group, icon, type Markup } from "../../elements/kit/index.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import { type Message, say, t } from "../../words/index.ts";
import { PUZZLES } from "../puzzles.ts";
import type { Library } from "../storage/library.ts";

interface Level {
  number: number;
  code: string;
  pieces: number;
  /** Such as "5 balls". */
  size: Message;
}

/** The tab in which the levels are played. */
interface LevelTab {
  readonly kind: PuzzleKind;
  readonly element: BoardElement;
  readonly code: string;
}

type OpenLevel = (code: string) => void;

interface LevelsListener {
  open: OpenLevel;
  changed(): void;
}

export class Levels {
  private readonly all: Level[];
  /** Otherwise only the levels of the size that the player has reached are listed. */
  private showsAll = false;

  constructor(
    private readonly tab: LevelTab,
    private readonly library: Library,
  ) {
    const { levels } = PUZZLES[tab.kind];
    const lines = [...(levels?.list.matchAll(/^(\d+) (\S+)/gm) ?? [])];
    this.all = lines.flatMap(([, count, code = ""], index) =>
      levels
        ? { number: index + 1, code, pieces: Number(count), size: levels.size(Number(count)) }
        : [],
    );
    tab.element.addEventListener("gridproof-solved", () => {
      const name = this.current?.code;
      if (name && library.all("level", tab.kind, name).length === 0)
        library.save({ kind: "level", puzzle: tab.kind, name });
    });
  }

  numberOf(code: string): number | undefined {
    return this.all.find((level) => level.code === code)?.number;
  }

  /** What goes in each of the element's slots. */
  render(listener: LevelsListener): { label: Markup; list: Markup; won: Markup } {
    const { all, current } = this;
    if (all.length === 0) return { label: nothing, list: nothing, won: nothing };
    const solved = new Set(this.library.all("level", this.tab.kind).map(({ name }) => name));
    const unsolved = all.filter(({ code }) => !solved.has(code));
    return {
      label: current ? this.label(current, solved.has(current.code)) : nothing,
      list: this.list(unsolved, listener),
      won: current ? this.wayOn(current, unsolved, listener.open) : nothing,
    };
  }

  private get current(): Level | undefined {
    return this.all.find(({ code }) => code === this.tab.code);
  }

  private label({ number }: Level, isSolved: boolean): Markup {
    const mark = html`<span class="solved">${icon(Check)}${t("levels-solved")}</span>`;
    return html`<span slot="label" class="level">${t("levels-place", { number, count: this.all.length })} ${isSolved ? mark : nothing}</span>`;
  }

  private list(unsolved: Level[], { open, changed }: LevelsListener): Markup {
    const { all, current } = this;
    const nearest = current ?? unsolved[0] ?? all[0];
    const shown = this.showsAll ? all : all.filter(({ pieces }) => pieces === nearest?.pieces);
    const showAll = (): void => {
      this.showsAll = true;
      changed();
    };
    const items = shown.map((level, index) => {
      const { number, code, pieces, size } = level;
      const isSolved = !unsolved.includes(level);
      return html`${pieces === shown[index - 1]?.pieces ? nothing : html`<span>${say(size)}</span>`}
        <button class=${isSolved ? "solved" : ""} aria-label=${t("levels-button", { number, size, isSolved })}
          aria-current=${level === current ? "true" : nothing} @click=${() => open(code)}
        >${number}${isSolved ? icon(Check) : nothing}</button>`;
    });
    const heading = t("levels-heading", {
      solved: all.length - unsolved.length,
      count: all.length,
    });
    const more = html`<div class="row">${button(t("errand-all-levels", { count: all.length }), showAll, { look: "chip" })}</div>`;
    return html`<div slot="play">${group(heading, html`<div class="levels">${items}</div>${this.showsAll ? nothing : more}`)}</div>`;
  }

  private wayOn({ number }: Level, unsolved: Level[], open: OpenLevel): Markup {
    const go = (label: string, { code }: Level): Markup =>
      button(label, () => open(code), { icon: ArrowRight, look: "primary" });
    const [next, left] = [this.all[number], unsolved[0]];
    if (next) return html`<span slot="won">${go(t("levels-next"), next)}</span>`;
    const ending = left
      ? html`<p>${t("levels-left", { count: unsolved.length })}</p>
          ${go(t("levels-go-to", { number: left.number }), left)}`
      : html`<p><strong>${t("levels-all-solved", { count: this.all.length })}</strong> ${t("levels-make-more")}</p>`;
    return html`<div slot="won" class="ending">${ending}</div>`;
  }
}
