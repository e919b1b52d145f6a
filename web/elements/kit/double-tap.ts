// A double tap is aimed at one thing. If its first half puts something else under the finger, such
// as another button, the board, or the next stage of a hint, the second half must not press that.

const DOUBLE_TAP_MS = 400;
/** How far apart the two taps may land, in CSS pixels. */
const DOUBLE_TAP_REACH = 24;

export function guardDoubleTaps(host: HTMLElement): void {
  let first:
    | { control: WeakRef<Element>; isOnce: boolean; x: number; y: number; time: number }
    | undefined;
  let isTouch = false;

  const controlOf = (event: Event): Element | undefined =>
    event.composedPath().find((node): node is Element => {
      return node instanceof Element && node.matches("button, a, summary");
    });
  const strays = (event: MouseEvent): boolean =>
    first !== undefined &&
    // A mouse counts its own clicks, by the system's setting. Not every phone counts taps.
    (isTouch ? event.timeStamp - first.time < DOUBLE_TAP_MS : event.detail > 1) &&
    Math.hypot(event.clientX - first.x, event.clientY - first.y) < DOUBLE_TAP_REACH &&
    (first.isOnce || controlOf(event) !== first.control.deref());

  const pressed = (event: PointerEvent): void => {
    // A mouse and a finger make no double tap between them.
    if (isTouch !== (event.pointerType === "touch")) first = undefined;
    isTouch = event.pointerType === "touch";
    // The board acts on the press, without waiting for a click.
    if (strays(event)) event.stopPropagation();
  };
  const clicked = (event: MouseEvent): void => {
    // A key, or a script, made this click.
    if (event.detail === 0) return;
    if (strays(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = controlOf(event);
    const { clientX: x, clientY: y, timeStamp: time } = event;
    first = control && {
      control: new WeakRef(control),
      isOnce: control.hasAttribute("data-once"),
      x,
      y,
      time,
    };
  };
  host.addEventListener("pointerdown", pressed, { capture: true });
  host.addEventListener("click", clicked, { capture: true });
}
