// Every board is in the page from the start, for Tab and screen readers. Only its pixels wait.

import type { ReactiveController } from "lit";

export interface VisibilityListener {
  /** The element has come near the screen, for the first time since it joined the page. */
  appeared(): void;
  /** The page is about to be printed, or has been. */
  printing(isPrinting: boolean): void;
}

export function observeVisibility(
  host: HTMLElement,
  listener: VisibilityListener,
): ReactiveController {
  let observer: IntersectionObserver | undefined;
  let connection: AbortController | undefined;
  const check = (entries: IntersectionObserverEntry[]): void => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer?.disconnect();
    listener.appeared();
  };
  return {
    hostConnected() {
      observer = new IntersectionObserver(check, { rootMargin: "200px" });
      observer.observe(host);
      connection = new AbortController();
      const until = { signal: connection.signal };
      addEventListener("beforeprint", () => listener.printing(true), until);
      addEventListener("afterprint", () => listener.printing(false), until);
      // Some browsers change the medium, and send a frame no print events.
      const medium = matchMedia("print");
      medium.addEventListener("change", () => medium.matches && listener.printing(true), until);
    },
    hostDisconnected() {
      observer?.disconnect();
      connection?.abort();
    },
  };
}
