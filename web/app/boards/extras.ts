// What the site adds to an element's panel: examples, levels and recent boards.

import { html, nothing, render } from "lit";
import { button, section } from "../../elements/kit/index.ts";
import { say, t } from "../../words/index.ts";
import type { Messages } from "../messages.ts";
import { PUZZLES } from "../puzzles.ts";
import type { RecentBoards } from "./recent.ts";
import type { Tab } from "./tab.ts";

export class Extras {
  /** Only while its section is open, since it draws thumbnails. */
  private recent?: RecentBoards;

  constructor(
    private readonly tab: Tab,
    private readonly messages: Messages,
  ) {}

  render(): void {
    const { tab } = this;
    const examples = PUZZLES[tab.kind].examples.map((example) =>
      button(say(example.name), () => this.show(tab.session.openExample(example)), {
        look: "chip",
      }),
    );
    const levels = tab.levels.render((code) => this.show(tab.session.openLevel(code)));
    render(
      html`${levels.label}${levels.won}
        <div slot="panel">
          ${section(t("tab-examples"), html`<div class="row">${examples}</div>`)}${levels.list}
          <details @toggle=${this.toggleRecent}><summary>${t("recent-heading")}</summary>
            <div class="stack">${this.recent?.render() ?? nothing}</div></details>
        </div>`,
      tab.element,
    );
  }

  private readonly toggleRecent = async ({ target }: Event): Promise<void> => {
    const loaded = await this.messages.loading(import("./recent.ts"));
    const { tab, messages } = this;
    this.recent =
      loaded && (target as HTMLDetailsElement).open
        ? new loaded.RecentBoards(tab, messages, {
            changed: () => this.render(),
            chosen: (board) => this.show(tab.session.openListed(board)),
          })
        : undefined;
    this.render();
  };

  /** On a phone the panel is under the board, which has scrolled away. */
  private show(opening: Promise<void>): void {
    opening.then(
      () => scrollTo(0, 0),
      (error) => this.messages.failed("opened", error),
    );
  }
}
