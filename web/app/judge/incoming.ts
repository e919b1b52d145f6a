// Source code that arrives by paste or as a file.

import type { PuzzleKind } from "../../engine/index.ts";
import type { Language } from "../../judge/interface.ts";
import { writeAddress } from "../address.ts";
import { hashFor } from "../routes.ts";
import type { Workspace } from "../workspace.ts";
import { LibraryStore } from "./store.ts";

/** Only a program that looks for a puzzle's own symbols is taken to that puzzle. */
function puzzleOf(code: string): PuzzleKind | undefined {
  if (/["']B["']/.test(code)) return "fling";
  return /["'][_|]["']/.test(code) && code.includes("YES") ? "maze" : undefined;
}

/** Keeps it beside the person's other programs, and shows it in the judge. It is not run. */
export async function openProgram(
  workspace: Workspace,
  language: Language,
  code: string,
): Promise<void> {
  const isInJudge = workspace.route.view === "judge";
  const puzzle = (isInJudge ? undefined : puzzleOf(code)) ?? workspace.puzzle;
  await workspace.ready;
  workspace.flush();
  new LibraryStore(workspace.library, puzzle).add(language, code);
  writeAddress(hashFor(`judge/${puzzle}`), "new");
  await workspace.followAddress();
}
