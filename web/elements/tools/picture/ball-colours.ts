// Gives each ball the colour that it has in the screenshot, and keeps it as the ball rolls, so that a
// solution can be followed beside the real game.
//
// The drawing itself says where the balls are at any moment. A rolling ball never passes another's
// square, so it is the ball that started the move nearest behind it.

import type { Painter } from "#wasm";
import type { Drawing } from "../../../engine/drawing.ts";
import type { BallColour } from "../../../surface/frame.ts";
import type { Rgba } from "../../../surface/palette.ts";
import { contextOf } from "../../../surface/scene.ts";

/** In squares from the board's corner. */
type Centre = [x: number, y: number];
interface Ball {
  centre: Centre;
  colour: Rgba | undefined;
}

/** The middle of a square is sampled at this many points each way. */
const SAMPLES = 8;
/** Far enough into a move that the flung ball, and no other, has left its square. */
const JUST_FLUNG = 0.01;
const SLACK = 1e-6;

function centresAt(drawing: Drawing, position: number): Centre[] {
  const centres: Centre[] = [];
  const ball = (x: number, y: number): unknown => centres.push([x, y]);
  const finder = new Proxy({} as Painter, {
    get: (_, shape) => (shape === "ball" ? ball : () => {}),
  });
  const [{ rows, cols }, cell] = [drawing.board, 64];
  const area: [number, number, number, number] = [0, 0, cols * cell, rows * cell];
  drawing.paint({ area, cell, ratio: 1, detailed: true, position, chequer: true }, finder);
  return centres;
}

/** The median of each channel, which a glint or a pair of eyes does not shift. */
function colourAt(flat: HTMLCanvasElement, cols: number, rows: number, [x, y]: Centre): Rgba {
  const context = contextOf(
    Object.assign(document.createElement("canvas"), { width: SAMPLES, height: SAMPLES }),
  );
  const [across, down] = [flat.width / cols, flat.height / rows];
  context.drawImage(
    flat,
    (x - 0.25) * across,
    (y - 0.25) * down,
    across / 2,
    down / 2,
    0,
    0,
    SAMPLES,
    SAMPLES,
  );
  const { data } = context.getImageData(0, 0, SAMPLES, SAMPLES);
  const median = (channel: number): number =>
    data.filter((_, index) => index % 4 === channel).sort()[SAMPLES ** 2 / 2] ?? 0;
  return [median(0), median(1), median(2), 255];
}

/** The colour of the ball among `balls` that can have rolled to `centre`, heading along `way`. */
function rolledTo(balls: Ball[], [wayX, wayY]: Centre, [x, y]: Centre): Rgba | undefined {
  const behind = balls.flatMap(({ centre: [fromX, fromY], colour }) => {
    const rolled = (x - fromX) * wayX + (y - fromY) * wayY;
    return Math.hypot(x - fromX, y - fromY) - rolled < SLACK ? { rolled, colour } : [];
  });
  return behind.sort((one, other) => one.rolled - other.rolled)[0]?.colour;
}

/** `flat` is the board's part of the picture. A drawing with no list of moves keeps its own colours. */
export function ballColours(drawing: Drawing, flat: HTMLCanvasElement): BallColour | undefined {
  const { board, steps } = drawing;
  if (!steps?.listed) return undefined;
  let balls: Ball[] = centresAt(drawing, 0).map((centre) => ({
    centre,
    colour: colourAt(flat, board.cols, board.rows, centre),
  }));
  const moves: { balls: Ball[]; way: Centre }[] = [];
  for (let step = 0; step < steps.count; step++) {
    const [before, offset] = [balls, (at: number): number => Math.sign(at - Math.floor(at) - 0.5)];
    const ways = centresAt(drawing, step + JUST_FLUNG).map(
      ([x, y]): Centre => [offset(x), offset(y)],
    );
    const way = ways.find(([x, y]) => x !== 0 || y !== 0) ?? [0, 0];
    moves.push({ balls: before, way });
    balls = centresAt(drawing, step + 1).map((centre) => ({
      centre,
      colour: rolledTo(before, way, centre),
    }));
  }
  return (x, y, position) => {
    const move = moves[Math.floor(position)];
    return rolledTo(move?.balls ?? balls, move?.way ?? [0, 0], [x, y]);
  };
}
