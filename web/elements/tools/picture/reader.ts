// Reads a picture: when it arrives, when its grid is moved or resized, and when it is painted on.

import { html, nothing } from "lit";
import type { Placement, Stroke } from "#wasm";
import type { Work } from "../../../engine/calls.ts";
import { loadTools } from "../../../engine/cores.ts";
import { InputError, pictureError, sayError, WordedError } from "../../../engine/errors.ts";
import {
  type BoardReading,
  readPictureFile,
  readPixels,
  traceMaze,
} from "../../../engine/pictures.ts";
import { pixelsOf } from "../../../engine/pixels.ts";
import { message, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, problem } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import { layerOf } from "../../state/state.ts";
import { Task } from "../../work/task.ts";
import { withCorrections } from "./corrections.ts";
import type { CurrentPicture, Pictured } from "./current.ts";
import { keptImage, type PictureImage } from "./image.ts";
import { fits, layoutFrom, layoutOf, pictureWith, placesToCheck } from "./layout.ts";
import { middleOf, placingStage } from "./placing.ts";
import { withChosenEnds } from "./traced-floor.ts";

/** The most rows and columns in the first guess at a grid that is placed by hand. */
const MOST_GUESSED = 20;

interface NamedImage {
  image: PictureImage;
  name?: string;
}

export class PictureReader {
  /** Its value makes the change. */
  readonly task: Task<() => void>;
  /** Strokes that are still being traced. */
  readonly pending: Stroke[] = [];
  /** A grid that is being moved. The board knows nothing of it until it is done. */
  private placing?: { image: PictureImage; placement: Placement };
  /** The latest picture, if no board was found in it. */
  private unread?: NamedImage;

  constructor(
    private readonly context: Context,
    private readonly current: CurrentPicture,
  ) {
    const failed = (): unknown => this.pending.splice(0);
    this.task = new Task({ changed: context.refresh, done: (apply) => apply(), failed });
  }

  get isPlacing(): boolean {
    return this.placing !== undefined;
  }

  /** Gives up whatever was being read or placed. */
  leave(): void {
    this.task.clear();
    this.pending.length = 0;
    this.placing = this.unread = undefined;
  }

  async take(file: Blob): Promise<void> {
    const { kind } = this.context.puzzle;
    const name = file instanceof File ? file.name.replace(/\.\w+$/, "") : undefined;
    this.leave();
    const outcome = await this.run(async (work) => {
      const read = await readPictureFile(file, kind, work);
      if ("refusal" in read) {
        const image = read.bitmap && (await keptImage(read.bitmap, file));
        work.signal?.throwIfAborted();
        this.unread = image && { image, name };
        throw read.refusal;
      }
      const { puzzle } = read.reading.board;
      if (puzzle !== kind) throw pictureError(message("picture-other-puzzle", { puzzle }), puzzle);
      const image = await keptImage(read.bitmap, file);
      return () => this.open(read.reading, { image, name });
    });
    if (outcome) this.context.showBoard();
    if (outcome && "error" in outcome) throw outcome.error;
  }

  place(image: PictureImage, placement: Placement): void {
    this.task.clear();
    this.placing = { image, placement };
    this.context.showBoard();
    this.context.refresh();
  }

  /** Changing the rows or columns of a pictured board changes those of the picture's grid. */
  followResize(): void {
    const { context, current, task } = this;
    const [{ board, picture }, image] = [current.stage, current.image.value];
    const layout = picture && layoutOf(picture);
    const before = context.state.history.past.findLast(
      (stage) => layout && stage.picture === picture && fits(layout, stage.board),
    );
    if (!layout || !before || layout.tracing) {
      context.dispatch({ type: "set-picture", picture: undefined });
    } else if (image && !task.isRunning && !task.error) {
      const placement = { ...layout.placement, rows: board.rows, cols: board.cols };
      // The board that was cut or extended only stands in for the one that is read.
      this.readAt(image, placement, (reading) =>
        this.correct(reading, { ...before, layout }, true),
      );
    }
  }

  /** Traces the maze as a free shape, with `painted` added to what was painted before. */
  trace(...painted: Stroke[]): void {
    const { pictured } = this.current;
    if (!pictured) return;
    const { strokes: earlier = [], ends = [] } = pictured.layout.tracing ?? {};
    this.pending.push(...painted);
    const strokes = [...earlier, ...this.pending];
    this.run(async (work) => {
      const pixels = await pixelsOf(pictured.image.bitmap, work.signal);
      const [reading] = await Promise.all([traceMaze(pixels, strokes, work), loadTools()]);
      const layout = layoutFrom(reading, pictured.layout.name);
      layout.tracing &&= { ...layout.tracing, strokes, ends };
      return () =>
        this.current.edit(withChosenEnds(reading.board, layout), layout, placesToCheck(reading));
    });
    this.context.refresh();
  }

