// Pictures of one small maze, drawn here.

import type { Page } from "@playwright/test";

export const PICTURED_MAZE =
  "4 5\n _ _ _ _ _\n| |  _ _  |\n| |_    | |\n|_ _  | | |\n|_ _ _|_ _|\n";
/** A wall that is half rubbed out, below the third cell of the third row. */
export const FAINT_WALL = '<path d="M102 140H138" stroke="#aaa" stroke-width="4"/>';

const framed = (shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="200">
  <rect width="240" height="200" fill="white"/>${shapes}</svg>`;

/** Its cells are 40 pixels wide, from `20, 20`. */
export const mazeSvg = (more = "") =>
  framed(`<path d="M20 20H220V180H20ZM60 20V100H100M100 60H180V140M140 100V180M20 140H100"
    fill="none" stroke="black" stroke-width="4"/>${more}`);

export const FACE = framed(`<circle cx="120" cy="100" r="90" fill="#fc9"/>
  <circle cx="90" cy="80" r="9"/><circle cx="150" cy="80" r="9"/><path d="M80 130Q120 180 160 130"/>`);

/** An SVG as a file of pixels. It is drawn in a page of its own, which has no policy. */
export async function rendered(page: Page, svg: string, type = "image/png", scale = 2) {
  const blank = await page.context().newPage();
  const url = await blank.evaluate(
    async ([svg, type, scale]) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const [width, height] = [image.width * scale, image.height * scale];
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").drawImage(image, 0, 0, width, height);
      return canvas.toDataURL(type);
    },
    [svg, type, scale],
  );
  await blank.close();
  const buffer = Buffer.from(url.split(",")[1], "base64");
  return { name: type.replace("image/", "picture."), mimeType: type, buffer };
}
