// Follows the host page's light or dark switch, however that is made: a page whose text is light
// is a dark page. The answer goes in the element's `data-page`, for kit/tokens.ts.

import type { ReactiveController, ReactiveElement } from "lit";
import { colourOf } from "../../surface/theme.ts";

export class PageTheme implements ReactiveController {
  /** It inherits the page's text colour, with a transition, so that any change ends in an event. */
  readonly probe = Object.assign(document.createElement("i"), { className: "page-ink" });

  private readonly follow = (): void => {
    if (!this.probe.isConnected) return;
    const [red, green, blue] = colourOf(this.probe);
    const isLight = 0.3 * red + 0.6 * green + 0.1 * blue > 140;
    this.host.dataset.page = isLight ? "dark" : "light";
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
