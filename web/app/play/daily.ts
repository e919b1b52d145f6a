// The daily puzzle: made from the date when it is first opened, and then known by its record.

import { html, nothing } from "lit";
import { CalendarDays, Check, Flame } from "lucide";
import { button, group, icon, type Markup } from "../../elements/kit/index.ts";
import { domino, fling, maze, type PuzzleKind } from "../../engine/index.ts";
import { t } from "../../words/index.ts";
import type { Work } from "../storage/work.ts";
import { dayInWords, daysBefore, isDay, runUpTo, today, weekdayOf, weekUpTo } from "./calendar.ts";
import { recipesFor } from "./daily-recipes.ts";
import { type PlayListener, type PlayTab, solvedMark } from "./parts.ts";

async function codeFor(puzzle: PuzzleKind, day: string): Promise<string> {
  const { seed, ...recipes } = recipesFor(day);
  const { board } = await {
    fling: () => fling.generate(recipes.fling, { seed }),
    domino: () => domino.generate(recipes.domino, { seed }),
    maze: () => maze.generate(recipes.maze, { seed }),
  }[puzzle]();
  const [code = ""] = await { fling, domino, maze }[puzzle].linkCodes(board);
  return code;
}

export class Daily {
  /** The day whose puzzle is being made. */
  private making?: string;
  /** The day that a link named and, once that is made, its puzzle. */
  private linked?: { name: string; code?: string };

  constructor(
    private readonly tab: PlayTab,
    private readonly listener: PlayListener,
  ) {}

  /** The day whose puzzle is on show. */
  get current(): string | undefined {
    return this.dayOf(this.tab.code);
  }

  /** A link's day counts only if its puzzle is the link's board, and is stored once that is played. */
  followLink(): void {
    const { kind, library, linkedDay: name } = this.tab;
    if (name && name !== this.linked?.name && isDay(name)) {
      const linked: Daily["linked"] = { name };
      this.linked = linked;
      codeFor(kind, name).then((code) => {
        linked.code = code;
        this.listener.changed();
      }, this.listener.failed);
    }
    const { linked } = this;
    const games = linked?.code ? library.all("game", kind, linked.code) : [];
    const isWon = games.some((game) => game.isWon);
    if (linked?.code && games.length > 0) this.record(linked.name, linked.code, isWon);
  }

  recordWin(code: string): void {
    const day = this.dayOf(code);
    if (day) this.record(day, code, true);
  }

  label(day: string): Markup {
    const mark = this.solved.has(day) ? solvedMark() : nothing;
    const { grade } = recipesFor(day);
    return html`<span class="level">${t("daily-label", { date: dayInWords(day), grade })} ${mark}</span>`;
  }

  /** The last seven days, so that one which was missed can be made up. */
  list(): Markup {
    const { solved, current, making } = this;
    const now = today();
    const days = weekUpTo(now).map((day) => {
      const [weekday, isToday, isSolved] = [weekdayOf(day), day === now, solved.has(day)];
      return html`<button class="${isSolved ? "solved" : isToday && day !== current ? "primary" : ""}"
        aria-label=${t("daily-button", { day: isToday ? t("daily-today") : t("daily-weekday", { weekday }), isSolved })}
        aria-current=${day === current ? "true" : nothing} aria-busy=${day === making} @click=${() => this.open(day)}
        >${isToday ? t("daily-today") : t("daily-weekday", { weekday })}${isSolved ? icon(Check) : nothing}</button>`;
    });
    // A run is not broken until today is over.
    const run = runUpTo(now, solved) || runUpTo(daysBefore(now, 1), solved);
    const status = making
      ? html`<p class="advice" role="status">${t("daily-making")}</p>`
      : nothing;
    return group(t("daily-heading", { run }), html`<div class="week">${days}</div>${status}`);
  }

  /** After a win: the run of days, and the way to today's puzzle if this was an earlier one. */
  wayOn(day: string): Markup {
    const { solved } = this;
    const now = today();
    const isDone = solved.has(now);
    const run = runUpTo(isDone ? now : day, solved);
    const next = button(t("daily-play-today"), () => this.open(now), {
      icon: CalendarDays,
      look: "primary",
    });
    return html`<p class="progress"><span class="flame">${icon(Flame)}</span>${t("daily-won", { run, isDone })}</p>
      ${isDone ? nothing : next}`;
  }

  /** It says nothing of the moves, or of whether the board can be won by them. */
  shareLine(day: string, puzzle: string): string {
    const { solved } = this;
    const week = weekUpTo(day).map((each) => (solved.has(each) ? "🟩" : "⬜"));
    const { grade } = recipesFor(day);
    const run = runUpTo(day, solved);
    return `${t("share-daily", { puzzle, date: dayInWords(day), grade, run })} ${week.join("")}`;
  }

  private dayOf(code: string): string | undefined {
    return [...this.records, this.linked].find((known) => known?.code === code)?.name;
  }

  private get records(): Work<"daily">[] {
    return this.tab.library.all("daily", this.tab.kind);
  }

  private get solved(): Set<string> {
    return new Set(this.records.filter(({ isSolved }) => isSolved).map(({ name }) => name));
  }

  private record(day: string, code: string, isSolved: boolean): void {
    const copies = this.records.filter(({ name }) => name === day);
    if (copies.some((copy) => copy.isSolved || !isSolved)) return;
    this.tab.library.save(
      { kind: "daily", puzzle: this.tab.kind, name: day, code, isSolved },
      { replaces: copies.map(({ revision }) => revision) },
    );
  }

  private async open(day: string): Promise<void> {
    const { tab, listener } = this;
    const askedAt = tab.code;
    this.making = day;
    listener.changed();
    try {
      const known = this.records.find(({ name }) => name === day)?.code;
      const code = known ?? (await codeFor(tab.kind, day));
      if (this.making !== day || tab.code !== askedAt) return;
      // It may have been won already, by way of a friend's link.
      const isWon = tab.library.all("game", tab.kind, code).some((game) => game.isWon);
      this.record(day, code, isWon);
      listener.open(code);
    } catch (error) {
      listener.failed(error);
    } finally {
      if (this.making === day) this.making = undefined;
      listener.changed();
    }
  }
}
