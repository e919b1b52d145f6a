// A puzzle's levels, and how far the player has got.

import { html, nothing } from "lit";
import { ArrowRight, Check } from "lucide";
import { button, group, icon, type Markup } from "../../elements/kit/index.ts";
import { say, t } from "../../words/index.ts";
import { LADDERS, type Level, levelOf } from "./ladders.ts";
import { type PlayListener, type PlayTab, solvedMark } from "./parts.ts";

export class Levels {
  private readonly all: Level[];
  /** Otherwise only the chapter that the player has reached is listed. */
  private showsAll = false;

  constructor(
    private readonly tab: PlayTab,
    private readonly listener: PlayListener,
  ) {
    this.all = LADDERS[tab.kind];
  }

  get current(): Level | undefined {
    return levelOf(this.tab.kind, this.tab.code);
  }

  recordWin(code: string): void {
    const { kind: puzzle, library } = this.tab;
    if (levelOf(puzzle, code) && library.all("level", puzzle, code).length === 0)
      library.save({ kind: "level", puzzle, name: code });
  }

  label(level: Level): Markup {
    const { number, tip } = level;
    const mark = this.unsolved.includes(level) ? nothing : solvedMark();
    return html`<span class="level">${t("levels-place", { number, count: this.all.length })} ${mark}</span>${tip ? html`<p class="tip">${say(tip)}</p>` : nothing}`;
  }

  list(): Markup {
    const { all, current, unsolved } = this;
    const nearest = current ?? unsolved[0] ?? all[0];
    const shown = this.showsAll ? all : all.filter(({ chapter }) => chapter === nearest?.chapter);
    const showAll = (): void => {
      this.showsAll = true;
      this.listener.changed();
    };
    const items = shown.map((level, index) => {
      const { number, code, chapter, title } = level;
      const isSolved = !unsolved.includes(level);
      return html`${chapter === shown[index - 1]?.chapter ? nothing : html`<span>${say(title)}</span>`}
        <button class=${isSolved ? "solved" : ""} aria-label=${t("levels-button", { number, size: title, isSolved })}
          aria-current=${level === current ? "true" : nothing} @click=${() => this.listener.open(code)}
        >${number}${isSolved ? icon(Check) : nothing}</button>`;
    });
    const heading = t("levels-heading", {
      solved: all.length - unsolved.length,
      count: all.length,
    });
    const more = html`<div class="row">${button(t("errand-all-levels", { count: all.length }), showAll, { look: "chip" })}</div>`;
    return group(
      heading,
      html`<div class="levels">${items}</div>${this.showsAll ? nothing : more}`,
    );
  }

  /** After a win: how far the player has got, and the button that leads on. */
  wayOn(level: Level): Markup {
    const { all, unsolved } = this;
    const go = (label: string, { code }: Level): Markup =>
      button(label, () => this.listener.open(code), { icon: ArrowRight, look: "primary" });
    const [next, left] = [all[level.number], unsolved[0]];
    if (next) return html`${this.progress(level)}${go(t("levels-next"), next)}`;
    return left
      ? html`<p>${t("levels-left", { count: unsolved.length })}</p>
          ${go(t("levels-go-to", { number: left.number }), left)}`
      : html`<p><strong>${t("levels-all-solved", { count: all.length })}</strong> ${t("levels-make-more")}</p>`;
  }

  private progress(level: Level): Markup {
    const { unsolved } = this;
    const chapter = this.all.filter(({ chapter }) => chapter === level.chapter);
    const pips = chapter.map(
      (each) =>
        html`<i class="${unsolved.includes(each) ? "" : "lit"} ${each === level ? "new" : ""}"></i>`,
    );
    const left = chapter.filter((each) => unsolved.includes(each)).length;
    return html`<p class="progress"><span class="pips" aria-hidden="true">${pips}</span>
      ${t("levels-chapter-left", { chapter: level.title, left })}</p>`;
  }

  private get unsolved(): Level[] {
    const solved = new Set(this.tab.library.all("level", this.tab.kind).map(({ name }) => name));
    return this.all.filter(({ code }) => !solved.has(code));
  }
}
