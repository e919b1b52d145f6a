// Real touches, which the browser may turn into scrolling.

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
