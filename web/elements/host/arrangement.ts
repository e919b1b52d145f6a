// Chooses where the panel goes, from the element's own box.
//
// CSS cannot do this alone. A container query sees a height only if the container is given one, and
// an element may either be given a height or take that of its content.

import { html } from "lit";
import { AsyncDirective, type ChildPart, directive } from "lit/async-directive.js";
import { fitsBeside } from "./beside.ts";

export interface Arrangement {
  /** The panel is under the board or beside it. In a `low` box the toolbar moves beside it too. */
  name: "stacked" | "beside" | "low";
  /** Whether the page has given the element a height, which it then fills. */
  isFitted: boolean;
}

const USUAL_FONT_SIZE = 15;

/** The sizes are in pixels at the usual size of text. */
function arrangementFor(width: number, height: number): Arrangement["name"] {
  if (height < 500 && width >= 520 && width > 1.2 * height) return "low";
  return fitsBeside(width, height) ? "beside" : "stacked";
}

type Content = (arrangement: Arrangement) => unknown;

class Arranged extends AsyncDirective {
  private host?: HTMLElement;
  private content?: Content;
  private arrangement?: Arrangement;
  private bookedFrame = 0;

  /** Waits for the next frame, since a `ResizeObserver` must not resize what it observes. */
  private readonly remeasure = (): void => {
    cancelAnimationFrame(this.bookedFrame);
    this.bookedFrame = requestAnimationFrame(() => {
      const [old, next] = [this.arrangement, this.measure()];
      if (!this.content || (next.name === old?.name && next.isFitted === old.isFitted)) return;
      this.arrangement = next;
      this.setValue(this.render(this.content));
    });
  };
  private readonly resizes = new ResizeObserver(this.remeasure);

  override update(part: ChildPart, [content]: [Content]): unknown {
    if (!this.host) {
      this.host = part.options?.host as HTMLElement;
      if (this.isConnected) this.reconnected();
    }
    this.content = content;
    return this.render(content);
  }

  render(content: Content): unknown {
    this.arrangement ??= this.measure();
    // The gauge is as high as the element if the page has set that height, and otherwise has none.
    return html`<div class="box"><div class="gauge"></div>${content(this.arrangement)}</div>`;
  }

  protected override reconnected(): void {
    if (this.host) this.resizes.observe(this.host);
    addEventListener("resize", this.remeasure);
  }

  protected override disconnected(): void {
    this.resizes.disconnect();
    removeEventListener("resize", this.remeasure);
    cancelAnimationFrame(this.bookedFrame);
  }

  private measure(): Arrangement {
    const gauge = this.host?.shadowRoot?.querySelector(".gauge");
    const given = gauge?.clientHeight ?? 0;
    const scale = gauge
      ? Number.parseFloat(getComputedStyle(gauge).fontSize) / USUAL_FONT_SIZE || 1
      : 1;
    // Unlike `innerHeight`, this stays the same while a phone's address bar comes and goes.
    const windowHeight =
      document.compatMode === "CSS1Compat" ? document.documentElement.clientHeight : innerHeight;
    const height = Math.min(given || windowHeight, windowHeight);
    return {
      name: arrangementFor((this.host?.clientWidth ?? 0) / scale, height / scale),
      isFitted: given > 0,
    };
  }
}

/** Renders `content` again whenever the element's box calls for another arrangement. */
export const arranged = directive(Arranged);
