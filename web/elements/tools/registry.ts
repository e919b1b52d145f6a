// Every tool, in the order of the panel. The first that has something to show gets the board.

import { loadTools } from "../../engine/cores.ts";
import { message } from "../../words/index.ts";
import { canBring } from "../errands.ts";
import { layerOf, showsAnswer } from "../state/state.ts";
import { looksLikeOutput } from "./batch/recognise.ts";
import { CLAIM, isOnShow as showsClaim } from "./claim/offer.ts";
import { offersDiamonds } from "./diamond/offer.ts";
import { IMPORT, isNeeded as needsImport } from "./import/offer.ts";
import type { ToolEntry } from "./tool.ts";
import { invitation, isOpen, WHY_NOT } from "./why-not/offer.ts";

export const TOOLS: ToolEntry[] = [
  { name: IMPORT, isNeeded: needsImport, load: () => import("./import/index.ts") },
  {
    name: "batch",
    section: ({ state: { file } }) =>
      file && message("toolbox-batch", { count: file.boards.length }),
    isNeeded: ({ state }) => state.file !== undefined || state.output !== undefined,
    takes: looksLikeOutput,
    load: () => import("./batch/index.ts"),
  },
  { name: CLAIM, isNeeded: showsClaim, load: () => import("./claim/index.ts") },
  { name: WHY_NOT, invitation, isNeeded: isOpen, load: () => import("./why-not/index.ts") },
  {
    name: "walkthrough",
    isNeeded: ({ state }) => state.view.shows === "walkthrough",
    load: async () => (await Promise.all([import("./walkthrough/index.ts"), loadTools()]))[0],
  },
  {
    name: "explore",
    errand: "understand",
    section: ({ state, controls, offeredLayers, results }) =>
      showsAnswer(state) &&
      !results.isWithheld &&
      controls.has("explore") &&
      offeredLayers === undefined
        ? message("toolbox-explore")
        : undefined,
    isNeeded: ({ state, offeredLayers }) =>
      showsAnswer(state) && (offeredLayers !== undefined || layerOf(state.view) !== undefined),
    load: () => import("./explore/index.ts"),
  },
  {
    name: "marks",
    isNeeded: ({ marks }) => marks !== undefined,
    load: () => import("./marks/index.ts"),
  },
  {
    name: "diamond",
    errand: "understand",
    isNeeded: offersDiamonds,
    load: () => import("./diamond/index.ts"),
  },
  {
    name: "generator",
    errand: "play",
    section: ({ controls }) => (controls.has("new") ? message("toolbox-generator") : undefined),
    load: () => import("./generator/index.ts"),
  },
  {
    name: "picture",
    errand: "bring",
    section: ({ controls }) => (controls.has("picture") ? message("toolbox-picture") : undefined),
    isNeeded: ({ state }) => state.history.now.picture !== undefined,
    takes: (incoming) => "file" in incoming,
    load: () => import("./picture/index.ts"),
  },
  {
    name: "open",
    errand: "bring",
    section: (context) =>
      canBring(context) && context.controls.has("text") ? message("toolbox-open") : undefined,
    load: () => import("./open/index.ts"),
  },
  {
    name: "test-set",
    slot: "programmers",
    section: ({ controls }) => (controls.has("tests") ? message("toolbox-tests") : undefined),
    load: () => import("./test-set/index.ts"),
  },
  {
    name: "text",
    errand: "bring",
    isFolded: true,
    section: ({ controls }) => (controls.has("text") ? message("toolbox-text") : undefined),
    isNeeded: ({ state, namedControls }) =>
      namedControls.includes("text") || state.draft?.isInBox === true,
    load: () => import("./text/index.ts"),
  },
];
