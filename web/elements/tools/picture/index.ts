// Boards from pictures. The picture, and all that the person has said about it, are in the state
// with the board. This tool keeps only what follows from that, and work that is under way.

import { html, nothing } from "lit";
import { Download, Eye, EyeOff, Scan } from "lucide";
import type { Spot } from "#wasm";
import { loadTools } from "../../../engine/cores.ts";
import type { Drawing } from "../../../engine/drawing.ts";
import { withSpots } from "../../../engine/editing.ts";
import { questionsOn } from "../../../engine/pictures.ts";
import type { Scene } from "../../../surface/scene.ts";
import { message, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { type Display, usualDisplay } from "../../display.ts";
import { sceneOf } from "../../figure.ts";
import { download } from "../../kit/download.ts";
import { button } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import { layerOf, type Stage } from "../../state/state.ts";
import { memo } from "../../work/memo.ts";
import type { Incoming } from "../../work/opener.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";
import { ballColours } from "./ball-colours.ts";
import { withAnswers } from "./corrections.ts";
import { CurrentPicture, type Pictured } from "./current.ts";
import type { Layout } from "./layout.ts";
import { MOST_MARKED_SQUARES, marked } from "./marked.ts";
import { flattened, type Pixel, pixelOf } from "./mesh.ts";
import { overPicture, withRings } from "./overlay.ts";
import { choicesNote, choosers } from "./panels.ts";
import { outline, sheet } from "./placing.ts";
import { type Answers, extentQuestion, harmlessNote, placeQuestion } from "./questions.ts";
import { PictureReader } from "./reader.ts";
import { styles } from "./styles.ts";
import { type TracedPicture, TracedView } from "./traced.ts";
import { withChosenEnds } from "./traced-floor.ts";
import { drawnOn } from "./traced-marks.ts";
import { newsOf } from "./traced-play.ts";

export function start(context: Context): Tool {
  return new PictureTool(context);
}

class PictureTool implements Tool {
  readonly styles = styles;
  private readonly current: CurrentPicture;
  private readonly reader: PictureReader;
  private readonly questions: Task<Spot[]>;
  private readonly traced: TracedView;
  private readonly ballColours = memo(ballColours);
  /** Only another mesh changes it, and not the rest of the layout. */
  private readonly flattened = memo((bitmap: ImageBitmap, _mesh: unknown) =>
    flattened(bitmap, this.current.layout as Layout),
  );
  /** Another object than the answer's own drawing, whose figures and steps count the fine grid's cells. */
  private readonly still = memo((drawing: Drawing) => ({ ...drawing, steps: undefined }));
  /** The board and picture that the reader's work belongs to. */
  private followed?: Stage;
  /** The questions stay on show while the next are worked out, so that their buttons keep the focus. */
  private lastQuestions: Spot[] = [];
  private showsPicture = true;

  constructor(private readonly context: Context) {
    this.current = new CurrentPicture(context, () => this.follow());
    this.reader = new PictureReader(context, this.current);
    this.questions = new Task({ changed: context.refresh, done: (found) => this.ask(found) });
    this.traced = new TracedView(context, {
      paint: (stroke) => this.reader.trace(stroke),
      setEnds: (ends) => this.setEnds(ends),
    });
  }

  take(incoming: Incoming): Promise<void> {
    this.followed = this.current.stage;
    return this.reader.take("file" in incoming ? incoming.file : new Blob([incoming.text]));
  }

  follow(): void {
    const { current, followed, context } = this;
    const { board, picture } = current.stage;
    this.followed = current.stage;
    if (board !== followed?.board || picture !== followed.picture) this.reader.leave();
    if (picture?.image !== followed?.picture?.image) {
      this.traced.reset();
      this.lastQuestions = [];
    }
    current.follow();
    const { layout, unsure } = current;
    const tracing = layout?.tracing;
    const mustAsk = layout?.isPlacementSure && unsure.length > 0;
    if (!mustAsk) this.lastQuestions = [];
    // A traced maze keeps only the places that matter.
    this.questions.follow(mustAsk ? [unsure] : undefined, async (work) =>
      tracing ? unsure : questionsOn(board, unsure, work),
    );
    if (current.isUnusable || (layout?.isPlacementSure && !mustAsk))
      context.results.settle(current.stage);
    else if (picture && !layout) this.reader.followResize();
  }

  pause(): void {
    const { reader, current, questions } = this;
    for (const task of [reader.task, current.image, questions]) task.pause();
  }

  escape(): boolean {
    if (!this.reader.isPlacing) return this.tracedOnShow !== undefined && this.traced.escape();
    this.reader.dismiss();
    return true;
  }

  display(): Display | undefined {
    if (!this.tracedOnShow) return undefined;
    const { context } = this;
    if (context.state.view.shows === "game") {
      const { drawing } = usualDisplay(context.state, context.results);
      return { drawing: this.still(drawing), news: newsOf(context) };
    }
    const [summary] = this.traced.reasons();
    const { answer, plain } = this.context.results;
    const drawing = this.still(answer?.drawing ?? plain(this.current.stage.board));
    return { drawing, words: this.traced.words(), summary };
  }

  decorate(scene: Scene): Scene {
    const { pictured, context } = this;
    if (!pictured) return scene;
    const { image, layout } = pictured;
    // The picture's balls would not roll with the board's.
    const hasMoved = context.puzzle.kind === "fling" && scene.position > 0;
    const isTraced = layout.tracing !== undefined;
    const isShown = isTraced || (this.showsPicture && !hasMoved);
    const flat = this.flattened(image.bitmap, layout.mesh);
    const coloured = { ...scene, ballColour: this.ballColours(scene.drawing, flat) };
    const shown = isShown ? overPicture(coloured, flat, isTraced) : coloured;
    return withRings(shown, this.current.unsure, this.lastQuestions[0]);
  }

  stage(): unknown {
    return this.reader.stage();
  }

  board(): unknown {
    const [traced, [asked]] = [this.tracedOnShow, this.lastQuestions];
    return (
      traced &&
      this.traced.board(traced, this.reader.pending, asked && pixelOf(traced.layout, asked))
    );
  }

  lead(): unknown {
    const checking = taskState(this.questions, message("picture-tool-checking"));
    return html`${this.reader.state()}${this.question()}${checking}`;
  }

  detail(): unknown {
    const { pictured, context, showsPicture } = this;
    if (!pictured?.layout.isPlacementSure || this.reader.isPlacing) return nothing;
    const { image, layout, board } = pictured;
    const answers = this.answersOn(pictured);
    const toggle = (): void => {
      this.showsPicture = !showsPicture;
      context.refresh();
    };
    const look = "plain";
    const disabled = !layout.tracing && board.base.length > MOST_MARKED_SQUARES;
    const save = button(t("picture-tool-save"), () => this.save(pictured), {
      icon: Download,
      look,
      disabled,
    });
    if (layout.tracing) return html`<div class="row">${save}</div>`;
    return html`${context.results.isWithheld ? nothing : harmlessNote(this.current.unsure.length, answers)}
      <div class="own-picture">${sheet(image, image.thumbnail, outline(layout.placement))}<div class="stack">
      ${button(t("picture-tool-adjust"), answers.adjust, { icon: Scan, look })}
      ${button(showsPicture ? t("picture-tool-hide") : t("picture-tool-show"), toggle, { icon: showsPicture ? EyeOff : Eye, look })}
      ${save}</div></div>${choicesNote(layout.notes)}`;
  }

  panel(): unknown {
    return this.context.controls.has("picture") ? choosers(this.context) : nothing;
  }

  private get pictured(): Pictured | undefined {
    return this.current.pictured;
  }

  /** A walkthrough or a layer is drawn on the usual board, over the picture. */
  private get tracedOnShow(): TracedPicture | undefined {
    const [{ pictured }, { view }] = [this, this.context.state];
    const isPlain = view.shows !== "walkthrough" && !layerOf(view);
    return isPlain && pictured?.layout.tracing ? (pictured as TracedPicture) : undefined;
  }

  private answersOn({ board, layout, image }: Pictured): Answers {
    const { current, reader } = this;
    return {
      answer(spot, isSet) {
        const patch = layout.tracing?.patches[current.unsure.indexOf(spot)];
        if (patch) reader.trace({ ...patch, isWall: isSet });
        else current.edit(withSpots(board, [spot], isSet), withAnswers(board, layout, [spot]));
      },
      acceptAll: () => current.edit(board, withAnswers(board, layout, current.unsure)),
      acceptExtent: () => current.edit(board, { ...layout, isPlacementSure: true }),
      trace: () => reader.trace(),
      adjust: () => reader.place(image, layout.placement),
    };
  }

  private question(): unknown {
    const { pictured, questions, reader } = this;
    if (!pictured || reader.isPlacing || !this.context.results.isWithheld) return nothing;
    const answers = this.answersOn(pictured);
    if (!pictured.layout.isPlacementSure) return extentQuestion(pictured, answers);
    const isBusy = questions.isRunning || reader.task.isRunning;
    return placeQuestion(pictured, this.lastQuestions, answers, isBusy);
  }

  private ask(questions: Spot[]): void {
    const [first] = questions;
    this.lastQuestions = questions;
    if (first) this.context.reveal(first.square);
    else this.context.results.settle(this.current.stage);
  }

  private async setEnds(ends: Pixel[]): Promise<void> {
    await loadTools();
    const { board, layout } = this.tracedOnShow ?? {};
    if (!board || !layout) return;
    // A change of the picture would abandon the strokes that are being traced.
    const strokes = this.reader.pending.splice(0);
    const chosen = { ...layout, tracing: { ...layout.tracing, ends } };
    this.current.edit(withChosenEnds(board, chosen), chosen);
    if (strokes.length > 0) this.reader.trace(...strokes);
  }

  private save(pictured: Pictured): void {
    const { image, layout } = pictured;
    const [type, ending] = image.url.startsWith("data:image/jpeg")
      ? ["image/jpeg", "jpg"]
      : ["image/png", "png"];
    const canvas = layout.tracing
      ? drawnOn(image.bitmap, this.traced.marks(pictured as TracedPicture, []))
      : marked(image.bitmap, layout, sceneOf(this.context));
    const name = `${layout.name ?? this.context.puzzle.kind}-marked.${ending}`;
    canvas.toBlob((file) => file && download(name, file), type);
  }
}
