// What the site has to tell people, apart from verdicts.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { X } from "lucide";
import { button, causeOf, iconButton, type Markup } from "../elements/kit/index.ts";
import { type Message, message, say, t } from "../words/index.ts";

const BRIEF_MS = 3000;

export interface Notice {
  text: Message;
  action?: { label: Message; act(): unknown };
}

export class Notices {
  private readonly shown = new Map<string, Notice>();
  /** Tells the page how much room to leave, so that no notice lies over the panel's buttons. */
  private readonly resizes = new ResizeObserver((entries) => {
    for (const { target } of entries)
      target.parentElement?.style.setProperty("--notices-height", `${target.clientHeight}px`);
  });
  private readonly measure = (box?: Element): void =>
    box ? this.resizes.observe(box) : this.resizes.disconnect();

  constructor(private readonly changed: () => void) {}

  /** Stays until it is dismissed, or replaced by another on the same `topic`. */
  show(topic: string, notice: Notice): void {
    this.shown.set(topic, notice);
    this.changed();
  }

  failed(what: "opened" | "stored" | "saved" | "copied", error: unknown): void {
    this.show(what, { text: message("site-board-failed", { what, cause: causeOf(error) }) });
  }

  /** Waits for a part of the site that is fetched on demand, and says so if it does not come. */
  async loading<Part>(part: Promise<Part>): Promise<Part | undefined> {
    try {
      return await part;
    } catch (error) {
      // Browsers remember a failed `import()`, so only a reload can try again.
      this.show("loading", {
        text: message("site-part-missing", { cause: causeOf(error) }),
        action: { label: message("site-reload"), act: () => location.reload() },
      });
      return undefined;
    }
  }

  brief(text: Message): void {
    const notice = { text };
    this.show("brief", notice);
    setTimeout(() => this.shown.get("brief") === notice && this.dismiss("brief"), BRIEF_MS);
  }

  dismiss(topic: string): void {
    if (this.shown.delete(topic)) this.changed();
  }

  render(): Markup {
    const items = [...this.shown].map(([topic, { text, action }]) => {
      const act = (): void => {
        this.dismiss(topic);
        action?.act();
      };
      return html`<div class="notice"><p>${say(text)}</p>${action ? button(say(action.label), act) : nothing}
        ${iconButton(t("site-dismiss"), X, () => this.dismiss(topic))}</div>`;
    });
    return html`<div class="notices" role="status" ${ref(this.measure)}>${items}</div>`;
  }
}
