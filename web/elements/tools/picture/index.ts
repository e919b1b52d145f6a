// Boards from pictures. What was read is opened like any board, and is laid over its picture for as
// long as that board, or an edit of it, is on show. The picture is never saved with the state.

import { html, nothing } from "lit";
import { Download, Eye, EyeOff, Scan } from "lucide";
import type { Placement } from "#wasm";
import { InputError } from "../../../engine/errors.ts";
import type { Scene } from "../../../surface/scene.ts";
import type { Context } from "../../context.ts";
import { sceneOf } from "../../figure.ts";
import { download } from "../../kit/download.ts";
import { button, problem } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import type { Origin, Position } from "../../state/state.ts";
import type { Incoming } from "../../work/opener.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";
import { MOST_MARKED_SQUARES, marked } from "./marked.ts";
import { overPicture, withRings } from "./overlay.ts";
import { choicesNote, choosers, unsureNote } from "./panels.ts";
import { openPicture, type Picture, type Reading, readPicture, stillUnsure } from "./picture.ts";
import { middleOf, placingStage, sheet } from "./placing.ts";
import { styles } from "./styles.ts";

/** How many readings keep their pictures for Undo to bring back. */
const MOST_KEPT = 4;

export function start(context: Context): Tool {
  return new PictureTool(context);
}

class PictureTool implements Tool {
  readonly styles = styles;
  private readonly readings = new Map<Origin, Reading>();
  private readonly task: Task<Reading>;
  /** The position that the task, its error and the placing belong to. */
  private askedAt?: Position;
  /** The latest picture to be decoded, until a board is read from it. */
  private unread?: Picture;
  private placing?: { picture: Picture; placement: Placement; tried?: Placement };
  private showsPicture = true;

  constructor(private readonly context: Context) {
    this.task = new Task({ changed: context.refresh, done: (reading) => this.open(reading) });
  }

  async take(incoming: Incoming): Promise<void> {
    const { kind } = this.context.puzzle;
    const file = "file" in incoming ? incoming.file : new Blob([incoming.text]);
    this.leave();
    const outcome = await this.task.run(async (work) => {
      const picture = await openPicture(kind, file, work);
      work.signal?.throwIfAborted();
      this.unread = picture;
      return readPicture(kind, picture, undefined, work);
    });
    if (outcome && "error" in outcome) throw outcome.error;
    if (outcome) this.context.showBoard();
  }

  follow(): void {
    const { now } = this;
    if (now.board === this.askedAt?.board && now.origin === this.askedAt.origin) return;
    this.leave();
    const reading = this.readings.get(now.origin);
    if (!reading || this.reading) return;
    // The toolbar has changed the rows or columns, which here means those of the picture's grid.
    const { rows, cols } = now.board;
    this.readAt(reading.picture, { ...reading.seen.placement, rows, cols });
  }

  pause(): void {
    this.task.pause();
  }

  escape(): boolean {
    if (!this.placing) return false;
    this.leave();
    this.context.refresh();
    return true;
  }

  decorate(scene: Scene): Scene {
    const { reading, context } = this;
    if (!reading) return scene;
    const ringed = withRings(scene, stillUnsure(reading, this.now.board));
    // The picture's balls would not roll with the board's.
    const hasMoved = context.puzzle.kind === "fling" && scene.position > 0;
    return this.showsPicture && !hasMoved ? overPicture(ringed, reading.flat) : ringed;
  }

  stage(): unknown {
    const { placing, context } = this;
    if (!placing) return undefined;
    const settle = (): void => {
      if (placing.tried !== placing.placement) this.readAt(placing.picture, placing.placement);
      placing.tried = placing.placement;
    };
    return placingStage({
      ...placing,
      change(placement, isSettled) {
        placing.placement = placement;
        if (isSettled) settle();
        context.refresh();
      },
      done: () => {
        settle();
        this.placing = undefined;
        context.refresh();
      },
    });
  }

