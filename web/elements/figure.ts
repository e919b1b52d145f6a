// The board as a still picture, with its words.

import { withGoal } from "../engine/board.ts";
import type { Drawing } from "../engine/drawing.ts";
import type { Scene } from "../surface/scene.ts";
import { snapshot } from "../surface/snapshot.ts";
import { say } from "../words/index.ts";
import type { Context } from "./context.ts";
import type { Figure, FigureOptions } from "./interface.ts";
import { showsAnswer } from "./state/state.ts";

/** A hidden chequer is drawn after all in a walkthrough, and under a reason that counts dark squares. */
function showsChequer({ puzzle, state, results: { answer } }: Context, drawing: Drawing): boolean {
  if (!puzzle.hasChequer || !state.hidesChequer || state.view.shows === "walkthrough") return true;
  return drawing === answer?.drawing && Object.values(answer.tones).includes("dark-square");
}

/** What the canvas shows. */
export function sceneOf(context: Context): Scene {
  const { display, timeline, pointed } = context;
  const { drawing, marks, position = timeline.position } = display;
  const spotlight = pointed?.inSentence ? pointed.subject : undefined;
  return { drawing, marks, position, spotlight, chequer: showsChequer(context, drawing) };
}

export function figureOf(context: Context, options: FigureOptions = {}): Figure | null {
  const { puzzle, state, results, timeline } = context;
  const { show = "screen", thumbnail } = options;
  const answer = results.verdict.value;
  const { drawing, summary, position } = {
    board: () => ({ drawing: results.plain(withGoal(state.history.now.board, results.goal)) }),
    answer: () => ({ drawing: answer?.drawing, summary: answer?.summary }),
    screen: () => ({ position: timeline.target, ...context.display }),
  }[show]() as Partial<Context["display"]>;
  if (!drawing) return null;
  const { steps } = drawing;
  const hasAnswer = show === "answer" || (show === "screen" && showsAnswer(state));
  const listed = hasAnswer && steps?.listed ? steps : undefined;
  return {
    canvas: snapshot(
      {
        drawing,
        marks: context.display.marks,
        position: position ?? steps?.rest ?? 0,
        chequer: showsChequer(context, drawing),
      },
      { longestSide: thumbnail },
    ),
    title: say(puzzle.title),
    question: say(puzzle.question),
    rules: say(puzzle.rules),
    headline: hasAnswer && answer ? say(answer.headline) : undefined,
    summary: summary && say(summary),
    steps: listed ? Array.from({ length: listed.count }, (_, step) => say(listed.label(step))) : [],
  };
}
