// Follows the host page's light or dark switch, however that is made: a page whose text is light
// is a dark page.

import type { ReactiveController, ReactiveElement } from "lit";
import { colourOf } from "../../surface/theme.ts";
import { pageThemes } from "../kit/tokens.ts";

export class PageTheme implements ReactiveController {
  /** It inherits the page's text colour, with a transition, so that any change ends in an event. */
  readonly probe = Object.assign(document.createElement("i"), { className: "page-ink" });

  private sheet?: CSSStyleSheet;

  private readonly follow = (): void => {
    if (!this.probe.isConnected) return;
    const [red, green, blue] = colourOf(this.probe);
    const isLight = 0.3 * red + 0.6 * green + 0.1 * blue > 140;
    const sheet = pageThemes[isLight ? "dark" : "light"].styleSheet;
    const root = this.host.shadowRoot;
    if (!root || !sheet || sheet === this.sheet) return;
    // A style sheet, since an attribute would change the host page's markup.
    const others = root.adoptedStyleSheets.filter((each) => each !== this.sheet);
    root.adoptedStyleSheets = [...others, sheet];
    this.sheet = sheet;
  };
  /** A board in a closed tab has no transitions, so it looks again when the tab opens. */
  private readonly resizes = new ResizeObserver(this.follow);

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
    this.probe.addEventListener("transitionend", this.follow);
  }

  hostConnected(): void {
    this.resizes.observe(this.host);
  }

  hostDisconnected(): void {
    this.resizes.disconnect();
  }
}
