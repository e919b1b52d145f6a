// Real touches, which the browser may turn into scrolling.

import type { Locator } from "@playwright/test";
import type { Board } from "./board.ts";

/** Longer than the pause within a double tap. */
const PAUSE_MS = 600;

/** For the page to run. A timer that a finger's landing sets never comes to a long press. */
function hurryNextTouch() {
  const real = setTimeout;
  const landed = (landing) => {
    window.setTimeout = (act, ms, ...rest) =>
      landing.eventPhase !== Event.NONE && ms >= 300 ? 0 : real(act, ms, ...rest);
    real(() => Object.assign(window, { setTimeout: real }));
  };
  addEventListener("pointerdown", landed, { capture: true, once: true });
}

/** `rest` runs between the finger's landing and its first move. Without it, the finger moves at once. */
export async function swipe(
  board: Board,
  from: number[],
  to: number[],
  rest?: () => Promise<unknown>,
) {
  const [[x, y], [endX, endY]] = [await board.screenPoint(from), await board.screenPoint(to)];
  const screen = await board.page.context().newCDPSession(board.page);
  const steps = Math.ceil(Math.hypot(endX - x, endY - y) / 8);
  const touch = (type, step) => {
    const point = { x: x + ((endX - x) * step) / steps, y: y + ((endY - y) * step) / steps };
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  };
  if (!rest) await board.element.evaluate(hurryNextTouch);
  await touch("touchStart", 0);
  await rest?.();
  for (let step = 1; step <= steps; step++) await touch("touchMove", step);
  // The finger stops before it lifts, so that the page does not glide on.
  const timestamp = Date.now() / 1000 + 0.2;
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
}

/** A fast machine cannot join this with the tap before it. */
export async function tap(target: Locator) {
  await target.page().waitForTimeout(PAUSE_MS);
  await target.tap();
}

/** The taps carry their own times, so a slow machine cannot pull them apart. */
export async function doubleTap(target: Locator) {
  await target.page().waitForTimeout(PAUSE_MS);
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const screen = await target.page().context().newCDPSession(target.page());
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.12]) {
    await Promise.all([
      screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp }),
      screen.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.06,
      }),
    ]);
  }
}