  /** The grid with its corners to drag, while it is being placed. */
  stage(): unknown {
    const { placing, context } = this;
    if (!placing) return undefined;
    const change = (placement: Placement): void => {
      placing.placement = placement;
      context.refresh();
    };
    const done = (): void => this.finishPlacing(placing.image, placing.placement);
    return placingStage({ ...placing, change, done, cancel: () => this.dismiss() });
  }

  /** Progress and Stop, or why the picture was not read. */
  state(): unknown {
    const { task, unread } = this;
    const { error } = task;
    if (!error) return taskState(task, message("picture-tool-reading"));
    const { rows, cols } = this.current.stage.board;
    const guess = (side: number): number => Math.min(side, MOST_GUESSED);
    const place = (): unknown =>
      unread && this.place(unread.image, middleOf(unread.image, guess(rows), guess(cols)));
    const canPlace = unread && error instanceof InputError;
    const remedies = html`<div class="row">${canPlace ? button(t("picture-tool-place"), place) : nothing}
      ${button(t("picture-tool-dismiss"), () => this.dismiss())}</div>`;
    const why = error.name === "TimeoutError" ? t("picture-tool-stopped") : sayError(error);
    return problem(why.charAt(0).toUpperCase() + why.slice(1), this.placing ? nothing : remedies);
  }

  dismiss(): void {
    const { context, current } = this;
    this.leave();
    // A board that was resized, and could not be read at that size, goes back.
    if (current.stage.picture && !current.layout && !current.isUnusable) {
      context.dispatch({ type: "retract" });
    }
    context.refresh();
  }

  /** A decoder cannot be interrupted, so Stop leaves the work behind instead of waiting for it. */
  private run(job: (work: Work) => Promise<() => void>): ReturnType<Task<() => void>["run"]> {
    return this.task.run((work) => {
      const stopped = new Promise<never>((_, reject) => {
        const stop = (): void => reject(new WordedError(message("picture-tool-stopped")));
        work.stop?.addEventListener("abort", stop);
      });
      return Promise.race([job(work), stopped]);
    });
  }

  private readAt(
    image: PictureImage,
    placement: Placement,
    use: (reading: BoardReading) => void,
  ): void {
    this.run(async (work) => {
      const pixels = await pixelsOf(image.bitmap, work.signal);
      const reading = await readPixels(this.context.puzzle.kind, pixels, placement, work);
      return () => use(reading);
    });
  }

  private finishPlacing(image: PictureImage, placement: Placement): void {
    const [{ unread }, { pictured }] = [this, this.current];
    if (unread?.image === image) {
      this.readAt(image, placement, (reading) => this.open(reading, unread));
    } else if (
      !pictured ||
      (pictured.layout.isPlacementSure && placement === pictured.layout.placement)
    ) {
      this.dismiss();
    } else {
      this.readAt(image, placement, (reading) => this.correct(reading, pictured));
    }
  }

  private correct(reading: BoardReading, before: Omit<Pictured, "image">, amends = false): void {
    const { board, layout } = withCorrections(reading, before);
    this.current.edit(board, layout, placesToCheck(reading), amends);
  }

  /** Opens a new picture's board. What was left on for the last board would only be in the way. */
  private open(reading: BoardReading, { image, name }: NamedImage): void {
    const [{ context }, { board, tracing }] = [this, reading];
    const picture = pictureWith(image.url, layoutFrom(reading, name), placesToCheck(reading));
    const isPlaying = context.state.view.mode === "play" && !tracing;
    const mode = context.controls.has("mode") && !isPlaying ? "edit" : undefined;
    this.current.opened = image;
    context.dispatch({ type: "set-algorithm", algorithm: undefined });
    if (layerOf(context.state.view)) context.dispatch({ type: "set-layer", layer: undefined });
    context.dispatch({ type: "open", board, picture, mode, isSecret: false });
    const { rows, cols } = board;
    context.voice.say(
      tracing ? message("picture-tool-traced") : message("picture-tool-read", { rows, cols }),
    );
  }
}
