// What the site adds to an element's panel: examples, levels and recent boards.

import { html, nothing, render } from "lit";
import { button, section } from "../../elements/kit/index.ts";
import { say } from "../../words/index.ts";
import type { Messages } from "../messages.ts";
import { PUZZLES } from "../puzzles.ts";
import type { RecentBoards } from "./recent.ts";
import type { Tab } from "./tab.ts";

export class Extras {
  /** Only while its section is open, since it reads every stored board. */
  private recent?: RecentBoards;

  constructor(
    private readonly tab: Tab,
    private readonly messages: Messages,
  ) {}

  render(): void {
    const { tab } = this;
    const examples = PUZZLES[tab.kind].examples.map((example) =>
      button(say(example.name), () => this.show(tab.openExample(example)), { look: "chip" }),
    );
    const levels = tab.levels.render((code) => this.show(tab.openLevel(code)));
    render(
      html`${levels.label}${levels.won}
        <div slot="panel">
          ${section("Examples", html`<div class="row">${examples}</div>`)}${levels.list}
          <details @toggle=${this.toggleRecent}><summary>Recent</summary>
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
            chosen: (work) => this.show(tab.openRecent(work)),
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
