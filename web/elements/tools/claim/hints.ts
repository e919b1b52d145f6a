// Hints that lead from the solver's reason to the player's own.

import type { Square } from "#wasm";
import type { AnyReport } from "../../../engine/solving.ts";
import { type Message, message } from "../../../words/index.ts";
import type { Sketch } from "./sketch.ts";

export interface ClaimHint {
  /** The method to use, and then where or how. */
  stages: Message[];
  /** The squares that the second stage outlines. */
  area: Square[];
  /** A reason that holds, if there is one. */
  answer?: Pick<Sketch, "method"> & Partial<Sketch>;
}

export function hintFrom(report: AnyReport | undefined): ClaimHint {
  if (report?.status !== "untileable") return { stages: [message("claim-hint-none")], area: [] };
  const { reason } = report;
  if (reason.kind === "colour-count") {
    // The commoner squares get the colour. The top left one is dark if the rows are odd in number.
    const first = (report.rows % 2 === 1) === reason.dark > reason.light;
    return {
      stages: [message("claim-hint-colouring"), message("claim-hint-chequer")],
      area: [],
      answer: { method: "colouring", pattern: [first, !first, !first, first], exceptions: [] },
    };
  }
  const { squares, neighbours } = reason;
  return {
    stages: [
      message("claim-hint-bottleneck"),
      message("claim-hint-area", { count: squares.length }),
    ],
    area: [...squares, ...neighbours],
    answer: { method: "bottleneck", marked: squares },
  };
}
