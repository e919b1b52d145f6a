// The boards that the person has made or played, newest first, each with a thumbnail.

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { X } from "lucide";
import { button, iconButton, type Markup } from "../../elements/kit/index.ts";
import { message, t } from "../../words/index.ts";
import { ago } from "../ago.ts";
import { deleteWithUndo } from "../deleting.ts";
import type { Notices } from "../notices.ts";
import { dayInWords } from "../play/calendar.ts";
import { levelOf } from "../play/ladders.ts";
import { createBoardElement } from "../puzzles.ts";
import { type ListedBoard, listedBoards } from "../storage/listing.ts";
import type { Tab } from "./tab.ts";

const PAGE = 9;
const THUMBNAIL_PIXELS = 192;

interface Thumbnail {
  canvas: HTMLCanvasElement;
  size: string;
}

function nameOf({ game }: ListedBoard, board: string): string {
  if (game?.isWon) return t("recent-solved", { board });
  const moves = game?.game.moves.length;
  if (!moves) return board;
  return game.puzzle === "maze"
    ? t("recent-steps", { board, steps: moves })
    : t("recent-moves", { board, moves });
}

export class RecentBoards {
  private shown = PAGE;
  /** An entry with no value is being drawn, or cannot be. */
  private thumbnails = new Map<string, Thumbnail | undefined>();
  private drawing: Promise<void> = Promise.resolve();

  constructor(
    private readonly tab: Tab,
    private readonly notices: Notices,
    private readonly listener: { changed(): void; chosen(board: ListedBoard): void },
  ) {}

  render(): Markup {
    const all = listedBoards(this.tab.library, this.tab.kind);
    if (all.length === 0) return html`<p class="advice">${t("recent-empty")}</p>`;
    const boards = all.slice(0, this.shown);
    // A canvas can be in one place only, so each copy of a board has a key of its own.
    const keys = boards.map(({ code }, place) => {
      const copy = boards.slice(0, place).filter((other) => other.code === code).length;
      return `${copy} ${code}`;
    });
    this.drawThumbnails(keys);
    const more = (): void => {
      this.shown += 2 * PAGE;
      this.listener.changed();
    };
    const keyOf = (_: unknown, place: number): string => keys[place] ?? "";
    const item = (board: ListedBoard, place: number): Markup =>
      this.item(board, this.thumbnails.get(keyOf(board, place)));
    return html`<ul class="recent">${repeat(boards, keyOf, item)}</ul>
      ${all.length > boards.length ? button(t("recent-more"), more) : nothing}`;
  }

  private titleOf(code: string): string | undefined {
    const { kind, library } = this.tab;
    const number = levelOf(kind, code)?.number;
    if (number) return t("recent-level", { number });
    const day = library.all("daily", kind).find((daily) => daily.code === code)?.name;
    return day && t("recent-daily", { date: dayInWords(day) });
  }

  private item(board: ListedBoard, thumbnail: Thumbnail | undefined): Markup {
    const { library, recorder } = this.tab;
    const name = nameOf(board, this.titleOf(board.code) ?? thumbnail?.size ?? "…");
    const isOnShow =
      board.code === recorder.code && board.game?.revision === recorder.games.revision;
    const remove = (): unknown =>
      deleteWithUndo(library, this.notices, board.works, message("recent-removed"));
    return html`<li><button aria-current=${isOnShow ? "true" : nothing} @click=${() => this.listener.chosen(board)}>
        <span class="thumbnail" aria-hidden="true">${thumbnail?.canvas}</span><span>${name}</span> <small>${ago(board.savedAt)}</small></button>
      ${iconButton(t("recent-remove", { name }), X, remove)}</li>`;
  }

  /** One at a time, in an element that is in no page, and only while the board is still listed. */
  private drawThumbnails(keys: string[]): void {
    const fresh = keys.filter((key) => !this.thumbnails.has(key));
    this.thumbnails = new Map(keys.map((key) => [key, this.thumbnails.get(key)]));
    for (const key of fresh) {
      // A board that cannot be drawn stays listed, and says why when it is chosen.
      this.drawing = this.drawing.then(() => this.draw(key)).catch(() => {});
    }
  }

  private async draw(key: string): Promise<void> {
    if (!this.thumbnails.has(key)) return;
    const element = createBoardElement(this.tab.kind);
    await element.open({ code: key.slice(key.indexOf(" ") + 1) });
    const canvas = element.figure({ show: "board", thumbnail: THUMBNAIL_PIXELS })?.canvas;
    if (!canvas || !element.status) return;
    this.thumbnails.set(key, { canvas, size: `${element.status.rows} × ${element.status.cols}` });
    this.listener.changed();
  }
}
