// The board and verdict that the HTML brings, before the site's script has run.

import { expect, test } from "../hosts/pages.ts";
import { Board } from "../support/board.ts";
import { STRICT_POLICY } from "../support/server.ts";

const SITE_SCRIPT = /\/app-\w+\.js$/;

/** Opens the site with its script held back, and gives what lets that through. */
async function arrive(page, address: string): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(SITE_SCRIPT, (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: "commit" });
  // The script that decides on the first screen also asks for the core.
  await page.locator("link[rel=preload]").first().waitFor({ state: "attached" });
  return release;
}

/** Where the live board lies: the box of its canvas's pixels, without the rulers' labels. */
function boardOn(canvas: HTMLCanvasElement) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const solid = (count, alphaAt) => {
    const isSolid = (at) => [0, 1, 2, 3].every((more) => data[4 * alphaAt(at + more) + 3] === 255);
    const places = Array.from({ length: count - 3 }, (_, at) => at).filter(isSolid);
    return [places[0], places.at(-1) + 4 - places[0]];
  };
  const [x, across] = solid(width, (at) => (height >> 1) * width + at);
  const [y, down] = solid(height, (at) => at * width + (width >> 1));
  const corner = canvas.getBoundingClientRect();
  return { x: corner.x + x, y: corner.y + y, width: across, height: down };
}

test.use({ serviceWorkers: "block" });

for (const [name, width, height, colorScheme] of [
  ["a laptop", 1280, 800, "light"],
  ["a phone", 390, 800, "dark"],
  ["a phone on its side", 844, 390, "light"],
  ["a tablet", 820, 1180, "light"],
] as const) {
  test(`on ${name}, the live board and verdict take the place of the still ones`, {
    tag: name === "a laptop" ? "@quick" : [],
  }, async ({ page, host }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const { url } = await host({ headers: { "Content-Security-Policy": STRICT_POLICY } });
    const release = await arrive(page, url);
    const still = page.locator(".first-screen");
    await expect(still.locator("[data-theme]")).toHaveAttribute("data-theme", colorScheme);
    const words = await still.locator(".answered p").allInnerTexts();
    const boxes = [
      await still.locator(".still svg > g").evaluate((board: SVGGElement) => {
        const { a: scale, e: x, f: y } = board.getScreenCTM();
        const { width, height } = board.ownerSVGElement.viewBox.baseVal;
        return { x, y, width: width * scale, height: height * scale };
      }),
      await still.locator(".answered b").boundingBox(),
    ];

    release();
    await expect(still).toHaveCount(0);
    await expect(page.locator(".headline strong, [part=reason]")).toHaveText(words);
    await new Board(page.locator("gridproof-fling")).drawn();
    const live = [
      await page.locator("[part=board] > canvas").evaluate(boardOn),
      await page.locator(".headline strong").boundingBox(),
    ];
    // A live square is a whole number of pixels, which can make the board a pixel a row smaller.
    for (const [index, box] of live.entries()) {
      for (const key of ["x", "y", "width", "height"])
        expect.soft(Math.abs(box[key] - boxes[index][key]), `${index} ${key}`).toBeLessThan(9);
    }
  });
}

test.describe("it does not show", () => {
  const expectNone = async (page, address: string) => {
    await arrive(page, address);
    await expect(page.locator(".first-screen")).toHaveCount(0);
  };

  for (const hash of ["#/maze", "#/fling?board=1f", "#/lesson/fling", "#/embed/fling"]) {
    test(`at ${hash}`, async ({ page, host }) => expectNone(page, (await host({})).url + hash));
  }

  test("to someone who has been here before", { tag: "@quick" }, async ({ context, host }) => {
    const [{ url }, earlier] = [await host({}), await context.newPage()];
    await earlier.goto(url);
    await earlier.locator("[part=reason]").waitFor();
    await expectNone(await context.newPage(), url);
  });

  test("to someone who has chosen a language", async ({ page, host }) => {
    await page.addInitScript(() => localStorage.setItem("gridproof-language", "es"));
    await expectNone(page, (await host({})).url);
  });

  test.describe(() => {
    test.use({ locale: "es-MX" });
    test("in another language", async ({ page, host }) => expectNone(page, (await host({})).url));
  });
});

test("it gives way to the error if the engine cannot start", async ({ page, host }) => {
  await page.route(/\.wasm$|\/packed-/, (route) => route.abort());
  await page.goto((await host({})).url);
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.locator(".first-screen")).toHaveCount(0);
});
