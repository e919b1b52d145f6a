// Takes the machine's speed out of what a page does by the clock.

import type { Page } from "@playwright/test";

/**
 * Timers of `leastMs` or more that the page sets from now on never fire, so that a notice does not
 * fade and a time limit does not pass. It gives what ends that.
 */
export async function holdTimers(page: Page, leastMs: number) {
  await page.evaluate((leastMs) => {
    window.realTimeout ??= setTimeout;
    window.setTimeout = (act, ms, ...rest) => (ms >= leastMs ? 0 : realTimeout(act, ms, ...rest));
  }, leastMs);
  return () => page.evaluate(() => void Object.assign(window, { setTimeout: realTimeout }));
}
