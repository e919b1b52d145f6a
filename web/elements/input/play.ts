// Playing: a drag, two taps, or Space and an arrow key make a move.

import type { Direction, Move, Square } from "#wasm";
import { isOnBoard } from "../../engine/board.ts";
import {
  attempt,
  type GameStatus,
  lead,
  type Response,
  tap,
  waysFrom,
} from "../../engine/playing.ts";
import { paintAdvice, paintHeld, paintWays } from "../../surface/cues.ts";
import {
  distance,
  heading,
  type Point,
  sameSquare,
  shifted,
  squareAt,
} from "../../surface/geometry.ts";
import { type Message, message } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { respond } from "../game.ts";
import { listed } from "../kit/lists.ts";
import type { Position } from "../state/state.ts";
import { memo } from "../work/memo.ts";
import type { Gesture } from "./gesture.ts";

/** How far a piece is dragged, in squares, before it goes. */
const PULL = 0.4;

interface Stroke {
  start: Point;
  moved: boolean;
  /** The square that a walker was last led to, so that the core is asked once for each. */
  over: Square;
}

type Game = Pick<Position, "board" | "moves">;

/** Where a game is kept, and what is done with the core's responses. */
export interface GameHolder {
  /** The same object until the game changes. */
  now(): Game;
  /** Says whether the game changed. */
  respond(response: Response): boolean;
}

function holderOf(context: Context): GameHolder {
  const inPlay = memo((now: Game, board: Game["board"]): Game => ({ board, moves: now.moves }));
  return {
    now() {
      const { now } = context.state.history;
      return inPlay(now, context.results.inPlay(now.board));
    },
    respond: (response) => respond(context, response),
  };
}

function pickedUp(ways: Direction[]): Message {
  if (ways.length === 0) return message("stage-picked-stuck");
  return message("stage-picked", {
    ways: listed(ways.map((way) => message("stage-way", { way }))),
  });
}

export function playGesture(context: Context, holder = holderOf(context)): Gesture {
  const { drags } = context.puzzle.playing;
  let selection: { square: Square; at: Game } | undefined;
  let stroke: Stroke | undefined;

  const { now } = holder;
  const tryMove = (move: Move): boolean => holder.respond(attempt(now().board, now().moves, move));
  const standing = (): GameStatus => context.results.standing(now().board, now().moves);
  // Any move, or undo, lets go of the selected square.
  const selected = (): Square | undefined =>
    selection?.at === now() ? selection.square : undefined;
  // Every frame asks, so the last answer is kept.
  const waysAt = memo(({ board, moves }: Game, row: number, col: number) =>
    waysFrom(board, moves, [row, col]),
  );
  const ways = (square: Square): Direction[] | undefined =>
    standing().won ? undefined : waysAt(now(), ...square);

  const tapOn = (square: Square): void => {
    if (standing().won) return;
    const response = tap(now().board, now().moves, square, selected());
    if (response.kind !== "selected") {
      holder.respond(response);
      return;
    }
    const picked = response.square;
    selection = picked && { square: picked, at: now() };
    context.voice.hush();
    context.voice.say(picked ? pickedUp(ways(picked) ?? []) : message("stage-nothing-picked"));
  };

  /** A walker follows the pointer. */
  const walk = (point: Point, current: Stroke): void => {
    if (sameSquare(squareAt(point), current.over)) return;
    current.over = squareAt(point);
    current.moved = true;
    const response = lead(now().board, now().moves, squareAt(current.start), current.over);
    if (response) holder.respond(response);
  };

  /** A piece goes once per drag. */
  const pull = (point: Point, current: Stroke): void => {
    const from = squareAt(current.start);
    if (current.moved || distance(current.start, point) < PULL || !ways(from)) return;
    current.moved = true;
    tryMove({ from, direction: heading(current.start, point) });
  };

  return {
    takesDrags: () => true,
    grabs: (point) => !standing().won && isOnBoard(now().board, squareAt(point)),
    press(start) {
      stroke = { start, moved: false, over: squareAt(start) };
    },
    drag(point) {
      if (stroke && !standing().won) (drags === "walker" ? walk : pull)(point, stroke);
    },
    release() {
      if (stroke && !stroke.moved) tapOn(squareAt(stroke.start));
      stroke = undefined;
    },
    cancel() {
      stroke = undefined;
    },
    act: tapOn,
    steer(cursor, direction, shift) {
      const from = standing().walker ?? selected() ?? (shift ? cursor : undefined);
      if (!from || standing().won) return undefined;
      return tryMove({ from, direction }) ? shifted(from, direction) : from;
    },
    escape() {
      const had = selected() !== undefined;
      selection = undefined;
      return had;
    },
    paint(frame, hover, cursor) {
      if (context.timeline.isPlaying) return;
      const { hint, hintStages } = context.results;
      if (hint.value) paintAdvice(frame, hint.value, hintStages);
      const held = selected() ?? (stroke && !stroke.moved ? squareAt(stroke.start) : undefined);
      const square = standing().walker ?? held ?? (hover && squareAt(hover)) ?? cursor;
      const directions = square && ways(square);
      if (!square || !directions) return;
      if (sameSquare(square, held)) paintHeld(frame, square);
      paintWays(frame, square, directions);
    },
  };
}
