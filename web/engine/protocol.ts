// The messages between the engine and its scheduler, typed by the generated bindings.

import type * as wasm from "#wasm";
import type { Board } from "./board.ts";
import type { Fault } from "./fault.ts";

export type Bindings = typeof wasm;
type FunctionName = {
  [Name in keyof Bindings]: Bindings[Name] extends (...args: never[]) => unknown ? Name : never;
}[keyof Bindings];
export type CallName = Exclude<FunctionName, "default" | "initSync">;

type WithBoards<List> = {
  [Index in keyof List]: [List[Index]] extends [wasm.BoardHandle] ? Board : List[Index];
};
/** A binding's arguments, with a `Board` wherever it takes a handle on one. */
export type Arguments<Name extends CallName> = WithBoards<Parameters<Bindings[Name]>> & unknown[];

/** What a call ends with, whether it returns at once or as a job. */
export type Result<Name extends CallName> =
  ReturnType<Bindings[Name]> extends wasm.JobOf<infer Value> ? Value : ReturnType<Bindings[Name]>;

/** How far a piece of work has come. */
export interface Progress extends wasm.Progress {
  elapsedMs: number;
}

/** A board on its way to an instance. */
export interface BoardParcel extends Omit<Board, "base"> {
  /** Stands for the base of a large board. */
  baseId?: number;
  /** Left out when the instance is known to hold it. */
  base?: Uint8Array;
}

export type Argument = { value: unknown } | { board: BoardParcel };

export type Request =
  | {
      type: "call";
      id: number;
      name: CallName;
      args: Argument[];
      timeLimitMs: number;
      mayHandOver?: boolean;
    }
  /** End with what has been found. */
  | { type: "stop"; id: number }
  /** End with no reply. */
  | { type: "cancel"; id: number };

export type Reply =
  | { type: "progress"; id: number; progress: Progress; draft: unknown }
  | { type: "done"; id: number; result: unknown }
  | { type: "failed"; id: number; fault: Fault };

/** What a worker sends: `ready` once its wasm runs, and `bloated` when it holds much memory. */
export type WorkerMessage = Reply | { type: "ready" } | { type: "bloated" };
