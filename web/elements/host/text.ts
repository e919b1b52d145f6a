// The board that the host page gives: as the element's `board`, or written inside it.

import type { ReactiveController, ReactiveElement } from "lit";
import { textIn } from "./text-in.ts";

/** White space round a `<pre>` is no part of the board. */
function writtenIn(host: HTMLElement): string {
  return textIn(host.querySelector(":scope > pre:not([slot]), :scope > :not([slot]) pre") ?? host);
}

/** While the page is still arriving, a node is known to be whole only if something follows it. */
function isParsed(node: Node | null): boolean {
  if (document.readyState !== "loading") return true;
  return node !== null && (node.nextSibling !== null || isParsed(node.parentNode));
}

export class HostText implements ReactiveController {
  /** The `board` attribute or property, which overrides what is written. */
  given: string | undefined;
  /** The text that has been passed on, or has given way to another board. */
  private taken?: string;
  /** Properties that were set before the script ran arrive only with the first update. */
  private isReady = false;
  private inside?: MutationObserver;
  private outside?: MutationObserver;

  /** `arrived` hears each new text, once it is whole and the element is in a page. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly arrived: (text: string) => void,
  ) {
    host.addController(this);
  }

  get text(): string {
    return this.given ?? writtenIn(this.host);
  }

  /** Whether there is a text that has yet to be passed on. */
  get isWaiting(): boolean {
    const { text } = this;
    return text !== this.taken && text.trim() !== "";
  }

  /** Whether the whole of the element has arrived, and gives no text. */
  get isBlank(): boolean {
    return this.taken?.trim() === "";
  }

  /** Passes the text on even if it is the same as before. */
  retake(): void {
    this.taken = undefined;
    this.check();
  }

  /** Leaves the present text unread. */
  passOver(): void {
    this.taken = this.text;
  }

  hostConnected(): void {
    this.inside = new MutationObserver(this.check);
    this.inside.observe(this.host, { childList: true, characterData: true, subtree: true });
    this.check();
    if (isParsed(this.host)) return;
    this.outside = new MutationObserver(this.check);
    this.outside.observe(document, { childList: true, subtree: true });
    document.addEventListener("readystatechange", this.check);
  }

  hostUpdate(): void {
    if (this.isReady) return;
    this.isReady = true;
    this.check();
  }

  hostDisconnected(): void {
    this.inside?.disconnect();
    this.outside?.disconnect();
    document.removeEventListener("readystatechange", this.check);
  }

  private readonly check = (): void => {
    if (!this.isReady || !this.host.isConnected || !isParsed(this.host)) return;
    this.outside?.disconnect();
    const { text } = this;
    if (text === this.taken) return;
    this.taken = text;
    this.arrived(text);
  };
}
