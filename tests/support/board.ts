// Drives one element as a person would: with the pointer on its real canvas.

import { expect, type Locator, type Page } from "@playwright/test";

type Place = readonly number[];

const OFFSETS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

const BRING = /^(My board|Edit)$/;
const ERRANDS = {
  "From a picture": BRING,
  Recent: BRING,
  Examples: BRING,
  "Draw it": BRING,
  Text: BRING,
  Levels: "Play",
  "New puzzle": "Play",
  Explore: "Understand",
};

export class Board {
  readonly page: Page;
  readonly canvas: Locator;
  readonly verdict: Locator;
  readonly caption: Locator;
  readonly textBox: Locator;
  /** The large button under a list of moves. */
  readonly next: Locator;

  constructor(readonly element: Locator) {
    this.page = element.page();
    this.canvas = element.locator(".board > canvas");
    this.verdict = element.locator("[part=verdict]");
    this.caption = element.locator("[part=caption]");
    this.next = element.locator(".timeline .next");
    this.textBox = element.getByLabel("The board as text");
  }

  button(name: string | RegExp) {
    return this.element.getByRole("button", { name, exact: true });
  }

  text(): Promise<string> {
    return this.element.evaluate((element) => element.board);
  }

  /** Gets to a section of the panel: by its errand if there is a switch, and then by its fold. */
  async unfold(title: string) {
    await this.settled();
    const errand = this.element
      .locator(".errands")
      .getByRole("button", { name: ERRANDS[title] ?? /^$/, pressed: false });
    if (await errand.count()) await errand.click();
    const summary = this.element.locator("summary", { hasText: title });
    const isFolded = await summary.evaluateAll((all) =>
      all.some((each) => !each.parentElement.open),
    );
    if (isFolded) await summary.click();
    await this.settled();
    if (title !== "Levels") return;
    // The levels are a part that loads when Play is first opened.
    await this.element.locator(".levels").waitFor();
    const more = this.button(/^All \d+ levels$/);
    if (await more.count()) await more.click();
  }

  /** Starts the walkthrough of the puzzle's first algorithm. */
  async walkThrough() {
    await this.button("Understand").click();
    await this.element
      .getByRole("group", { name: "Watch an algorithm" })
      .getByRole("button")
      .first()
      .click();
  }

  async openText() {
    await this.unfold("Text");
    await expect(this.textBox).toBeVisible();
    return this.textBox;
  }

  /** The moves that stand in the game. */
  moves() {
    return this.element.evaluate(({ controller }) => controller.state.history.now.moves);
  }

  status() {
    return this.element.evaluate((element) => element.status);
  }

  /** Waits for the report on the current board. */
  async report() {
    let report = null;
    await expect
      .poll(async () => {
        report = await this.element.evaluate((element) => element.report);
        return !!report;
      })
      .toBe(true);
    return report;
  }

  /** Waits until the panel shows the present state, with the tools that it has asked for. */
  async settled() {
    const isSettled = ({ controller, isOpening, isUpdatePending }) =>
      !isOpening &&
      !isUpdatePending &&
      !!controller &&
      !controller.display.isImminent &&
      [...controller.toolbox.loading.keys()].every((entry) => controller.toolbox.toolOf(entry));
    await expect.poll(() => this.element.evaluate(isSettled)).toBe(true);
    await this.element.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Waits until what is drawn is the current board, with its answer or its layer. */
  async drawn() {
    const isDrawn = ({ controller, isOpening, shadowRoot }) =>
      !isOpening &&
      !!controller?.input.surface.view &&
      !controller.display.isImminent &&
      // Slow work is no longer imminent, and a plain board stands in for it.
      !controller.results.verdict.isRunning &&
      !shadowRoot.querySelector("progress") &&
      // Over a picture the scene has a copy of the drawing, with the same members.
      controller.input.surface.scene.drawing.describe === controller.display.drawing.describe;
    await expect.poll(() => this.element.evaluate(isDrawn)).toBe(true);
    await this.settled();
  }

  /** Where the middle of a square is on the screen. `[0, 0.5]` is the wall right of the first. */
  async screenPoint(place: Place): Promise<[number, number]> {
    await this.canvas.scrollIntoViewIfNeeded();
    await this.drawn();
    await this.canvas.scrollIntoViewIfNeeded();
    const inFrame = await this.element.evaluate((element, [row, col]) => {
      const { view, canvas } = element.controller.input.surface;
      // The browser places a marker, so that transforms count without our arithmetic.
      const marker = canvas.parentElement.appendChild(document.createElement("i"));
      marker.style.position = "absolute";
      marker.style.left = `${(view.x + (col + 0.5) * view.cell) / devicePixelRatio}px`;
      marker.style.top = `${(view.y + (row + 0.5) * view.cell) / devicePixelRatio}px`;
      const [at, box] = [marker.getBoundingClientRect(), canvas.getBoundingClientRect()];
      marker.remove();
      return [at.x - box.x, at.y - box.y];
    }, place);
    const box = await this.canvas.boundingBox();
    return [box.x + inFrame[0], box.y + inFrame[1]];
  }

  async click(place: Place) {
    await this.page.mouse.click(...(await this.screenPoint(place)));
  }

  async tap(place: Place) {
    await this.page.touchscreen.tap(...(await this.screenPoint(place)));
  }

  async drag(...places: Place[]) {
    for (const place of places) {
      await this.page.mouse.move(...(await this.screenPoint(place)));
      if (place === places[0]) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async move({ from, direction }) {
    const [down, right] = OFFSETS[direction];
    await this.drag(from, [from[0] + down, from[1] + right]);
  }

  /** The colour drawn at a place, as `[red, green, blue, alpha]`. */
  async colourAt(place: Place): Promise<number[]> {
    await this.drawn();
    return this.element.evaluate((element, [row, col]) => {
      const { view, canvas } = element.controller.input.surface;
      const [x, y] = [view.x + (col + 0.5) * view.cell, view.y + (row + 0.5) * view.cell];
      return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
    }, place);
  }

  /** The rough name of that colour. */
  async hueAt(place: Place) {
    const [red, green, blue, alpha] = await this.colourAt(place);
    if (alpha === 0) return "blank";
    if (red > green + 70 && red > blue + 70) return "orange";
    if (blue > green + 70 && red > green + 30) return "purple";
    if (blue > red + 60 && blue > green + 30) return "blue";
    if (green > red + 60) return "green";
    return red + green + blue < 250 ? "dark" : "plain";
  }
}
