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

/** The same, where it would cut the maze's only loop: below the last cell of the first row. */
export const DECIDING_WALL = '<path d="M182 60H218" stroke="#aaa" stroke-width="4"/>';

/** The place in `roundMazeSvg` that is `rings` from the middle, `degrees` clockwise from the right. */
export const onRing = (rings: number, degrees: number): [number, number] => [
  300 + 40 * rings * Math.cos((degrees * Math.PI) / 180),
  300 + 40 * rings * Math.sin((degrees * Math.PI) / 180),
];

/**
 * Seven rings, 600 pixels across. Each but the last has a door, and a spoke that joins it to the next
 * at 100 degrees for each ring. A ring that is `free` has no spoke, so a loop goes round it.
 */
export function roundMazeSvg({ free = 0, more = "" } = {}) {
  const walls = [1, 2, 3, 4, 5, 6].map((ring) => {
    const [spoke, halfDoor] = [100 * ring, 28 / ring];
    const [from, to] = [halfDoor, -halfDoor].map((turn) => onRing(ring, spoke + 150 + turn));
    const arc = `M${from}A${40 * ring} ${40 * ring} 0 1 1 ${to}`;
    return ring === free ? arc : `${arc}M${onRing(ring, spoke)}L${onRing(ring + 1, spoke)}`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600">
    <rect width="600" height="600" fill="white"/><g fill="none" stroke="black" stroke-width="5">
    <circle cx="300" cy="300" r="280"/><path d="${walls.join("")}"/></g>${more}</svg>`;
}
