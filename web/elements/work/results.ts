// What the core works out from a state: the verdict, where the game stands, and a hint.

import type { Goal, Move } from "#wasm";
import { type Board, withGoal } from "../../engine/board.ts";
import { type Drawing, gameDrawing, plainDrawing } from "../../engine/drawing.ts";
import { type Advice, advise, type GameStatus, hasEnds, standing } from "../../engine/playing.ts";
import { continuation, type Explanation, explain } from "../../engine/solving.ts";
import type { Message } from "../../words/index.ts";
import { goalOf } from "../state/history.ts";
import { type Position, type Stage, type State, sourceOf } from "../state/state.ts";
import { memo } from "./memo.ts";
import { Task, type TaskListener } from "./task.ts";

/** In squares. A larger maze takes long enough over its route to show its verdict first. */
const QUICK_ROUTE = 512 * 512;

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
  /** The game that a maze with two ends is asked, during play or by the page. */
  goal?: Goal;
  /** Whether the board's picture may leave the verdict open. There is then none. */
  isWithheld = false;
  private readonly gameDrawing = memo(gameDrawing);
  private readonly gameStatus = memo(standing);
  private readonly hasEnds = memo(hasEnds);
  private askedGoal?: Goal;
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

  /** `board` with the rules of the present game. */
  inPlay(board: Board): Board {
    const game = this.state?.history.now;
    const goal = game && goalOf(game, this.askedGoal);
    return goal === "route" && this.hasEnds(board) ? withGoal(board, goal) : board;
  }

  game(board: Board, moves: readonly Move[]): Drawing {
    return this.gameDrawing(this.inPlay(board), moves);
  }

  standing(board: Board, moves: readonly Move[]): GameStatus {
    return this.gameStatus(this.inPlay(board), moves);
  }

  /** The picture tool has found that nothing unclear in this board's picture matters. */
  settle({ board, picture }: Stage): void {
    this.settled.set(board, picture);
    if (this.isWithheld && this.state) this.follow(this.state, this.askedGoal);
  }

  follow(state: State, askedGoal?: Goal): void {
    const [{ now }, { view }] = [state.history, state];
    const { board, moves, picture } = now;
    this.state = state;
    this.askedGoal = askedGoal;
    const goal = view.mode === "play" ? goalOf(now, askedGoal) : askedGoal;
    this.goal = goal && this.hasEnds(board) ? goal : undefined;
    this.isWithheld = picture !== undefined && this.settled.get(board) !== picture;
    const source = sourceOf(now);
    const asked = withGoal(board, this.goal);
    this.verdict.follow(this.isWithheld ? undefined : [asked, source], async (work, show) => {
      const withNotes = { ...work, notes: source && [...source.notes] };
      if (!asked.goal && board.base.length > QUICK_ROUTE && this.hasEnds(board))
        show(await explain(withGoal(board, "loop"), withNotes));
      return explain(asked, withNotes);
    });
    const isMidGame =
      !this.isWithheld &&
      view.mode === "play" &&
      view.shows === "answer" &&
      moves.length > 0 &&
      !this.standing(board, moves).won;
    this.onward.follow(isMidGame ? [asked, moves] : undefined, (work) =>
      continuation(asked, moves, work),
    );
    if (now === this.hinted && view.shows === "game") return;
    this.hint.clear();
    this.objection.clear();
  }

  /** Resolves to nothing if the game has moved on in the meantime. */
  async objectTo(now: Position): Promise<Advice | undefined> {
    this.hinted = now;
    const outcome = await this.objection.run((work) =>
      advise(this.inPlay(now.board), now.moves, work),
    );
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
      this.hint.run((work) => advise(this.inPlay(now.board), now.moves, work));
    }
    this.listener.changed();
  }

  pause(): void {
    for (const task of [this.verdict, this.onward, this.hint, this.objection]) task.pause();
  }
}
