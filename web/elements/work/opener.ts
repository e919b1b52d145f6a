// Text, files, links and saved states on their way to becoming the board. The latest one wins, and
// one that cannot be read changes nothing.

import type { PuzzleKind } from "#wasm";
import { boardOf } from "../../engine/board.ts";
import { call, type Work } from "../../engine/calls.ts";
import { loadEngine } from "../../engine/cores.ts";
import { inputError } from "../../engine/errors.ts";
import { standing } from "../../engine/playing.ts";
import { textOf } from "../../engine/reading.ts";
import { decodeLink, encodeLink, restoreBoard } from "../../engine/writing.ts";
import { message } from "../../words/index.ts";
import type { BoardSource, OpenOptions } from "../interface.ts";
import type { Opening } from "../state/actions.ts";
import { restoredState } from "../state/restored.ts";
import type { Draft, State } from "../state/state.ts";
import { type Incoming, identify, incomingOf, readSource } from "./identify.ts";
import { Task } from "./task.ts";

/** A code this short is decoded in less time than a worker takes to answer. */
const SHORT_CODE = 4000;

export type { Incoming };

export interface Request extends OpenOptions {
  /** The host's own text, which starts a new history. */
  isHosts?: boolean;
  isInBox?: boolean;
  isTyped?: boolean;
}

export interface OpenerListener {
  /** A board waits for these, so that it never shows in the wrong language first. */
  loadWords(): Promise<void> | undefined;
  changed(): void;
  /** Says whether a tool has taken it. */
  offer(incoming: Incoming): Promise<boolean> | undefined;
  opened(opening: Opening, isHosts: boolean): void;
  restored(state: State): void;
  /** With no `draft`, the fault is not in a text. */
  failed(error: Error, draft?: Draft): void;
}

export class Opener {
  /** Its value makes the change. */
  readonly task: Task<() => void>;
  /** Whether the task is finding out which puzzle a picture shows. */
  isReadingPicture = false;
  private isHosts = false;

  constructor(
    private readonly puzzle: PuzzleKind,
    private readonly listener: OpenerListener,
  ) {
    this.task = new Task({ changed: listener.changed, done: (apply) => apply() });
  }

  get isReadingHost(): boolean {
    return this.isHosts && this.task.isRunning;
  }

  open(given: BoardSource, request: Request = {}): Promise<boolean> {
    const { puzzle, listener } = this;
    const {
      reading,
      onOtherPuzzle,
      mode,
      isSecret,
      isTyped,
      isHosts = false,
      isInBox = false,
    } = request;
    this.isHosts = isHosts;
    let draft: Draft | undefined;
    const find = async (work: Work): Promise<() => void> => {
      const opened = (opening: Opening) => () =>
        listener.opened({ ...opening, mode, isSecret, isTyped }, isHosts);
      this.isReadingPicture = false;
      await Promise.all([loadEngine(puzzle), listener.loadWords()]);
      if ("code" in given) return opened({ board: await this.decode(given.code, work) });
      // The host's own text, and what is typed, is never for a tool.
      const isPlain = "text" in given && (isHosts || isTyped);
      const incoming = isPlain
        ? { text: await textOf(puzzle, given.text) }
        : await incomingOf(puzzle, given);
      if ("text" in incoming) {
        if (!isPlain && (await listener.offer(incoming))) return () => {};
        draft = { text: incoming.text, reading, isInBox };
      } else if (onOtherPuzzle) {
        this.isReadingPicture = true;
        work.stop?.addEventListener("abort", () => this.abandon());
      }
      const {
        puzzle: owner = puzzle,
        source,
        refusal,
      } = draft || onOtherPuzzle ? await identify(puzzle, incoming, reading, work) : {};
      if (owner !== puzzle && onOtherPuzzle) return () => onOtherPuzzle(owner, incoming);
      if (refusal) throw refusal;
      const board = source?.boards[0];
      if (board) return opened({ board, source: request.keepText === false ? undefined : source });
      work.signal?.throwIfAborted();
      if (await listener.offer(incoming)) return () => {};
      throw inputError(message("reading-picture-too-soon"));
    };
    return this.run(find, (error) => (draft || isHosts) && listener.failed(error, draft));
  }

  restore(saved: unknown): Promise<boolean> {
    const { puzzle, listener } = this;
    this.isHosts = false;
    return this.run(async (work) => {
      await Promise.all([loadEngine(puzzle), listener.loadWords()]);
      const decoded = new Map();
      const state = await restoredState(saved, puzzle, {
        board: (board) => restoreBoard(puzzle, board, decoded),
        code: encodeLink,
        checkGame: standing,
        read: (text, reading) => readSource(puzzle, text, reading, work),
      });
      return () => listener.restored(state);
    });
  }

  private async run(
    job: (work: Work) => Promise<() => void>,
    failed?: (error: Error) => void,
  ): Promise<boolean> {
    const outcome = await this.task.run(job);
    if (!outcome || "value" in outcome) return outcome !== undefined;
    failed?.(outcome.error);
    throw outcome.error;
  }

  private abandon(): void {
    this.task.clear();
    this.listener.changed();
  }

  private async decode(code: string, work: Work): Promise<Opening["board"]> {
    const { puzzle } = this;
    if (code.length <= SHORT_CODE) return decodeLink(puzzle, code);
    return boardOf(puzzle, await call(puzzle, "decodeLink", [puzzle, code], work));
  }
}