  lead(): unknown {
    const { reading, context, task } = this;
    const accept = (): void => {
      if (reading) reading.isChecked = true;
      context.refresh();
    };
    return html`${task.error ? this.refusal(task.error) : taskState(task, "Reading the picture")}
      ${reading && unsureNote(context, stillUnsure(reading, this.now.board), accept)}`;
  }

  detail(): unknown {
    const { reading, context, showsPicture } = this;
    if (!reading || this.placing) return nothing;
    const { picture, seen } = reading;
    const toggle = (): void => {
      this.showsPicture = !showsPicture;
      context.refresh();
    };
    const adjust = (): void => this.place(picture, seen.placement, seen.placement);
    const [look, disabled] = ["plain" as const, seen.board.base.length > MOST_MARKED_SQUARES];
    return html`<div class="own-picture">${sheet(picture, seen.placement)}<div class="stack">
      ${button("Adjust the grid", adjust, { icon: Scan, look })}
      ${button(showsPicture ? "Hide the picture" : "Show the picture", toggle, { icon: showsPicture ? EyeOff : Eye, look })}
      ${button("Save it with the marks", () => this.save(reading), { icon: Download, look, disabled })}
      </div></div>${choicesNote(seen.notes)}`;
  }

  panel(): unknown {
    return this.context.controls.has("picture") ? choosers(this.context) : nothing;
  }

  private get now(): Position {
    return this.context.state.history.now;
  }

  /** What the board on show was read from. */
  private get reading(): Reading | undefined {
    const { board, origin } = this.now;
    const reading = this.readings.get(origin);
    const { rows, cols } = reading?.seen.board ?? {};
    return rows === board.rows && cols === board.cols ? reading : undefined;
  }

  /** Gives up whatever was being read or placed. */
  private leave(): void {
    this.task.clear();
    this.unread = this.placing = undefined;
    this.askedAt = this.now;
  }

  private readAt(picture: Picture, placement: Placement): void {
    this.task.run((work) => readPicture(this.context.puzzle.kind, picture, placement, work));
  }

  private place(picture: Picture, placement: Placement, tried?: Placement): void {
    this.task.clear();
    this.placing = { picture, placement, tried };
    this.context.showBoard();
    this.context.refresh();
  }

  private open(reading: Reading): void {
    const { context, readings, placing } = this;
    const { board } = reading.seen;
    // The board that the toolbar cut or extended only stood in for this one.
    if (readings.has(this.now.origin) && !this.reading) context.dispatch({ type: "retract" });
    const mode = context.controls.has("mode") ? "edit" : undefined;
    context.dispatch({ type: "open", board, mode, isSecret: false });
    this.placing = placing;
    readings.set(this.now.origin, reading);
    for (const old of [...readings.keys()].slice(0, -MOST_KEPT)) readings.delete(old);
    context.voice.say(`Read ${board.rows} rows and ${board.cols} columns from the picture.`);
  }

  private refusal(error: Error): unknown {
    const { unread, placing, context } = this;
    const { rows, cols } = this.now.board;
    const place = (): unknown =>
      unread && this.place(unread, middleOf(unread, Math.min(rows, 20), Math.min(cols, 20)));
    const dismiss = (): void => {
      this.leave();
      context.refresh();
    };
    const canPlace = unread && error instanceof InputError;
    const remedies = html`<div class="row">${canPlace ? button("Place the grid yourself", place) : nothing}
      ${button("Dismiss", dismiss)}</div>`;
    const why = error.name === "TimeoutError" ? "The picture was not read." : error.message;
    return problem(why.charAt(0).toUpperCase() + why.slice(1), placing ? nothing : remedies);
  }

  private save({ picture: { bitmap, file }, seen }: Reading): void {
    const [type, ending] = file.type === "image/jpeg" ? [file.type, "jpg"] : ["image/png", "png"];
    const stem = file instanceof File ? file.name.replace(/\.\w+$/, "") : this.context.puzzle.kind;
    const save = (made: Blob | null): unknown => made && download(`${stem}-marked.${ending}`, made);
    marked(bitmap, seen, sceneOf(this.context)).toBlob(save, type);
  }
}
