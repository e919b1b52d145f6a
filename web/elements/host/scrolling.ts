// Brings what a person has just asked for into view. The styles' scroll margins say how much more.

const answerIn = (frame: Element): HTMLElement | null => frame.querySelector(".panel > .stack");

/** Every result appears at the top of the panel. Scrolling that leaves the host's page alone. */
export function showResult(canvas: HTMLElement): void {
  const frame = canvas.closest(".frame");
  // On a phone the tools now scroll away, so holding them still would only leave a gap.
  if (frame && !frame.matches(".beside")) answerIn(frame)?.style.removeProperty("min-height");
  frame?.querySelector(".panel")?.scrollTo(0, 0);
}

export function showBoard(canvas: HTMLElement): void {
  showResult(canvas);
  canvas.scrollIntoView({ block: "nearest" });
}

/** Scrolls no further than it must, so that as much of the board and its answer stays in view as can. */
function scrollToTools(pane: Element): void {
  const groups = [...pane.querySelectorAll(":scope > .group")];
  const onPhone = pane.matches(".understand") ? groups.at(-1) : pane;
  pane.closest(".panel")?.scrollTo(0, 0);
  (pane.closest(".beside") ? groups[0] : onPhone)?.scrollIntoView({ block: "nearest" });
}

/** A tool that loads late pushes the others down, so this follows them until the person acts. */
export function showTools(pane: Element): void {
  const growth = new ResizeObserver(() => scrollToTools(pane));
  const acted = new AbortController();
  const stop = (): void => {
    growth.disconnect();
    acted.abort();
  };
  for (const type of ["pointerdown", "wheel", "keydown", "hashchange"]) {
    addEventListener(type, stop, { capture: true, passive: true, signal: acted.signal });
  }
  scrollToTools(pane);
  growth.observe(pane);
}

/** A press among the tools may shorten the answer above them, which must not pull them upwards. */
export function holdToolsStill(event: PointerEvent): void {
  const answer = answerIn(event.currentTarget as Element);
  const path = event.composedPath();
  if (!answer || path.includes(answer)) return;
  const isInPanel = path.includes(answer.parentElement as HTMLElement);
  answer.style.minHeight = isInPanel ? `${answer.offsetHeight}px` : "";
}
