// All three puzzles in WebKit and in the oldest Firefox that is supported.

import { pathToFileURL } from "node:url";
import { oldestFirefox, webkitPrograms } from "../../scripts/browsers.ts";
import { FLING, FULL_DOMINO, HARD_FLING, MUTILATED, NO_LOOP } from "../hosts/boards.ts";
import { pageOf, tag } from "../hosts/pages.ts";
import { expect, test } from "../support/fixtures.ts";
import { STRICT_POLICY } from "../support/server.ts";
import { Session } from "./webdriver.ts";

function startWebKit() {
  const programs = webkitPrograms();
  const options = { binary: programs?.browser, args: ["--automation"] };
  return (
    programs &&
    Session.start([programs.xvfb, "-a", programs.driver], { "webkitgtk:browserOptions": options })
  );
}

function startOldestFirefox() {
  const programs = oldestFirefox();
  const options = { binary: programs?.browser, args: ["-headless"] };
  return programs && Session.start([programs.driver], { "moz:firefoxOptions": options });
}

/** The board on show, on the site or in someone's page, driven from inside the page. */
class Shown {
  constructor(
    private readonly session: Session,
    private readonly puzzle: string,
  ) {}

  /** Runs a function of the element in the page. */
  ask(run: (element, ...args) => unknown, ...args: unknown[]) {
    const find = `(document.querySelector("gridproof-app")?.shadowRoot ?? document).querySelector("gridproof-${this.puzzle}")`;
    return this.session.evaluate(`(...args) => (${run})(${find}, ...args)`, ...args);
  }

  async expectStatus(status: unknown) {
    await expect.poll(() => this.ask((element) => element?.report?.status)).toEqual(status);
  }

  async expectText(part: string, text: string) {
    const read = (element, part) =>
      element.shadowRoot.querySelector(`[part=${part}]`)?.textContent ?? "";
    await expect.poll(() => this.ask(read, part)).toContain(text);
  }

  async open(text: string, mode: string, status: string) {
    await this.expectStatus(expect.any(String));
    await this.ask((element, text, mode) => element.open({ text }, { mode }), text, mode);
    await this.expectStatus(status);
  }

  /** Where a square's middle is in the window, and the colour that is drawn there. */
  async look(place: number[]): Promise<{ point: number[]; colour: number[] }> {
    await expect
      .poll(() =>
        this.ask((element) => {
          element.scrollIntoView();
          const { input, display } = element.controller;
          return !!input.surface.view && input.surface.scene.drawing === display.drawing;
        }),
      )
      .toBe(true);
    return this.ask(async (element, [row, col]) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const { view, canvas } = element.controller.input.surface;
      const [x, y] = [view.x + (col + 0.5) * view.cell, view.y + (row + 0.5) * view.cell];
      const box = canvas.getBoundingClientRect();
      const colour = [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
      return { point: [box.x + x / view.ratio, box.y + y / view.ratio], colour };
    }, place);
  }

  async drag(...places: number[][]) {
    const points = [];
    for (const place of places) points.push((await this.look(place)).point);
    await this.session.drag(...points);
  }
}

