// "Why not?": a person tries flings from a lost Fling position, and is shown why each one loses.

import { html, nothing } from "lit";
import type { Move } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import { RuleError } from "../../../engine/errors.ts";
import { attempt, type Response } from "../../../engine/playing.ts";
import {
  cornerAttemptOf,
  type LostGame,
  lostGameOf,
  rebuttalDrawing,
  rebuttalOf,
  writeProof,
} from "../../../engine/why-not.ts";
import { Timeline } from "../../../surface/timeline.ts";
import { message, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { IDLE } from "../../input/gesture.ts";
import { playGesture } from "../../input/play.ts";
import type { Json } from "../../interface.ts";
import { download } from "../../kit/download.ts";
import { retry, taskState } from "../../panels/task-state.ts";
import { memo } from "../../work/memo.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";
import { askedAt, isOpen, WHY_NOT } from "./offer.ts";
import { heading, type Inquiry, inquiryDetail, inquiryWords } from "./panels.ts";
import { styles } from "./styles.ts";

const NO_MOVES: readonly Move[] = [];
const NO_CHOICES: readonly number[] = [];

export function start(context: Context): Tool {
  const search = new Task<LostGame | undefined>({ changed: context.refresh, done: () => arrive() });
  /** The fling that is in flight. */
  const timeline = new Timeline(context.refresh);
  /** The choices made in an attempt at a stuck corner. */
  let chosen = NO_CHOICES;
  let last = { state: context.state, wasOpen: false };

  const keep = (tried: readonly Move[] | undefined): void =>
    context.dispatch({ type: "set-tool", tool: WHY_NOT, value: tried as Json | undefined });
  const close = (): void => keep(undefined);
  const show = (isFlung: boolean): void => {
    timeline.reset(inquiry()?.drawing.steps);
    if (isFlung) timeline.playStep(0);
    context.refresh();
  };
  const goTo = (tried: readonly Move[], isFlung = false): void => {
    chosen = NO_CHOICES;
    keep(tried);
    show(isFlung);
  };
  const arrive = (): void => {
    chosen = NO_CHOICES;
    // The move that lost the game is shown happening.
    show(true);
  };

  const inquiryInto = memo(
    (board: Board, lost: LostGame, tried: readonly Move[], chosen: readonly number[]): Inquiry => {
      try {
        const rebuttal = rebuttalOf(board, lost, tried);
        const game = { board, moves: [...lost.played, ...tried] };
        const corner =
          rebuttal.cases > 0
            ? { ...cornerAttemptOf(board, lost, tried, chosen), chosen }
            : undefined;
        const drawing = corner?.drawing ?? rebuttalDrawing(board, lost, tried);
        return { board, lost, tried, rebuttal, game, corner, drawing };
      } catch (error) {
        // Flings that were stored, and do not fit this board.
        if (
          tried.length + chosen.length > 0 &&
          (error instanceof RuleError || error instanceof TypeError)
        )
          return inquiryInto(board, lost, NO_MOVES, NO_CHOICES);
        throw error;
      }
    },
  );
  const inquiry = (): Inquiry | undefined => {
    const { history, tools } = context.state;
    if (!isOpen(context) || !search.value) return undefined;
    return inquiryInto(
      history.now.board,
      search.value,
      tools[WHY_NOT] as unknown as Move[],
      chosen,
    );
  };

  const respond = (response: Response): boolean => {
    if (response.kind === "refused") context.voice.refuse(response.why);
    if (response.kind === "turn")
      goTo(response.turn.moves.slice(search.value?.played.length), true);
    return response.kind === "turn";
  };
  const now = () => inquiry()?.game ?? context.state.history.now;
  const gesture = playGesture(context, { now, respond });
  const actions = {
    close,
    goTo,
    choose(choices: readonly number[]): void {
      const isFlung = choices.length > chosen.length;
      chosen = choices;
      show(isFlung);
      context.showBoard();
    },
    fling: (move: Move) => respond(attempt(now().board, now().moves, move)),
    save({ board, lost, tried }: Inquiry): void {
      const svg = writeProof(board, lost, tried, "svg", { lang: context.lang });
      download("fling-proof.svg", new Blob([svg], { type: "image/svg+xml" }));
    },
  };

  const words = (): unknown => {
    const current = inquiry();
    if (current) return inquiryWords(context, current, actions);
    const canBeWon = !search.isRunning && !search.error;
    return html`${heading(context, close)}${canBeWon ? html`<p>${t("why-not-panel-winnable")}</p>` : nothing}
      ${search.wasStopped ? retry(search, t("task-retry")) : taskState(search, message("why-not-panel-searching"))}`;
  };

  return {
    styles,
    follow() {
      const { state } = context;
      const [{ board, moves }, before] = [state.history.now, last.state];
      const hasMovedOn =
        state.history.now !== before.history.now ||
        state.view.mode !== before.view.mode ||
        !isOpen(context);
      // An answer that was restored brings its own flings, but a game is restored to be played.
      const isLeftOver =
        state.view.shows === "game" && isOpen(context) && !askedAt.has(state.history.now);
      const isStale =
        isLeftOver ||
        (last.wasOpen && hasMovedOn && state.tools[WHY_NOT] === before.tools[WHY_NOT]);
      last = { state, wasOpen: isOpen(context) && !isStale };
      if (isStale) queueMicrotask(() => keep(undefined));
      const played = state.view.shows === "game" ? moves : NO_MOVES;
      search.follow(last.wasOpen ? [board, played] : undefined, (work) =>
        lostGameOf(board, played, work),
      );
    },
    pause() {
      search.pause();
      timeline.reset(undefined);
    },
    display() {
      const current = inquiry();
      if (!current) return undefined;
      const { board, lost, tried, drawing, rebuttal, corner } = current;
      // Once the corner is being played, the board no longer shows the real position.
      const isReal = !corner?.chosen.length;
      const { instructions, keys } = context.puzzle.playing;
      return {
        drawing,
        position: timeline.isPlaying && timeline.steps === drawing.steps ? timeline.position : 1,
        summary: rebuttal.summary,
        words: words(),
        write: async (format, style) => writeProof(board, lost, tried, format, style),
        gesture: isReal ? gesture : IDLE,
        caption:
          isReal && rebuttal.flings.length > 0 ? t("why-not-panel-caption", { instructions }) : "",
        keys,
      };
    },
    detail() {
      if (!isOpen(context)) return nothing;
      const current = inquiry();
      // In a game there is no verdict for the words to stand under.
      const standsAlone = !current || context.state.view.shows === "game";
      return html`${standsAlone ? html`<div class="why-not alone" role="status">${words()}</div>` : nothing}
        ${current ? inquiryDetail(context, current, actions) : nothing}`;
    },
    escape() {
      if (!isOpen(context)) return false;
      close();
      return true;
    },
  };
}
