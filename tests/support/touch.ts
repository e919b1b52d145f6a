// Real touches, which the browser may turn into scrolling.

import type { Locator } from "@playwright/test";
import type { Board } from "./board.ts";

/** `rest` runs between the finger's landing and its first move. */
export async function swipe(
  board: Board,
  from: number[],
  to: number[],
  rest?: () => Promise<unknown>,
) {
  const [[x, y], [endX, endY]] = [await board.screenPoint(from), await board.screenPoint(to)];
  const screen = await board.page.context().newCDPSession(board.page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const steps = Math.ceil(Math.hypot(endX - x, endY - y) / 8);
  await touch("touchStart", { x, y });
  await rest?.();
  for (let step = 1; step <= steps; step++) {
    await touch("touchMove", {
      x: x + ((endX - x) * step) / steps,
      y: y + ((endY - y) * step) / steps,
    });
  }
  await touch("touchEnd");
}

/** The taps carry their own times, so a slow machine cannot pull them apart. */
export async function doubleTap(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const screen = await target.page().context().newCDPSession(target.page());
  const start = Date.now() / 1000;
  for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: start + index * 0.06,
    });
  }
}
