// The rare actions, behind one button. It does not use `popover`, which Safari 16 and Firefox 115 lack.

import { html, nothing } from "lit";
import { Ellipsis } from "lucide";
import { icon, type Markup } from "../elements/kit/index.ts";
import { t } from "../words/index.ts";

export class Menu {
  private isOpen = false;

  constructor(private readonly changed: () => void) {
    addEventListener("blur", () => this.close());
  }

  close(): void {
    if (this.isOpen) this.toggle();
  }

  render(entries: () => Markup): Markup {
    const { isOpen } = this;
    const leave = ({ currentTarget }: Event): void => {
      (currentTarget as HTMLElement).querySelector("button")?.focus();
      this.close();
    };
    const clicked = (event: Event): void => {
      if ((event.target as Element).closest("#menu :is(button, a), .backdrop")) leave(event);
    };
    // Safari gives a clicked button no focus, so focus that goes nowhere has not left.
    const focusMoved = ({ relatedTarget, currentTarget }: FocusEvent): void => {
      if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) this.close();
    };
    const pressed = ({ currentTarget }: Event): void => {
      (currentTarget as HTMLElement).focus();
      this.toggle();
    };
    // The backdrop takes the click that closes the menu, which would otherwise change the board.
    return html`<div @click=${clicked} @focusout=${focusMoved}
      @keydown=${(event: KeyboardEvent) => event.key === "Escape" && leave(event)}>
      <button id="menu-button" class="plain square" aria-label=${t("menu-name")} title=${t("menu-name")} aria-expanded=${isOpen}
        @click=${pressed}>${icon(Ellipsis)}</button>
      ${isOpen ? html`<div class="backdrop"></div><div id="menu">${entries()}</div>` : nothing}
    </div>`;
  }

  private toggle(): void {
    this.isOpen = !this.isOpen;
    this.changed();
  }
}
