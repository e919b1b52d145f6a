import type { ReactiveController, ReactiveElement } from "lit";

/** Many buttons go away once pressed. Their focus then passes to the board instead of being lost. */
export function keepFocus(host: ReactiveElement): ReactiveController {
  let focused: Element | null | undefined;
  return {
    hostUpdate() {
      const slotted = host.querySelector(":focus");
      focused = slotted?.closest("[slot=won]") ? slotted : host.shadowRoot?.activeElement;
    },
    hostUpdated() {
      const canvas = host.shadowRoot?.querySelector<HTMLElement>(".board > canvas");
      // Measuring forces a layout, which a click on the board should not pay for.
      if (!focused || focused === canvas || focused.getClientRects().length > 0) return;
      canvas?.focus({ preventScroll: true });
    },
  };
}
