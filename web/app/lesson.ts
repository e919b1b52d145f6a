// A lesson is plain HTML that uses only the public elements, and shows its own source.

import { lessons } from "gridproof:lessons";
import { html, nothing, render } from "lit";
import { RotateCcw } from "lucide";
import type { BoardElement } from "../elements/interface.ts";
import { button, causeOf, type Markup, section } from "../elements/kit/index.ts";
import type { PuzzleKind } from "../engine/index.ts";
import type { JudgeElement } from "../judge/judge.ts";
import { message, spokenTag, t } from "../words/index.ts";
import { deleteWithUndo } from "./deleting.ts";
import { JudgeRecorder, loadJudge } from "./judge/recorder.ts";
import { LessonRecorder, type LessonView } from "./lesson-recorder.ts";
import { lessonStyles } from "./lessons/styles.ts";
import { slidesOf } from "./projector/lesson.ts";
import { PUZZLES } from "./puzzles.ts";
import type { Slide, View } from "./view.ts";
import type { Workspace } from "./workspace.ts";

/** By each board's name. */
type LessonViews = Record<string, LessonView>;

const viewsKey = (kind: PuzzleKind): string => `lesson ${kind}`;

export default async function open(workspace: Workspace, changed: () => void): Promise<View> {
  const { puzzle, library } = workspace;
  const [sources, views] = await Promise.all([
    lessons[spokenTag()]?.(),
    library.view<LessonViews>(viewsKey(puzzle)),
  ]);
  return new Lesson(puzzle, sources?.[puzzle] ?? "", views ?? {}, workspace, changed);
}

class Lesson implements View {
  private readonly unsubscribe: () => void;
  private content: Node[];
  private recorders: LessonRecorder[] = [];
  private judge?: JudgeRecorder;

  constructor(
    private readonly kind: PuzzleKind,
    private readonly source: string,
    private views: LessonViews,
    private readonly workspace: Workspace,
    private readonly changed: () => void,
  ) {
    this.content = this.build();
    this.unsubscribe = workspace.library.subscribe(() => this.follow());
  }

  get title(): string {
    return t("lesson-title", { puzzle: PUZZLES[this.kind].title });
  }

  leave(): void {
    this.unsubscribe();
    this.judge?.leave();
  }

  render(): Markup {
    const { kind, workspace } = this;
    const isBegun =
      workspace.library.all("lesson", kind).length + Object.keys(this.views).length > 0;
    return html`<article>${this.content}
      <footer class="stack">
        <div class="row"><a href=${workspace.hashOf(kind)}>${t("lesson-to-solver", { puzzle: PUZZLES[kind].title })}</a>
          <span class="spacer"></span>${isBegun ? button(t("lesson-reset"), () => this.reset(), { icon: RotateCcw }) : nothing}</div>
        ${section(t("lesson-source"), html`<textarea readonly rows="14" aria-label=${t("lesson-source-name")} .value=${this.page}></textarea>`)}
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
<html lang="${spokenTag()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${this.title}</title>
<script src="gridproof.js" defer></script>
<script src="gridproof-judge.js" defer></script>
<style>:root{color-scheme:light dark;font-family:system-ui,sans-serif}${lessonStyles.cssText}</style>

<article>
${this.source}</article>
`;
  }

  private build(): Node[] {
    const holder = document.createElement("div");
    holder.innerHTML = this.source;
    const starts: string[] = [];
    const boards = [...holder.querySelectorAll<BoardElement>(`gridproof-${this.kind}`)];
    this.recorders = boards.map((board) => {
      // Named by what it holds, so that a board keeps its work when the lesson round it changes.
      const settings = ["mode", "algorithm"].flatMap((name) => board.getAttribute(name) ?? []);
      const start = [...settings, board.textContent?.trim()].join(" ");
      starts.push(start);
      return this.recorderFor(board, `${starts.filter((each) => each === start).length} ${start}`);
    });
    this.follow();
    this.startJudge(holder.querySelector("gridproof-judge"));
    return [...holder.childNodes];
  }

  /** It is at the end, so it is fetched only when the reader comes near it. */
  private startJudge(element: JudgeElement | null): void {
    this.judge?.leave();
    if (!element) return;
    this.judge = new JudgeRecorder(element, this.kind, this.workspace);
    const observer = new IntersectionObserver(
      async (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        if (!(await loadJudge())) element.replaceWith(t("program-site-missing"));
      },
      { rootMargin: "1500px" },
    );
    observer.observe(element);
  }

  private recorderFor(board: BoardElement, name: string): LessonRecorder {
    const { library, notices } = this.workspace;
    const listener = {
      viewed: (view: LessonView) => this.keepViews({ ...this.views, [name]: view }),
      unreadable: (error: unknown) =>
        notices.show("unreadable", {
          text: message("storage-unreadable", { part: "lesson", cause: causeOf(error) }),
        }),
    };
    return new LessonRecorder(board, name, library, listener, this.views[name]);
  }

  private follow(): void {
    for (const recorder of this.recorders) {
      recorder.follow();
      const offer = html`<div slot="panel">${button(t("lesson-other-copy"), () => recorder.showNextCopy())}</div>`;
      render(recorder.copies.length > 1 ? offer : nothing, recorder.element);
    }
  }

  private keepViews(views: LessonViews): void {
    this.views = views;
    this.workspace.library.keepView(viewsKey(this.kind), views);
    this.changed();
  }

  private async reset(): Promise<void> {
    const { library, notices } = this.workspace;
    await deleteWithUndo(
      library,
      notices,
      library.all("lesson", this.kind),
      message("lesson-was-reset"),
    );
    this.keepViews({});
    this.content = this.build();
    scrollTo(0, 0);
  }
}
