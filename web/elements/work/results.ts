// What the core works out from a state: the verdict, where the game stands, and a hint.

import type { Move } from "#wasm";
import type { Board } from "../../engine/board.ts";
import { type Drawing, gameDrawing, plainDrawing } from "../../engine/drawing.ts";
import { type Advice, advise, type GameStatus, standing } from "../../engine/playing.ts";
import { continuation, type Explanation, explain } from "../../engine/solving.ts";
import type { Message } from "../../words/index.ts";
import { type Position, type Stage, type State, sourceOf } from "../state/state.ts";
import { memo } from "./memo.ts";
import { Task, type TaskListener } from "./task.ts";

export class Results {
  readonly verdict: Task<Explanation>;
  /** The answer from where the game stands, while a player looks at it. */
  readonly onward: Task<Explanation | undefined>;
  readonly hint: Task<Advice>;
  /** Where the game stands, after a claim that the solver's verdict does not bear out. */
  readonly objection: Task<Advice>;
  /** How many of the hint's stages are shown. */
  hintStages = 0;
  /** What the core said of each turn, by the moves that it left standing. */
  readonly news = new WeakMap<readonly Move[], Message>();
  readonly plain: (board: Board) => Drawing = memo(plainDrawing);
  readonly game: (board: Board, moves: readonly Move[]) => Drawing = memo(gameDrawing);
  readonly standing: (board: Board, moves: readonly Move[]) => GameStatus = memo(standing);
  /** Whether the board's picture may leave the verdict open. There is then none. */
  isWithheld = false;
  private hinted?: Position;
  private state?: State;
  private readonly settled = new WeakMap<Board, Stage["picture"]>();

  constructor(private readonly listener: TaskListener<Explanation>) {
    const { changed } = listener;
    this.verdict = new Task(listener);
    this.onward = new Task({ changed });
    this.hint = new Task({ changed });
    this.objection = new Task({ changed });
  }

  /** The answer to show, once it is known. */
  get answer(): Explanation | undefined {
    return this.onward.isRunning ? undefined : (this.onward.value ?? this.verdict.value);
  }

  /** The picture tool has found that nothing unclear in this board's picture matters. */
  settle({ board, picture }: Stage): void {
    this.settled.set(board, picture);
    if (this.isWithheld && this.state) this.follow(this.state);
  }

  follow(state: State): void {
    const [{ now }, { view }] = [state.history, state];
    const { board, moves, picture } = now;
    this.state = state;
    this.isWithheld = picture !== undefined && this.settled.get(board) !== picture;
    const source = sourceOf(now);
    this.verdict.follow(this.isWithheld ? undefined : [board, source], (work) =>
      explain(board, { ...work, notes: source && [...source.notes] }),
    );
    const isMidGame =
      !this.isWithheld &&
      view.mode === "play" &&
      view.shows === "answer" &&
      moves.length > 0 &&
      !this.standing(board, moves).won;
    this.onward.follow(isMidGame ? [board, moves] : undefined, (work) =>
      continuation(board, moves, work),
    );
    if (now === this.hinted && view.shows === "game") return;
    this.hint.clear();
    this.objection.clear();
  }

  /** Resolves to nothing if the game has moved on in the meantime. */
  async objectTo(now: Position): Promise<Advice | undefined> {
    this.hinted = now;
    const outcome = await this.objection.run((work) => advise(now.board, now.moves, work));
    return outcome && this.objection.value;
  }

  /** Finds a hint, or shows one more stage of it. */
  askForHint(now: Position): void {
    this.objection.clear();
    const advice = this.hint.value;
    if (advice && advice.outlook !== "unknown") {
      this.hintStages = Math.min(this.hintStages + 1, advice.stages.length);
    } else if (!this.hint.isRunning) {
      this.hinted = now;
      this.hintStages = 1;
      this.hint.run((work) => advise(now.board, now.moves, work));
    }
    this.listener.changed();
  }

  pause(): void {
    for (const task of [this.verdict, this.onward, this.hint, this.objection]) task.pause();
  }
}
