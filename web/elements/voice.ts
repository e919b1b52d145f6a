// What an element says in passing: a line under the board, and words for a screen reader.

import { type Message, say } from "../words/index.ts";

export class Voice {
  /** Such as why a move was refused. It lasts until the state next changes. */
  notice: { text: Message; isRefusal: boolean } | undefined;
  private latest?: Message;
  private repeats = 0;

  constructor(private readonly changed: () => void) {}

  /** The text of the live region, which keeps quiet about a repeat unless its text differs. */
  get said(): string {
    return this.latest ? say(this.latest) + "\u00a0".repeat(this.repeats % 2) : "";
  }

  tell(text: Message): void {
    this.notice = { text, isRefusal: false };
    this.say(text);
  }

  refuse(why: Message): void {
    this.notice = { text: why, isRefusal: true };
    this.say(why);
  }

  /** For screen readers only. */
  say(words: Message): void {
    this.repeats = this.latest && say(words) === say(this.latest) ? this.repeats + 1 : 0;
    this.latest = words;
    this.changed();
  }

  hush(): void {
    if (!this.notice) return;
    this.notice = undefined;
    this.changed();
  }
}
