// Full screen, with large text: a board, a lesson or a worksheet, driven by a clicker's keys.

import { html, nothing } from "lit";
import { ChevronLeft, ChevronRight, X } from "lucide";
import { iconButton, isTyping, type Markup } from "../../elements/kit/index.ts";
import { t } from "../../words/index.ts";
import type { Deck, Slide } from "../view.ts";
import { projectorStyles } from "./styles.ts";

export { deckOf } from "./board.ts";

/** Clickers send one pair or the other. */
const PAGE_KEYS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };
const ARROW_KEYS: Record<string, 1 | -1> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
const BLANK_KEYS = ["b", "B", "."];

export class Projector {
  readonly styles = projectorStyles;
  private slides: Slide[] = [];
  private place = 0;
  private isBlank = false;
  /** Someone who tabs to the board wants the arrow keys for it. */
  private isTabbing = false;
  private readonly listening = new AbortController();

  constructor(
    private readonly deck: Deck,
    private readonly listener: { changed(): void; ended(): void },
  ) {
    const options = { capture: true, signal: this.listening.signal };
    addEventListener("keydown", (event) => this.press(event), options);
    addEventListener("pointerdown", () => Object.assign(this, { isTabbing: false }), options);
    addEventListener("fullscreenchange", () => document.fullscreenElement || this.end(), options);
    this.enlarge();
    Promise.resolve(deck.slides()).then((slides) => {
      this.slides = slides;
      listener.changed();
    });
  }

  end(): void {
    this.listening.abort();
    if (document.fullscreenElement) document.exitFullscreen();
    this.deck.resume?.();
    this.listener.ended();
  }

  render(): Markup {
    const { slides, place } = this;
    const { words = [], board } = slides[place] ?? {};
    return html`<main class="projector ${this.isBlank ? "blank" : ""}" @click=${() => this.blank(false)}>
      <div class="slide ${words.length > 0 && board ? "with-words" : ""}">
        ${words.length > 0 ? html`<div class="words" tabindex="0">${words}</div>` : nothing}
        ${board ? html`<div class="shown">${board}</div>` : nothing}
      </div>
      <div class="row remote" role="group" aria-label=${t("menu-projector")}>
        <span class="spacer">${t("projector-keys")}</span>
        ${iconButton(t("projector-back"), ChevronLeft, () => this.go(-1))}
        <span role="status">${slides.length > 1 ? t("projector-slide", { number: place + 1, count: slides.length }) : ""}</span>
        ${iconButton(t("projector-on"), ChevronRight, () => this.go(1))}
        ${iconButton(t("projector-leave"), X, () => this.end())}
      </div></main>`;
  }

  /** An iPhone has no full screen, and a frame may be refused it. The window then serves. */
  private enlarge(): void {
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  /** Steps through the slide's board, and past its ends to another slide. */
  private go(way: 1 | -1, skipsSteps = false): void {
    const { board, isExercise, advance } = this.slides[this.place] ?? {};
    const hasStepped = !isExercise && !skipsSteps && (advance ? advance(way) : board?.advance(way));
    if (hasStepped || !this.slides[this.place + way]) return;
    this.place += way;
    this.listener.changed();
  }

  private blank(isBlank: boolean): void {
    this.isBlank = isBlank;
    this.listener.changed();
  }

  private press(event: KeyboardEvent): void {
    const { key } = event;
    if (key === "Tab") this.isTabbing = true;
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = PAGE_KEYS[key] ?? (this.isTabbing ? undefined : ARROW_KEYS[key]);
    if (key === "Escape") this.end();
    else if (BLANK_KEYS.includes(key)) this.blank(!this.isBlank);
    else if (way && this.isBlank) this.blank(false);
    else if (way) this.go(way, event.shiftKey);
    // A clicker's "start" button sends F5, which would reload the page.
    else if (key === "F5") this.enlarge();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
