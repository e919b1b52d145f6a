// What a player does, put to the core and then to the state.

import type { Move } from "#wasm";
import { attempt, type Response } from "../engine/playing.ts";
import { type Message, message } from "../words/index.ts";
import type { Context } from "./context.ts";
import { sameMove } from "./state/saved-game.ts";
import { askForReason } from "./tools/claim/offer.ts";

export function isWon({ state, results }: Context): boolean {
  const { view, history } = state;
  if (history.now.isClaimed) return true;
  // Outside a game that has begun, the core need not look at what may be a huge board.
  const { board, moves } = history.now;
  return (view.mode === "play" || moves.length > 0) && results.standing(board, moves).won;
}

/** Makes `moves` the game, and shows the last of them happening if it is new. */
export function playTo(context: Context, moves: readonly Move[], news: Message): void {
  const before = context.state.history.now.moves;
  // The history keeps every position. Reusing the earlier move objects keeps it small.
  const shared = moves.map(
    (move, index) => (sameMove(move, before[index]) && before[index]) || move,
  );
  context.results.news.set(shared, news);
  context.dispatch({ type: "move", moves: shared });
  if (moves.length <= before.length) return;
  context.timeline.playStep(moves.length - 1);
  if (context.results.standing(context.state.history.now.board, shared).won)
    context.emit("gridproof-solved", { moves: structuredClone(shared), claimed: false });
}

/** Acts on the core's response to a gesture, and says whether the game changed. */
export function respond(context: Context, response: Response): boolean {
  if (response.kind === "refused") context.voice.refuse(response.why);
  if (response.kind === "turn") playTo(context, response.turn.moves, response.turn.summary);
  return response.kind === "turn";
}

export function tryMove(context: Context, move: Move): boolean {
  const { board, moves } = context.state.history.now;
  return respond(context, attempt(context.results.inPlay(board), moves, move));
}

/** Makes all of `moves` the game in one turn, as a hint that shows a whole stretch does. */
export function tryMoves(context: Context, moves: readonly Move[]): void {
  const [board, last] = [context.results.inPlay(context.state.history.now.board), moves.at(-1)];
  if (last) respond(context, attempt(board, moves.slice(0, -1), last));
}

export function restart(context: Context): void {
  if (context.state.history.now.moves.length > 0)
    playTo(context, [], message("game-panel-restarted"));
  else context.dispatch({ type: "conceal" });
}

export function winByClaim(context: Context): void {
  const moves = structuredClone([...context.state.history.now.moves]);
  context.dispatch({ type: "claim" });
  context.emit("gridproof-solved", { moves, claimed: true });
}

/** The player says that the board cannot be won. */
export async function claim(context: Context): Promise<void> {
  const { results, puzzle, state } = context;
  const { verdict, needsReason } = puzzle.playing.claim;
  if (results.verdict.value?.verdict === verdict)
    return needsReason ? askForReason(context) : winByClaim(context);
  // A wrong claim is asked for its reason too, or the question would give the answer away.
  const objection = await results.objectTo(state.history.now);
  if (!needsReason || objection?.outlook !== "winnable") return;
  results.objection.clear();
  askForReason(context);
}
