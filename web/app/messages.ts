// What the site has to tell people, apart from verdicts.

import { html, nothing } from "lit";
import { X } from "lucide";
import { button, iconButton, type Markup } from "../elements/kit/index.ts";

const BRIEF_MS = 3000;

export interface Message {
  text: string;
  action?: { label: string; act(): unknown };
}

export class Messages {
  private readonly shown = new Map<string, Message>();

  constructor(private readonly changed: () => void) {}

  /** Stays until it is dismissed, or replaced by another on the same `topic`. */
  show(topic: string, message: Message): void {
    this.shown.set(topic, message);
    this.changed();
  }

  failed(what: string, error: unknown): void {
    this.show(what, { text: `The board could not ${what}. ${causeOf(error)}` });
  }

  /** Waits for a part of the site that is fetched on demand, and says so if it does not come. */
  async loading<Part>(part: Promise<Part>): Promise<Part | undefined> {
    try {
      return await part;
    } catch (error) {
      // Browsers remember a failed `import()`, so only a reload can try again.
      this.show("loading", {
        text: `This part of Gridproof could not be loaded. ${causeOf(error)}`,
        action: { label: "Reload", act: () => location.reload() },
      });
      return undefined;
    }
  }

  brief(text: string): void {
    const message = { text };
    this.show("brief", message);
    setTimeout(() => this.shown.get("brief") === message && this.dismiss("brief"), BRIEF_MS);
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
      return html`<div class="message"><p>${text}</p>${action ? button(action.label, act) : nothing}
        ${iconButton("Dismiss", X, () => this.dismiss(topic))}</div>`;
    });
    return html`<div class="messages" role="status">${items}</div>`;
  }
}

/** The cause of `error`, without the line and column that only a text has. */
export function causeOf(error: unknown): string {
  const { reason, message } = error as { reason?: string; message: string };
  return reason ?? message;
}
