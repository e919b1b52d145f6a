// What an element says in passing: a line under the board, and words for a screen reader.

import { type Message, say } from "../words/index.ts";

export class Voice {
  /** Such as why a move was refused. It lasts until the state next changes. */
  notice: { text: Message; isRefusal: boolean } | undefined;
  /** The text of the live region. */
  said = "";

  constructor(private readonly changed: () => void) {}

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
    const text = say(words);
    // A live region keeps quiet about a repeat unless its text differs.
    this.said = text === this.said ? `${text}\u00a0` : text;
    this.changed();
  }

  hush(): void {
    if (!this.notice) return;
    this.notice = undefined;
    this.changed();
  }
}
