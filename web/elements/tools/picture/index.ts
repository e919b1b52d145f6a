// Boards from pictures. The picture, and all that the person has said about it, are in the state
// with the board. This tool keeps only what follows from that, and work that is under way.

import { html, nothing } from "lit";
import { Download, Eye, EyeOff, Scan } from "lucide";
import type { Placement, Spot, Stroke } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import type { Work } from "../../../engine/calls.ts";
import { loadCore } from "../../../engine/cores.ts";
import { withSpots } from "../../../engine/editing.ts";
import { InputError, pictureError } from "../../../engine/errors.ts";
import { questionsOn, readPictureFile, readPixels, traceMaze } from "../../../engine/pictures.ts";
import { pixelsOf } from "../../../engine/pixels.ts";
import type { Scene } from "../../../surface/scene.ts";
import { message, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import type { Display } from "../../display.ts";
import { sceneOf } from "../../figure.ts";
import { download } from "../../kit/download.ts";
import { button, problem } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import type { BoardPicture } from "../../state/picture.ts";
import { layerOf, type Stage } from "../../state/state.ts";
import { memo } from "../../work/memo.ts";
import type { Incoming } from "../../work/opener.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";
import { stillUnsure, withAnswers, withCorrections } from "./corrections.ts";
import { keptImage, type PictureImage, restoredImage } from "./image.ts";
import { type Layout, layoutFrom, layoutOf, pictureWith } from "./layout.ts";
import { MOST_MARKED_SQUARES, marked } from "./marked.ts";
import { flattened, pixelOf } from "./mesh.ts";
import { overPicture, withRings } from "./overlay.ts";
import { choicesNote, choosers } from "./panels.ts";
import { middleOf, outline, placingStage, sheet } from "./placing.ts";
import {
  type Answers,
  extentQuestion,
  harmlessNote,
  type Pictured,
  placeQuestion,
} from "./questions.ts";
import { styles } from "./styles.ts";
import { type TracedPicture, TracedView } from "./traced.ts";
import { drawnOn } from "./traced-marks.ts";

/** The most rows and columns in the first guess at a grid that is placed by hand. */
const MOST_GUESSED = 20;

export function start(context: Context): Tool {
  return new PictureTool(context);
}

class PictureTool implements Tool {
  readonly styles = styles;
  /** Reads a picture, or reads it again. Its value makes the change. */
  private readonly reader: Task<() => void>;
  private readonly image: Task<PictureImage>;
  private readonly questions: Task<Spot[]>;
  private readonly traced: TracedView;
  private readonly layoutOf = memo(layoutOf);
  private readonly stillUnsure = memo(stillUnsure);
  private readonly flattened = memo((bitmap: ImageBitmap, _mesh: unknown) =>
    flattened(bitmap, this.layout as Layout),
  );
  /** The board and picture that the reader's work, its error and the placing belong to. */
  private followed?: Stage;
  /** The picture that was last opened, which need not be decoded from the state again. */
  private opened?: { image: PictureImage; name?: string };
  /** Whether no board was found in that picture. */
  private isUnread = false;
  /** A grid that is being moved. The board knows nothing of it until it is done. */
  private placing?: { image: PictureImage; placement: Placement };
  /** Strokes that are still being traced. */
  private pending: Stroke[] = [];
  /** The questions stay on show while the next are worked out, so that their buttons keep the focus. */
  private lastQuestions: Spot[] = [];
  private showsPicture = true;

  constructor(private readonly context: Context) {
    const changed = context.refresh;
    this.reader = new Task({
      changed,
      done: (apply) => apply(),
      failed: () => this.pending.splice(0),
    });
    this.image = new Task({ changed, done: () => this.follow(), failed: () => this.follow() });
    this.questions = new Task({ changed, done: (questions) => this.ask(questions) });
    this.traced = new TracedView(context, {
      paint: (stroke) => this.paint(stroke),
      setEnds: (ends) =>
        this.amend(({ tracing, ...layout }) => ({
          ...layout,
          tracing: tracing && { ...tracing, ends },
        })),
    });
  }

  async take(incoming: Incoming): Promise<void> {
    const { kind } = this.context.puzzle;
    const file = "file" in incoming ? incoming.file : new Blob([incoming.text]);
    const name = file instanceof File ? file.name.replace(/\.\w+$/, "") : undefined;
    this.leave();
    const outcome = await this.read(async (work) => {
      const read = await readPictureFile(file, kind, work);
      const puzzle = "reading" in read ? read.reading.board.puzzle : kind;
      if (puzzle !== kind) throw pictureError(message("picture-other-puzzle", { puzzle }), puzzle);
      const image = read.bitmap && (await keptImage(read.bitmap, file));
      work.signal?.throwIfAborted();
      [this.opened, this.isUnread] = [
        image && { image, name },
        image !== undefined && "refusal" in read,
      ];
      if ("refusal" in read) throw read.refusal;
      const { board, unsure } = read.reading;
      return () =>
        image && this.open(board, pictureWith(image.url, layoutFrom(read.reading, name), unsure));
    });
    if (outcome && "error" in outcome) throw outcome.error;
    if (outcome) this.context.showBoard();
  }

  follow(): void {
    const { now, layout, context } = this;
    const { board, picture } = now;
    const before = this.followed;
    if (board !== before?.board || picture !== before.picture) this.leave();
    if (picture?.image !== before?.picture?.image) {
      this.traced.reset();
      this.lastQuestions = [];
    }
    this.image.follow(picture && [picture.image], () => this.decode(picture as BoardPicture));
    const { tracing } = layout ?? {};
    this.traced.follow(layout && tracing && { board, layout: { ...layout, tracing } });
    const { unsure } = this;
    const mustAsk = layout?.isPlacementSure && unsure.length > 0 && !this.image.error;
    this.questions.follow(mustAsk ? [unsure] : undefined, async (work) =>
      tracing ? unsure : questionsOn(board, unsure, work),
    );
    if (!picture) return;
    if (!mustAsk) this.lastQuestions = [];
    if (!layout) this.followResize();
    else if (this.image.error || (layout.isPlacementSure && !mustAsk)) context.results.settle(now);
  }

  pause(): void {
    for (const task of [this.reader, this.image, this.questions, this.traced.route]) task.pause();
  }

  escape(): boolean {
    if (!this.placing) return this.tracedOnShow !== undefined && this.traced.escape();
    this.leave();
    this.context.refresh();
    return true;
  }

  display(): Display | undefined {
    if (!this.tracedOnShow) return undefined;
    const [summary] = this.traced.reasons();
    const { answer, plain } = this.context.results;
    // Another object than the answer's own, whose figures would count the cells of the fine grid.
    const drawing = this.copied(answer?.drawing ?? plain(this.now.board));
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
    const shown = isShown
      ? overPicture(scene, this.flattened(image.bitmap, layout.mesh), isTraced)
      : scene;
    return withRings(shown, this.unsure, this.lastQuestions[0]);
  }

  stage(): unknown {
    const { placing, context } = this;
    return (
      placing &&
      placingStage({
        ...placing,
        change(placement) {
          placing.placement = placement;
          context.refresh();
        },
        done: () => this.readAt(placing.image, placing.placement),
        cancel: () => this.escape(),
      })
    );
  }

  board(): unknown {
    const [traced, [asked]] = [this.tracedOnShow, this.lastQuestions];
    return (
      traced && this.traced.board(traced, this.pending, asked && pixelOf(traced.layout, asked))
    );
  }

  lead(): unknown {
    const { reader, questions } = this;
    const state = reader.error
      ? this.refusal(reader.error)
      : taskState(reader, message("picture-tool-reading"));
    return html`${this.question()}${state}${taskState(questions, message("picture-tool-checking"))}`;
  }

  detail(): unknown {
    const { pictured, context, showsPicture, answers } = this;
    if (!pictured?.layout.isPlacementSure || this.placing) return nothing;
    const { image, layout, board } = pictured;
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
    return html`${context.results.isWithheld ? nothing : harmlessNote(this.unsure.length, answers)}
      <div class="own-picture">${sheet(image, image.thumbnail, outline(layout.placement))}<div class="stack">
      ${button(t("picture-tool-adjust"), answers.adjust, { icon: Scan, look })}
      ${button(showsPicture ? t("picture-tool-hide") : t("picture-tool-show"), toggle, { icon: showsPicture ? EyeOff : Eye, look })}
      ${save}</div></div>${choicesNote(layout.notes)}`;
  }

  panel(): unknown {
    return this.context.controls.has("picture") ? choosers(this.context) : nothing;
  }

  private readonly copied = memo((drawing: Display["drawing"]) => ({
    ...drawing,
    steps: undefined,
  }));

  private get now(): Stage {
    return this.context.state.history.now;
  }

  /** Nothing, if the board no longer has the size that was read. */
  private get layout(): Layout | undefined {
    const { board, picture } = this.now;
    const layout = picture && this.layoutOf(picture);
    const { rows, cols } = layout?.placement ?? {};
    return rows === board.rows && cols === board.cols ? layout : undefined;
  }

  private get pictured(): Pictured | undefined {
    const [{ layout, now }, image] = [this, this.image.value];
    return layout && image && { board: now.board, layout, image };
  }

  /** A game, a walkthrough or a layer is drawn on the usual board, over the picture. */
  private get tracedOnShow(): TracedPicture | undefined {
    const [{ pictured }, { view }] = [this, this.context.state];
    const isPlain = view.mode !== "play" && view.shows !== "walkthrough" && !layerOf(view);
    return isPlain && pictured?.layout.tracing ? (pictured as TracedPicture) : undefined;
  }

  private get unsure(): Spot[] {
    const [{ layout }, { board, picture }] = [this, this.now];
    return layout && picture ? this.stillUnsure(board, layout, picture.unsure) : [];
  }

  private readonly answers: Answers = {
    answer: (spot, isWall) => {
      const patch = this.layout?.tracing?.patches[this.unsure.indexOf(spot)];
      if (patch) this.paint({ ...patch, isWall });
      else
        this.amend(
          (layout, board) => withAnswers(board, layout, [spot]),
          withSpots(this.now.board, [spot], isWall),
        );
    },
    acceptAll: () => this.amend((layout, board) => withAnswers(board, layout, this.unsure)),
    acceptExtent: () => this.amend((layout) => ({ ...layout, isPlacementSure: true })),
    adjust: () => this.pictured && this.place(this.pictured.image, this.pictured.layout.placement),
  };

  private question(): unknown {
    const { pictured, answers, questions, reader } = this;
    if (!pictured || this.placing || !this.context.results.isWithheld) return nothing;
    if (!pictured.layout.isPlacementSure) return extentQuestion(pictured, answers);
    return placeQuestion(
      pictured,
      this.lastQuestions,
      answers,
      questions.isRunning || reader.isRunning,
    );
  }

  private ask(questions: Spot[]): void {
    const [first] = questions;
    this.lastQuestions = questions;
    if (first) this.context.reveal(first.square);
    else this.context.results.settle(this.now);
  }

  /** Gives up whatever was being read or placed. */
  private leave(): void {
    this.reader.clear();
    [this.placing, this.isUnread, this.pending] = [undefined, false, []];
    this.followed = this.now;
  }

  /** A decoder cannot be interrupted, so Stop leaves the work behind instead of waiting for it. */
  private read(job: (work: Work) => Promise<() => void>): ReturnType<Task<() => void>["run"]> {
    return this.reader.run((work) => {
      const stopped = new Promise<never>((_, reject) =>
        work.stop?.addEventListener("abort", () => reject(new Error(t("picture-tool-stopped")))),
      );
      return Promise.race([job(work), stopped]);
    });
  }

  private async decode({ image: url }: BoardPicture): Promise<PictureImage> {
    // The core has the words of the notes.
    if (this.layout?.notes.length) await loadCore("pictures").catch(() => {});
    return this.opened?.image.url === url ? this.opened.image : restoredImage(url);
  }

  /** Opens a new picture's board. What was left on for the last board would only be in the way. */
  private open(board: Board, picture: BoardPicture): void {
    const { context } = this;
    const { tracing } = this.layoutOf(picture) ?? {};
    const isPlaying = context.state.view.mode === "play" && !tracing;
    const mode = context.controls.has("mode") && !isPlaying ? "edit" : undefined;
    context.dispatch({ type: "set-algorithm", algorithm: undefined });
    if (layerOf(context.state.view)) context.dispatch({ type: "set-layer", layer: undefined });
    context.dispatch({ type: "open", board, picture, mode, isSecret: false });
    const { rows, cols } = board;
    context.voice.say(
      tracing ? message("picture-tool-traced") : message("picture-tool-read", { rows, cols }),
    );
  }

  /** One step of the history, even if no square changes. */
  private edit(board: Board, layout: Layout, unsure: readonly Spot[], amends = false): void {
    const picture = pictureWith(this.now.picture?.image ?? "", layout, unsure);
    this.context.dispatch({ type: "edit", board: { ...board }, picture, amends });
  }

  private amend(change: (layout: Layout, board: Board) => Layout, board = this.now.board): void {
    const [{ layout }, { picture }] = [this, this.now];
    if (layout && picture) this.edit(board, change(layout, board), picture.unsure);
  }

  private place(image: PictureImage, placement: Placement): void {
    this.reader.clear();
    this.placing = { image, placement };
    this.context.showBoard();
    this.context.refresh();
  }

  /** Reads the picture where its grid was put. A `resized` board only stands in for the one read. */
  private readAt(
    image: PictureImage,
    placement: Placement,
    resized?: Omit<Pictured, "image">,
  ): void {
    const before = resized ?? (this.isUnread ? undefined : this.pictured);
    if (before?.layout.isPlacementSure && placement === before.layout.placement) {
      this.escape();
      return;
    }
    this.read(async (work) => {
      const pixels = await pixelsOf(image.bitmap, work.signal);
      const reading = await readPixels(this.context.puzzle.kind, pixels, placement, work);
      return () => {
        if (before) {
          const { board, layout } = withCorrections(reading, before);
          this.edit(board, layout, reading.unsure, resized !== undefined);
        } else {
          const layout = layoutFrom(reading, this.opened?.name);
          this.open(reading.board, pictureWith(image.url, layout, reading.unsure));
        }
        this.leave();
      };
    });
  }

  /** Changing the rows or columns of a pictured board changes those of the picture's grid. */
  private followResize(): void {
    const { now, context, reader } = this;
    const before = context.state.history.past.at(-1);
    const layout =
      before?.picture && before.picture === now.picture && this.layoutOf(before.picture);
    const image = this.image.value;
    if (!layout || layout.tracing || this.image.error) {
      context.dispatch({ type: "set-picture", picture: undefined });
    } else if (image && !reader.isRunning && !reader.error) {
      const { rows, cols } = now.board;
      this.readAt(image, { ...layout.placement, rows, cols }, { board: before.board, layout });
    }
  }

  private paint(stroke: Stroke): void {
    const { pictured } = this;
    const tracing = pictured?.layout.tracing;
    if (!tracing) return;
    this.pending.push(stroke);
    const strokes = [...tracing.strokes, ...this.pending];
    this.read(async (work) => {
      const reading = await traceMaze(
        await pixelsOf(pictured.image.bitmap, work.signal),
        strokes,
        work,
      );
      const layout = layoutFrom(reading, pictured.layout.name);
      layout.tracing &&= { ...layout.tracing, strokes, ends: tracing.ends };
      return () => this.edit(reading.board, layout, reading.unsure);
    });
    this.context.refresh();
  }

  private refusal(error: Error): unknown {
    const { context } = this;
    const image = this.isUnread && error instanceof InputError && this.opened?.image;
    const [rows, cols] = [this.now.board.rows, this.now.board.cols].map((it) =>
      Math.min(it, MOST_GUESSED),
    );
    const place = (): unknown => image && this.place(image, middleOf(image, rows ?? 1, cols ?? 1));
    const dismiss = (): void => {
      this.leave();
      // A board that was resized, and could not be read at that size, goes back.
      if (this.now.picture && !this.layout) context.dispatch({ type: "retract" });
      context.refresh();
    };
    const remedies = html`<div class="row">${image ? button(t("picture-tool-place"), place) : nothing}
      ${button(t("picture-tool-dismiss"), dismiss)}</div>`;
    const why = error.name === "TimeoutError" ? t("picture-tool-stopped") : error.message;
    return problem(why.charAt(0).toUpperCase() + why.slice(1), this.placing ? nothing : remedies);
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
