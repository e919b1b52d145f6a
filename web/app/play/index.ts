// What the site adds to a game: the levels, the daily puzzle, and a line to share after a win.
// It loads when a board is first played.

import { html, nothing } from "lit";
import { Share2 } from "lucide";
import { button, copyText, isTouch, type Markup } from "../../elements/kit/index.ts";
import { message, say, t } from "../../words/index.ts";
import type { Tab } from "../boards/tab.ts";
import type { Notices } from "../notices.ts";
import { PUZZLES } from "../puzzles.ts";
import { hashFor, linkTo } from "../routes.ts";
import { Daily } from "./daily.ts";
import { Levels } from "./levels.ts";
import type { PlayListener } from "./parts.ts";
import { styles } from "./styles.ts";

export class PlayExtras {
  private readonly levels: Levels;
  private readonly daily: Daily;

  constructor(
    private readonly tab: Tab,
    private readonly notices: Notices,
    private readonly listener: PlayListener,
  ) {
    this.levels = new Levels(tab, listener);
    this.daily = new Daily(tab, listener);
    // A window that was left open overnight has another day's puzzle to offer.
    document.addEventListener("visibilitychange", () => this.listener.changed());
  }

  recordWin(code: string): void {
    this.levels.recordWin(code);
    this.daily.recordWin(code);
  }

  /** What goes in the element's slots. */
  render(): Markup {
    const { tab, levels, daily } = this;
    daily.followLink();
    const [level, day] = [levels.current, daily.current];
    const isWinnable = level ? !level.mayBeImpossible : !!day && tab.kind !== "domino";
    tab.element.classList.toggle("winnable", isWinnable);
    this.adoptStyles();
    // A board that a person is drawing may happen to be a level's.
    const isPuzzle = tab.element.mode === "play" || tab.element.status?.isSecret;
    const label = isPuzzle && (level ? levels.label(level) : day && daily.label(day));
    const wayOn = level ? levels.wayOn(level) : day && daily.wayOn(day);
    const share = button(t("share-button"), () => this.share(), { icon: Share2 });
    return html`${label ? html`<div slot="label">${label}</div>` : nothing}
      <div slot="won" class="won">${wayOn}${tab.fitsLink ? share : nothing}</div>
      <div slot="play" class="stack">${levels.list()}${daily.list()}</div>`;
  }

  /** What is in a slot takes its styles from the tree that the element is in. */
  private adoptStyles(): void {
    const [root, sheet] = [this.tab.element.getRootNode(), styles.styleSheet];
    if (sheet && root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  private shareLine(): string {
    const [level, day] = [this.levels.current, this.daily.current];
    const puzzle = say(PUZZLES[this.tab.kind].title);
    if (level) return t("share-level", { puzzle, number: level.number });
    return day ? this.daily.shareLine(day, puzzle) : t("share-board", { puzzle });
  }

  /** The link opens the same board as a game, with no moves and no answer. */
  private async share(): Promise<void> {
    const { kind, code } = this.tab;
    const text = `${this.shareLine()}\n${linkTo(hashFor(kind, { board: code, day: this.daily.current, mode: "play" }))}`;
    if (isTouch() && navigator.share) {
      const failure = await navigator.share({ text }).catch((error: Error) => error);
      // Closing the system's sheet is no failure.
      if (!failure || failure.name === "AbortError") return;
    }
    if (await copyText(text)) this.notices.brief(message("share-copied"));
    else this.notices.show("link", { text: message("share-by-hand", { text }) });
  }
}
