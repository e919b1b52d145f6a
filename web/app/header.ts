// The puzzles' tabs, and the way between a solver and its lesson.

import { html, nothing } from "lit";
import { BookOpen, Grid3x3 } from "lucide";
import { icon, type Markup } from "../elements/kit/index.ts";
import { say, t } from "../words/index.ts";
import { languageSwitch } from "./language.ts";
import { logo } from "./logo.ts";
import { PUZZLE_KINDS, PUZZLES } from "./puzzles.ts";
import { hashFor } from "./routes.ts";
import type { Workspace } from "./workspace.ts";

/** A plain click on a link to where one is must add no step for Back. */
function stay(event: MouseEvent): void {
  if (!event.ctrlKey && !event.metaKey && !event.shiftKey) event.preventDefault();
}

export function header(workspace: Workspace, menu: Markup): Markup {
  const { route, puzzle } = workspace;
  const inLesson = route.view === "lesson";
  const tabs = PUZZLE_KINDS.map((kind) => {
    const isHere = kind === puzzle && (inLesson || route.view === "board");
    return html`<a href=${inLesson ? hashFor(`lesson/${kind}`) : workspace.hashOf(kind)}
      aria-current=${isHere ? "page" : nothing} @click=${isHere ? stay : nothing}>${say(PUZZLES[kind].title)}</a>`;
  });
  const solver = workspace.hashOf(puzzle);
  const other = inLesson ? t("site-solver") : t("site-lesson");
  return html`<header>
    <a class="brand" href=${solver} aria-label="Gridproof" @click=${route.view === "board" ? stay : nothing}>${logo}<span>Gridproof</span></a>
    <nav aria-label=${t("site-puzzles")}>${tabs}</nav>
    <div class="row actions">
      <a href=${inLesson ? solver : hashFor(`lesson/${puzzle}`)} aria-label=${other}>${icon(inLesson ? Grid3x3 : BookOpen)}<span>${other}</span></a>
      ${languageSwitch()}${menu}
    </div>
  </header>`;
}
