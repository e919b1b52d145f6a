// In any box, mode and set of controls, the board is large, on screen, and overlapped by nothing.
// With CONTACT_SHEET=folder, each test also saves a picture of all that it tried.

import { FLING } from "../support/boards.ts";
import { expect, frames, tag, test } from "./pages.ts";

const SIZES = [
  [320, 568],
  [390, 664],
  [568, 320],
  [667, 375],
  [844, 390],
  [700, 400],
  [768, 1024],
  [1280, 800],
  [1920, 1080],
];
const VIEWS = {
  edit: { mode: "edit", algorithm: null },
  play: { mode: "play" },
  view: { mode: "view", algorithm: null },
  walkthrough: { mode: "edit", algorithm: "backtrack", step: 1 },
};
const CONTROLS = ["none", null, "all"];
/** How a page sizes the element: by its content, as an iframe does, or as a box in a larger window. */
const HOSTS = {
  flowing: () => "",
  filling: () => "height: 100vh",
  boxed: (width, height) => `width: ${width}px; height: ${height}px`,
};

function faultsOf(element, { width, height }) {
  const root = element.shadowRoot;
  const box = root.querySelector(".board > canvas").getBoundingClientRect();
  const { cell, size } = element.controller.input.surface.view;
  const frame = root.querySelector(".frame");
  const faults = [];
  const side = cell * Math.max(size.rows, size.cols);
  if (side < Math.min(0.4 * Math.min(width, height), 300)) faults.push(`the board is ${side}px`);
  if (box.bottom > height + 1 || box.right > width + 1) faults.push("the board is cut off");
  if (frame.scrollWidth > frame.clientWidth) faults.push("the frame overflows");
  for (const other of root.querySelectorAll("button, input, select, p:not(.unseen)")) {
    const { left, right, top, bottom } = other.getBoundingClientRect();
    const across = Math.min(right, box.right) - Math.max(left, box.left);
    const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
    const name = other.ariaLabel ?? other.textContent.trim();
    if (across > 1 && down > 1) faults.push(`"${name}" overlaps the board`);
    if (right > left && (left < 0 || right > width + 1)) faults.push(`"${name}" sticks out`);
  }
  return faults;
}

async function saveSheet(page, name, pictures) {
  const figures = pictures.map(
    ([label, png]) =>
      `<div>${label}<br><img height="190" src="data:image/png;base64,${png.toString("base64")}"></div>`,
  );
  await page.setViewportSize({ width: 2400, height: 400 });
  await page.setContent(
    `<body style="display: flex; flex-wrap: wrap; gap: 6px; background: #bbb; font: 10px sans-serif">${figures.join("")}`,
  );
  await page.screenshot({ path: `${process.env.CONTACT_SHEET}/${name}.png`, fullPage: true });
}

for (const [name, styleOf] of Object.entries(HOSTS)) {
  test(`the board has room in a ${name} element`, async ({ page, show }) => {
    const board = await show(`<style>body { margin: 0 }</style>${tag("fling", FLING)}`);
    const [faults, pictures] = [[], []];
    await board.drawn();
    for (const [width, height] of SIZES) {
      await page.setViewportSize(
        name === "boxed" ? { width: 1920, height: 1200 } : { width, height },
      );
      for (const [view, settings] of Object.entries(VIEWS)) {
        for (const controls of CONTROLS) {
          const wanted = { ...settings, controls, style: styleOf(width, height) };
          await board.element.evaluate((element, wanted) => Object.assign(element, wanted), wanted);
          if (view === "walkthrough") await board.element.locator("[part=step]").waitFor();
          await board.settled();
          // One frame chooses the arrangement, and the next fits the canvas to it.
          await frames(page, 3);
          const label = `${width}x${height} ${view} ${controls ?? "usual"}`;
          const found = await board.element.evaluate(faultsOf, { width, height });
          faults.push(...found.map((fault) => `${label}: ${fault}`));
          if (process.env.CONTACT_SHEET)
            pictures.push([label, await page.screenshot({ clip: { x: 0, y: 0, width, height } })]);
        }
      }
    }
    if (process.env.CONTACT_SHEET) await saveSheet(page, name, pictures);
    expect(faults).toEqual([]);
  });
}
