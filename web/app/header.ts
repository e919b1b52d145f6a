// The puzzles' tabs, and the ways between a solver, its lesson and its judge.

import { html, nothing } from "lit";
import { BookOpen, Code, Grid3x3, type IconNode } from "lucide";
import { icon, type Markup } from "../elements/kit/index.ts";
import { say, t } from "../words/index.ts";
import { languageSwitch } from "./language.ts";
import { logo } from "./logo.ts";
import { PUZZLE_KINDS, PUZZLES } from "./puzzles.ts";
import { hashFor } from "./routes.ts";
import type { View } from "./view.ts";
import type { Workspace } from "./workspace.ts";

/** A plain click on a link to where one is must add no step for Back. */
function stay(event: MouseEvent): void {
  if (!event.ctrlKey && !event.metaKey && !event.shiftKey) event.preventDefault();
}

export function header(workspace: Workspace, onShow: View | undefined, menu: Markup): Markup {
  const { route, puzzle } = workspace;
  const view = route.view === "lesson" || route.view === "judge" ? route.view : undefined;
  const tabs = PUZZLE_KINDS.map((kind) => {
    const isHere = kind === puzzle && (view || route.view === "board");
    return html`<a href=${view ? hashFor(`${view}/${kind}`) : workspace.hashOf(kind)}
      aria-current=${isHere ? "page" : nothing} @click=${isHere ? stay : nothing}>${say(PUZZLES[kind].title)}</a>`;
  });
  const solver = workspace.hashOf(puzzle);
  const link = (name: string, shape: IconNode, href: string, look = ""): Markup =>
    html`<a class=${look} href=${href} aria-label=${name}>${icon(shape)}<span>${name}</span></a>`;
  const toSolver = link(t("site-solver"), Grid3x3, solver);
  return html`<header>
    <a class="brand" href=${solver} aria-label="Gridproof" @click=${route.view === "board" ? stay : nothing}>${logo}<span>Gridproof</span></a>
    <nav aria-label=${t("site-puzzles")}>${tabs}</nav>
    <div class="row actions">
      ${view === "judge" ? toSolver : link(t("program-site-link"), Code, hashFor(`judge/${puzzle}`), "to-judge")}
      ${view === "lesson" ? toSolver : link(t("site-lesson"), BookOpen, hashFor(`lesson/${puzzle}`))}
      ${languageSwitch(onShow)}${view === "judge" ? nothing : menu}
    </div>
  </header>`;
}
