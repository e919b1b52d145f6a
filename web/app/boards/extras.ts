// What the site adds to an element's errands: recent boards, examples, levels, the lesson and formats.

import { html, render } from "lit";
import { ref } from "lit/directives/ref.js";
import { button, group, type Markup } from "../../elements/kit/index.ts";
import { say, t } from "../../words/index.ts";
import { formatRows } from "../formats.ts";
import type { Notices } from "../notices.ts";
import type { PlayExtras } from "../play/index.ts";
import { PUZZLES } from "../puzzles.ts";
import { hashFor } from "../routes.ts";
import type { RecentBoards } from "./recent.ts";
import type { Tab } from "./tab.ts";

export class Extras {
  /** Only while it is on show, since it draws thumbnails. */
  private recent?: RecentBoards;
  private showsRecent = false;
  private play?: PlayExtras;
  private loadingPlay?: Promise<PlayExtras | undefined>;

  constructor(
    private readonly tab: Tab,
    private readonly notices: Notices,
  ) {
    tab.element.addEventListener("gridproof-solved", async () => {
      const { code } = tab;
      (await this.loadPlay())?.recordWin(code);
    });
  }

  render(): void {
    const { tab } = this;
    // A level keeps its label outside the game, for as long as it keeps its answer back.
    if (tab.element.mode === "play" || tab.element.status?.isSecret) this.loadPlay();
    render(
      html`${this.play?.render()}
        <div slot="bring" class="stack" ${ref(this.observe)}>
          ${group(t("recent-heading"), this.recent?.render())}${group(t("tab-examples"), this.examples(false))}
        </div>
        <div slot="understand"><a href=${hashFor(`lesson/${tab.kind}`)}>${t("errand-lesson")}</a></div>
        <div slot="programmers" class="stack">
          <a href=${hashFor(`judge/${tab.kind}`)}>${t("program-site-invitation")}</a>
          ${this.examples(true)}${group(t("errand-formats"), html`<div>${formatRows(tab.element, this.notices)}</div>`)}
        </div>`,
      tab.element,
    );
  }

  private loadPlay(): Promise<PlayExtras | undefined> {
    const { tab, notices } = this;
    this.loadingPlay ??= notices.loading(import("../play/index.ts")).then((loaded) => {
      if (!loaded) return undefined;
      this.play = new loaded.PlayExtras(tab, notices, {
        open: (code) => this.show(tab.session.openLevel(code)),
        changed: () => this.render(),
        failed: (error) => notices.failed("opened", error),
      });
      this.render();
      return this.play;
    });
    return this.loadingPlay;
  }

  private examples(areJudgeInputs: boolean): Markup {
    const { kind, session } = this.tab;
    const chips = PUZZLES[kind].examples
      .filter(({ isJudgeInput = false }) => isJudgeInput === areJudgeInputs)
      .map((example) =>
        button(say(example.name), () => this.show(session.openExample(example)), { look: "chip" }),
      );
    return html`<div class="row">${chips}</div>`;
  }

  /** What is in a slot has a size only while the slot's errand is on show. */
  private readonly observe = (slotted: Element | undefined): void => {
    if (slotted)
      new ResizeObserver(() => this.showRecent(slotted.clientWidth > 0)).observe(slotted);
  };

  private async showRecent(isShown: boolean): Promise<void> {
    if (isShown === this.showsRecent) return;
    this.showsRecent = isShown;
    const loaded = await this.notices.loading(import("./recent.ts"));
    // A `ResizeObserver` must not resize what it observes before the next frame.
    await new Promise(requestAnimationFrame);
    const { tab, notices } = this;
    this.recent =
      loaded && this.showsRecent
        ? new loaded.RecentBoards(tab, notices, {
            changed: () => this.render(),
            chosen: (board) => this.show(tab.session.openListed(board)),
          })
        : undefined;
    this.render();
  }

  /** On a phone the panel is under the board, which has scrolled away. */
  private show(opening: Promise<void>): void {
    opening.then(
      () => scrollTo(0, 0),
      (error) => this.notices.failed("opened", error),
    );
  }
}
