// A lesson is plain HTML that uses only the public elements, and shows its own source.

import { html, nothing } from "lit";
import { RotateCcw } from "lucide";
import type { BoardElement } from "../elements/interface.ts";
import { button, type Markup, section } from "../elements/kit/index.ts";
import type { PuzzleKind } from "../engine/index.ts";
import { say } from "../words/index.ts";
import { lessonStyles } from "./lessons/styles.ts";
import { causeOf } from "./messages.ts";
import { slidesOf } from "./projector/lesson.ts";
import { PUZZLES } from "./puzzles.ts";
import { keepLesson, lessonBoards, lessonKey } from "./storage/progress.ts";
import type { Slide, View } from "./view.ts";
import type { Workspace } from "./workspace.ts";

export default async function open(workspace: Workspace, changed: () => void): Promise<View> {
  const { puzzle } = workspace;
  return new Lesson(puzzle, (await PUZZLES[puzzle].lesson()).default, workspace, changed);
}

class Lesson implements View {
  readonly title: string;
  private content: Node[];

  constructor(
    private readonly kind: PuzzleKind,
    private readonly source: string,
    private readonly workspace: Workspace,
    private readonly changed: () => void,
  ) {
    this.title = `${say(PUZZLES[kind].title)} lesson`;
    this.content = this.build();
  }

  render(): Markup {
    const { kind, workspace } = this;
    const isBegun = Object.keys(lessonBoards(workspace.store, kind)).length > 0;
    return html`<article>${this.content}
      <footer class="stack">
        <div class="row"><a href=${workspace.hashOf(kind)}>Try your own boards in the ${say(PUZZLES[kind].title)} solver.</a>
          <span class="spacer"></span>${isBegun ? button("Reset the lesson", () => this.reset(), { icon: RotateCcw }) : nothing}</div>
        ${section("This lesson’s HTML, to use on your own site", html`<textarea readonly rows="14" aria-label="HTML of this lesson" .value=${this.page}></textarea>`)}
      </footer></article>`;
  }

  /** The slides get boards of their own. Storage carries the work to them, and back. */
  slides(): Slide[] {
    return slidesOf(this.build(), `gridproof-${this.kind}`);
  }

  resume(): void {
    this.content = this.build();
  }

  /** A whole page, since without a charset a browser garbles its quotes and minus signs. */
  private get page(): string {
    return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${this.title}</title>
<script src="gridproof.js" defer></script>
<style>:root{color-scheme:light dark;font-family:system-ui,sans-serif}${lessonStyles.cssText}</style>

<article>
${this.source}</article>
`;
  }

  private build(): Node[] {
    const holder = document.createElement("div");
    holder.innerHTML = this.source;
    const seen: string[] = [];
    for (const board of holder.querySelectorAll<BoardElement>(`gridproof-${this.kind}`)) {
      // Named by what it holds, so that a board keeps its work when the lesson round it changes.
      const settings = ["mode", "algorithm"].flatMap((name) => board.getAttribute(name) ?? []);
      const look = [...settings, board.textContent?.trim()].join(" ");
      seen.push(look);
      this.keep(board, `${seen.filter((each) => each === look).length} ${look}`);
    }
    return [...holder.childNodes];
  }

  private keep(board: BoardElement, name: string): void {
    const { kind } = this;
    const { store } = this.workspace;
    const saved = lessonBoards(store, kind)[name];
    if (saved)
      board
        .restore(saved)
        .catch((error) => store.setAside(lessonKey(kind), "lesson", causeOf(error)));
    board.addEventListener("gridproof-state", ({ detail: { cause } }) => {
      const state = cause !== "host" && cause !== "restore" && board.save();
      if (!state) return;
      keepLesson(store, kind, { ...lessonBoards(store, kind), [name]: state });
      this.changed();
    });
  }

  private reset(): void {
    this.workspace.store.remove(lessonKey(this.kind));
    this.content = this.build();
    this.changed();
    scrollTo(0, 0);
  }
}
