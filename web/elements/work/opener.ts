// Text, files, links and saved states on their way to becoming the board. The latest one wins, and
// one that cannot be read changes nothing.

import type { PuzzleKind } from "#wasm";
import { boardOf } from "../../engine/board.ts";
import { call, type Work } from "../../engine/calls.ts";
import { loadEngine } from "../../engine/cores.ts";
import { standing } from "../../engine/playing.ts";
import { checkLength, readBoards, textOf } from "../../engine/reading.ts";
import { decodeLink, encodeLink, restoreBoard } from "../../engine/writing.ts";
import type { BoardSource, OpenOptions } from "../interface.ts";
import type { Opening } from "../state/actions.ts";
import { restoredState } from "../state/restored.ts";
import type { Draft, Source, State } from "../state/state.ts";
import { Task } from "./task.ts";

/** A code this short is decoded in less time than a worker takes to answer. */
const SHORT_CODE = 4000;

/** Text or a file on its way to the board. */
export type Incoming = { text: string } | { file: Blob };

export interface Request extends OpenOptions {
  /** The host's own text, which starts a new history. */
  isHosts?: boolean;
  isInBox?: boolean;
  isTyped?: boolean;
}

export interface OpenerListener {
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
    const { reading, mode, isSecret, isTyped, isHosts = false, isInBox = false } = request;
    this.isHosts = isHosts;
    let draft: Draft | undefined;
    const isTaken = async (incoming: Incoming): Promise<boolean> =>
      !isHosts && !isTyped && (await listener.offer(incoming)) === true;
    const find = async (work: Work): Promise<Opening | undefined> => {
      await loadEngine(puzzle);
      if ("code" in given) return { board: await this.decode(given.code, work) };
      if ("file" in given && (await isTaken({ file: blobOf(given.file) }))) return undefined;
      const text = await textOf(
        puzzle,
        "file" in given ? await this.bytesOf(given.file) : given.text,
      );
      if (await isTaken({ text })) return undefined;
      draft = { text, reading, isInBox };
      const source = await this.read(text, reading, work);
      const [board] = source.boards;
      return board && { board, source: request.keepText === false ? undefined : source };
    };
    return this.run(
      async (work) => {
        const found = await find(work);
        return () => found && listener.opened({ ...found, mode, isSecret, isTyped }, isHosts);
      },
      (error) => (draft || isHosts) && listener.failed(error, draft),
    );
  }

  restore(saved: unknown): Promise<boolean> {
    const { puzzle, listener } = this;
    this.isHosts = false;
    return this.run(async (work) => {
      await loadEngine(puzzle);
      const decoded = new Map();
      const state = await restoredState(saved, puzzle, {
        board: (board) => restoreBoard(puzzle, board, decoded),
        code: encodeLink,
        checkGame: standing,
        read: (text, reading) => this.read(text, reading, work),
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

  private async read(text: string, reading: string | undefined, work: Work): Promise<Source> {
    const read = await readBoards(this.puzzle, text, { reading, signal: work.signal });
    return { ...read, text, reading };
  }

  private async decode(code: string, work: Work): Promise<Opening["board"]> {
    const { puzzle } = this;
    if (code.length <= SHORT_CODE) return decodeLink(puzzle, code);
    return boardOf(puzzle, await call(puzzle, "decodeLink", [puzzle, code], work));
  }

  private async bytesOf(file: Blob | Uint8Array): Promise<Uint8Array> {
    if (!("size" in file)) return file;
    await checkLength(this.puzzle, file.size);
    return new Uint8Array(await file.arrayBuffer());
  }
}

function blobOf(file: Blob | Uint8Array): Blob {
  return "size" in file ? file : new Blob([file as Uint8Array<ArrayBuffer>]);
}
