// What an element shows, as an SVG, TikZ or PNG file.

import type { FigureFormat } from "#wasm";
import { withGoal } from "../engine/board.ts";
import { layersOf } from "../engine/exploring.ts";
import { annotationsDrawing, writeFigure } from "../engine/figures.ts";
import { loadLanguage } from "../engine/languages.ts";
import { checked } from "../engine/options.ts";
import { paintedPlate } from "../surface/plate.ts";
import type { Context } from "./context.ts";
import type { DrawingOptions } from "./interface.ts";
import { pngOf } from "./kit/png.ts";
import { layerOf, stepOf } from "./state/state.ts";

/** Marks that do not fit the board are not on screen either. */
async function fittingMarks({ marks, state }: Context): Promise<string | undefined> {
  const drawing =
    marks && (await annotationsDrawing(state.history.now.board, marks).catch(() => {}));
  return drawing ? marks : undefined;
}

export async function drawnFile(
  context: Context,
  format: "svg" | "tikz" | "png",
  options: DrawingOptions | undefined,
): Promise<string | Blob> {
  if (format !== "png") return writtenFigure(context, format, options);
  return pngOf(paintedPlate(await writtenFigure(context, "canvas", options)));
}

async function writtenFigure(
  context: Context,
  format: FigureFormat,
  given: DrawingOptions | undefined,
): Promise<string> {
  const { state, results, display } = context;
  const { view, history, hidesChequer } = state;
  const { moves } = history.now;
  const board = withGoal(history.now.board, results.goal);
  const { show = "screen", step = stepOf(view), ...asked } = checked(given);
  const style = {
    lang: context.lang,
    chequer: hidesChequer ? "hidden" : "shown",
    rulers: results.goal === "route" ? "hidden" : "shown",
    marks: await fittingMarks(context),
    ...asked,
  } as const;
  await loadLanguage(style.lang);
  const write = (subject: Parameters<typeof writeFigure>[2]): Promise<string> =>
    writeFigure(board, format, { ...style, ...subject });

  if (show === "board" || results.isWithheld) return write({ answer: "hidden" });
  if (show === "answer") return write({});
  if (show !== "screen") throw new TypeError('"show" must be board, answer or screen.');
  if (display.write) return display.write(format, style);
  switch (view.shows) {
    case "board":
      return write({ answer: "hidden" });
    case "game":
      return write({ answer: "hidden", played: moves });
    case "walkthrough":
      return write({ algorithm: view.algorithm, step });
    default: {
      const played = results.onward.value || results.onward.isRunning ? moves : [];
      const layer = layerOf(view);
      const layers = layer ? await layersOf(board.puzzle) : [];
      return layer && layers.some(({ id, wordsOnly }) => id === layer.id && !wordsOnly)
        ? write({ layer: layer.id, picks: layer.picks, seed: layer.seed, step })
        : write({ played, step });
    }
  }
}
