// When a player is asked for the reason of a claim. This much is loaded with every board.

import { encodeLink } from "../../../engine/writing.ts";
import type { Context } from "../../context.ts";
import type { JsonObject } from "../../interface.ts";

/** Its key among the state's tools. The value is a `Sketch`. */
export const CLAIM = "claim";

/** What is stored of a reason, unless it was for another board. */
export function storedSketch({ state }: Context): JsonObject | undefined {
  const stored = state.tools[CLAIM] as JsonObject | undefined;
  const isInUse = stored && state.view.mode === "play";
  return isInUse && stored.code === encodeLink(state.history.now.board) ? stored : undefined;
}

/** Whether a reason is being given, or has just won. */
export function isOnShow(context: Context): boolean {
  const phase = storedSketch(context)?.phase;
  const { shows } = context.state.view;
  return (shows === "game" && phase === "open") || (shows === "claim" && phase === "proved");
}

/** Takes up an unfinished reason, or starts one. */
export function askForReason(context: Context): void {
  const stored = storedSketch(context);
  const code = encodeLink(context.state.history.now.board);
  const value = { ...(stored?.phase !== "proved" && stored), code, phase: "open" };
  context.dispatch({ type: "set-tool", tool: CLAIM, value });
}
