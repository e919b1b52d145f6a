// The boards that the person has made or played, newest first, each with a thumbnail.

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { X } from "lucide";
import { button, iconButton, type Markup } from "../../elements/kit/index.ts";
import type { Messages } from "../messages.ts";
import { createBoardElement } from "../puzzles.ts";
import { isWorkedOn, type Work } from "../storage/shelf.ts";
import type { Tab } from "./tab.ts";

const PAGE = 9;
const THUMBNAIL_PIXELS = 192;
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

function ago(time: number): string {
  const elapsed = Date.now() - time;
  const [unit, length] = UNITS.find(([, length]) => elapsed >= length) ?? [];
  if (!unit || !length) return "just now";
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto", style: "short" });
  return words.format(-Math.floor(elapsed / length), unit);
}

function standing({ moves, isWon }: Work): string {
  if (isWon) return "solved";
  return moves > 0 ? `${moves} ${moves === 1 ? "move" : "moves"}` : "";
}

export class RecentBoards {
  private shown = PAGE;
  /** By the board's code. An entry with no value is being drawn, or cannot be. */
  private thumbnails = new Map<string, { canvas: HTMLCanvasElement; size: string } | undefined>();
  private drawing: Promise<void> = Promise.resolve();

  constructor(
    private readonly tab: Tab,
    private readonly messages: Messages,
    private readonly listener: { changed(): void; chosen(work: Work): void },
  ) {}

  render(): Markup {
    const { shelf, levels } = this.tab;
    // Levels have their own list, which leads back to their games.
    const all = shelf.all().filter((work) => isWorkedOn(work) && !levels.has(work.code));
    if (all.length === 0)
      return html`<p class="advice">Boards that you make, open or play are kept here, in this browser.</p>`;
    const works = all.slice(0, this.shown);
    this.drawThumbnails(works.map(({ code }) => code));
    const more = (): void => {
      this.shown += 2 * PAGE;
      this.listener.changed();
    };
    return html`<ul class="recent">${repeat(
      works,
      ({ code }) => code,
      (work) => this.item(work),
    )}</ul>
      ${all.length > works.length ? button("Show older boards", more) : nothing}`;
  }

  private item(work: Work): Markup {
    const { canvas, size = "" } = this.thumbnails.get(work.code) ?? {};
    const isOnShow = work.code === this.tab.code;
    const name = [size, standing(work)].filter(Boolean).join(", ");
    return html`<li><button aria-current=${isOnShow ? "true" : nothing} @click=${() => this.listener.chosen(work)}>
        <span class="thumbnail" aria-hidden="true">${canvas}</span><span>${name}</span> <small>${ago(work.savedAt)}</small></button>
      ${isOnShow ? nothing : iconButton(`Remove the board ${name}`, X, () => this.remove(work))}</li>`;
  }

  private remove(work: Work): void {
    const { shelf } = this.tab;
    const act = (): void => {
      shelf.put(work);
      this.listener.changed();
    };
    shelf.remove(work.code);
    this.messages.show("removed", {
      text: "Removed the board.",
      action: { label: "Put it back", act },
    });
  }

  /** One at a time, in an element that is in no page, and only while the board is still listed. */
  private drawThumbnails(codes: string[]): void {
    const fresh = codes.filter((code) => !this.thumbnails.has(code));
    this.thumbnails = new Map(codes.map((code) => [code, this.thumbnails.get(code)]));
    for (const code of fresh) {
      // A board that cannot be drawn stays listed, and says why when it is chosen.
      this.drawing = this.drawing.then(() => this.draw(code)).catch(() => {});
    }
  }

  private async draw(code: string): Promise<void> {
    if (!this.thumbnails.has(code)) return;
    const element = createBoardElement(this.tab.kind);
    await element.open({ code });
    const canvas = element.figure({ show: "board", thumbnail: THUMBNAIL_PIXELS })?.canvas;
    if (!canvas || !element.status) return;
    this.thumbnails.set(code, { canvas, size: `${element.status.rows} × ${element.status.cols}` });
    this.listener.changed();
  }
}
