import { seeded } from "./random.ts";

const [WIDTH, HEIGHT] = [4000, 3000];

/** The darkness of a page, from 0 to 1, at a point that is given in squares of its board. */
export type Drawing = (x: number, y: number) => number;

/** Twelve million RGBA pixels of a board `side` squares wide: turned, leaning, shaded and grainy. */
export function photograph(side: number, darkness: Drawing) {
  const [data, random] = [new Uint8Array(4 * WIDTH * HEIGHT), seeded(side)];
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [x, y] = [((at % WIDTH) - WIDTH / 2) / HEIGHT, Math.floor(at / WIDTH) / HEIGHT - 0.5];
    const scale = (1.35 * side) / (1 + 0.12 * x + 0.2 * y);
    const ink = darkness(side / 2 + (x + 0.1 * y) * scale, side / 2 + (y - 0.1 * x) * scale);
    const light = (190 + 50 * x - 30 * y) * (1 - 0.8 * ink) + random(13);
    data[4 * at] = light + 8;
    data[4 * at + 1] = light;
    data[4 * at + 2] = 0.9 * light;
    data[4 * at + 3] = 255;
  }
  return { width: WIDTH, height: HEIGHT, data };
}
