// `fromPicture`: on pixels in Node, and on files in a browser.

import { domino, fling, InputError, maze } from "../../lib/index.js";
import { expect, test } from "../hosts/pages.ts";
import {
  DECIDING_WALL,
  FAINT_WALL,
  mazeSvg,
  PICTURED_MAZE,
  rendered,
} from "../support/pictures.ts";

/** Black for each `#`, on white. */
function pixels(rows: string[], scale: number) {
  const [width, height] = [rows[0].length * scale, rows.length * scale];
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const mark = rows[Math.floor(at / width / scale)][Math.floor((at % width) / scale)];
    if (mark === "#") data.fill(0, 4 * at, 4 * at + 3);
  }
  return { width, height, data };
}

const TILES = ["#.######", "#......#", "#.##.#.#", "#....#.#", "######.#"];

test("pixels are read in Node, at any scale", async () => {
  for (const scale of [1, 12]) {
    const { board, notes, unsure } = await maze.fromPicture(pixels(TILES, scale));
    expect({ notes, unsure }).toEqual({ notes: [], unsure: [] });
    expect(await maze.solve(board)).toMatchObject({ rows: 5, cols: 8, loops: 1 });
  }
});

test("what is no picture of a board says why", async () => {
  const blank = pixels(["...."], 30);
  for (const [picture, kind, why] of [
    [blank, InputError, /^no (square grid|maze) /],
    [{ ...blank, width: 7 }, InputError, /bytes of pixels/],
    [{ ...blank, width: 20_000, height: 20_000 }, InputError, /too large/],
    ["maze.png", TypeError, /width, height, data/],
    [null, TypeError, /width, height, data/],
  ]) {
    for (const puzzle of [fling, domino, maze]) {
      const error = await puzzle.fromPicture(picture).catch((error) => error);
      expect(error).toBeInstanceOf(kind);
      expect(error.message).toMatch(why);
    }
  }
});

test("a signal stops the reading", async () => {
  const stop = new AbortController();
  const reading = maze.fromPicture(pixels(TILES, 200), { signal: stop.signal });
  stop.abort("enough");
  await expect(reading).rejects.toBe("enough");
});

test("a browser reads a Blob, and lists what is unsure", async ({ page, show }) => {
  await show("");
  const { buffer } = await rendered(page, mazeSvg(FAINT_WALL));
  const reading = await page.evaluate(
    (bytes) => gridproof.maze.fromPicture(new Blob([new Uint8Array(bytes)])),
    [...buffer],
  );
  expect(reading).toEqual({
    board: PICTURED_MAZE,
    notes: [expect.stringContaining("The picture is unclear")],
    unsure: [{ square: [2, 2], side: "down" }],
    isSettled: true,
  });
});

test("a picture is not settled while an unsure wall decides its verdict", async ({
  page,
  show,
}) => {
  await show("");
  const reading = await page.evaluate(
    (svg) => gridproof.maze.fromPicture(new Blob([svg])),
    mazeSvg(DECIDING_WALL),
  );
  expect(reading).toMatchObject({ isSettled: false, unsure: [{ square: [0, 4], side: "down" }] });
});

/** A BMP whose top row comes first. */
function topDownBmp({ width, height, data }) {
  const header = Buffer.alloc(54);
  header.write("BM");
  const fields = {
    2: 54 + data.length,
    10: 54,
    14: 40,
    18: width,
    22: -height,
    26: 1 + (32 << 16),
  };
  for (const [at, value] of Object.entries(fields)) header.writeInt32LE(value, Number(at));
  return Buffer.concat([header, Buffer.from(data)]);
}

test("a top-down BMP, and a JPEG with fill bytes, are read", async ({ page, show }) => {
  await show("");
  const read = (file: Buffer) =>
    page.evaluate(
      async (bytes) => (await gridproof.maze.fromPicture(new Blob([new Uint8Array(bytes)]))).board,
      [...file],
    );
  const tiles = pixels(TILES, 12);
  expect(await read(topDownBmp(tiles))).toBe((await maze.fromPicture(tiles)).board);
  const { buffer } = await rendered(page, mazeSvg(), "image/jpeg");
  const filled = Buffer.concat([buffer.subarray(0, 2), Buffer.alloc(5, 0xff), buffer.subarray(2)]);
  expect(await read(filled)).toBe(PICTURED_MAZE);
});
