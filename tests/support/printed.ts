import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { LIGHT_PALETTE } from "../../web/surface/palette.ts";

/** How a PDF sets the colours that only a board's squares have. */
const SQUARE_FILLS = [LIGHT_PALETTE.floor, LIGHT_PALETTE["light-square"]].map((rgba) => {
  const parts = rgba.slice(0, 3).map((part) => `${Number((part / 255).toFixed(4))}`.slice(1));
  return `${parts.join(" ")} rg`;
});

/** Prints the page, and counts the sheets with a board drawn on them. Chromium prints shapes, not pixels. */
export async function sheetsWithBoards(page: Page) {
  const pdf = (await page.pdf()).toString("latin1");
  const streams = [...pdf.matchAll(/\/FlateDecode[^>]*>>\s*stream\n(.*?)\nendstream/gs)];
  return streams
    .map(([, packed]) => inflateSync(Buffer.from(packed, "latin1")).toString("latin1"))
    .filter((content) => SQUARE_FILLS.some((fill) => content.includes(fill))).length;
}