for (const [name, start] of [
  ["WebKit", startWebKit],
  ["the oldest Firefox", startOldestFirefox],
] as const) {
  test.describe(`in ${name}`, () => {
    test.describe.configure({ mode: "default" });

    let session: Session | undefined;
    test.beforeAll(async () => {
      session = await start();
    });
    test.beforeEach(() => test.skip(!session, `${name} cannot be had on this system.`));
    test.afterAll(() => session?.close());

    async function visit(host, puzzle: string) {
      const { url } = await host({
        base: "/sub/",
        headers: { "Content-Security-Policy": STRICT_POLICY },
      });
      await session.goto(`${url}#/${puzzle}`);
      return new Shown(session, puzzle);
    }

    test("Fling is drawn in colour, and won by dragging", async ({ host }) => {
      const board = await visit(host, "fling");
      await board.open(FLING, "play", "solvable");
      const [ball, floor] = [(await board.look([0, 0])).colour, (await board.look([1, 4])).colour];
      expect(ball[2] - ball[0]).toBeGreaterThan(60);
      expect(Math.min(...floor)).toBeGreaterThan(200);
      await board.drag([0, 0], [0, 1]);
      await expect.poll(() => board.ask((element) => element.status.moves)).toBe(1);
      await board.drag([0, 1], [0, 2]);
      await board.expectText("game", "Solved!");
    });

    test("dominoes are edited, counted with the full core, and laid", async ({ host }) => {
      const board = await visit(host, "domino");
      await board.open(FULL_DOMINO, "edit", "tileable");
      await board.drag([0, 0]);
      await board.expectStatus("untileable");
      await board.drag([0, 0]);
      await board.expectStatus("tileable");
      await board.ask((element) => element.setAttribute("layer", "count"));
      await board.expectText("finding", "36");
      await board.open("2 2\n..\n..\n", "play", "tileable");
      await board.drag([0, 0], [0, 1]);
      await board.drag([1, 0], [1, 1]);
      await board.expectText("game", "Solved!");
    });

    test("a maze gets a loop by a click, and keeps it over a new visit", async ({ host }) => {
      const board = await visit(host, "maze");
      await board.open(NO_LOOP, "edit", "loop-free");
      const before = await session.evaluate(() => location.href);
      await board.drag([0, 0.5]);
      await board.expectStatus("has-loop");
      await expect.poll(() => session.evaluate(() => location.href)).not.toBe(before);
      const text = await board.ask((element) => element.board);
      await expect(async () => {
        await session.goto(await session.evaluate(() => location.href));
        await board.expectStatus("has-loop");
        expect(await board.ask((element) => element.board)).toBe(text);
      }).toPass();
    });

    test("a phrase that points at evidence is underlined", async ({ host }) => {
      const board = await visit(host, "domino");
      await board.open("4 6\n.#....\n#.....\n....#.\n.....#\n", "edit", "untileable");
      const underline = (element) => {
        const phrase = element.shadowRoot.querySelector("[part=reason] [class*=tone-]");
        return phrase && getComputedStyle(phrase).textDecorationLine;
      };
      await expect.poll(() => board.ask(underline)).toBe("underline");
    });

    test("the site's menu is shut until it is opened", async ({ host }) => {
      await (await visit(host, "fling")).expectStatus(expect.any(String));
      const inMenu = (run) =>
        session.evaluate(
          `() => (${run})(document.querySelector("gridproof-app").shadowRoot ?? document)`,
        );
      const isOpen = () =>
        inMenu((root) =>
          [...root.querySelectorAll("button")].some(
            (each) => /Copy the link/.test(each.textContent) && each.offsetWidth > 0,
          ),
        );
      expect(await isOpen()).toBe(false);
      await session.drag(
        await inMenu((root) => {
          const { x, y } = root.querySelector("[aria-label=Menu]").getBoundingClientRect();
          return [x + 10, y + 10];
        }),
      );
      await expect.poll(isOpen).toBe(true);
    });

    test("one-puzzle scripts from another origin share a page, and search in a worker", async ({
      host,
    }) => {
      const other = await host();
      const scripts = ["fling", "domino"].map(
        (puzzle) => `<script src="${other.url}gridproof-${puzzle}.js" defer></script>`,
      );
      const lesson = pageOf(
        tag("domino", FULL_DOMINO, 'layer="count"') + tag("fling", FLING),
        scripts.join(""),
      );
      await session.goto((await host({ files: { "index.html": lesson } })).url);
      await new Shown(session, "domino").expectText("finding", "36");
      const outcome = await session.evaluate(async (text) => {
        let replies = 0;
        window.Worker = class extends Worker {
          constructor(...args) {
            super(...args);
            this.addEventListener("message", () => replies++);
          }
        };
        const { status } = await gridproof.fling.solve(text, { timeLimitMs: 0 });
        return { status, inWorker: replies > 0 };
      }, HARD_FLING);
      expect(outcome).toEqual({ status: "unknown", inWorker: true });
    });

    test("the one-file app works from a disk", async () => {
      await session.goto(`${pathToFileURL("dist/gridproof.html")}#/domino`);
      await new Shown(session, "domino").open(MUTILATED, "edit", "untileable");
    });
  });
}
