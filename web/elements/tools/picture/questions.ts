// What the page asks while a picture leaves the verdict open: one place at a time, enlarged.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { CircleHelp } from "lucide";
import type { PuzzleKind, Spot } from "#wasm";
import { squareName } from "../../../engine/writing.ts";
import { t } from "../../../words/index.ts";
import { button, icon, type Markup } from "../../kit/parts.ts";
import type { Pictured } from "./current.ts";
import { canvasOf } from "./image.ts";
import { pitchOf, pixelOf } from "./mesh.ts";
import { outline, sheet } from "./placing.ts";

/** What it means for a place to be set. */
const THINGS: Record<PuzzleKind, string> = { fling: "ball", domino: "removed", maze: "wall" };
/** The side of a close-up, in squares or corridors, and in pixels. */
const [CLOSE_UP_SQUARES, CLOSE_UP_PIXELS] = [3, 360];

export interface Answers {
  answer(spot: Spot, isSet: boolean): void;
  /** Takes every unclear place as it is drawn. */
  acceptAll(): void;
  acceptExtent(): void;
  adjust(): void;
  /** Reads a maze as a free shape, in place of its grid. */
  trace(): void;
}

function closeUp({ layout, image }: Pictured, spot: Spot): HTMLCanvasElement {
  const { tracing } = layout;
  const pitch = tracing ? 1.5 * (tracing.corridorWidth + tracing.wallWidth) : pitchOf(layout);
  const [[x, y], scale] = [pixelOf(layout, spot), CLOSE_UP_PIXELS / CLOSE_UP_SQUARES / pitch];
  const context = canvasOf(CLOSE_UP_PIXELS, CLOSE_UP_PIXELS);
  context.imageSmoothingEnabled = pitch > 4;
  context.imageSmoothingQuality = "high";
  context.translate(CLOSE_UP_PIXELS / 2, CLOSE_UP_PIXELS / 2);
  context.scale(scale, scale);
  context.drawImage(image.bitmap, -x, -y);
  return context.canvas;
}

function card(
  view: Markup,
  question: string,
  why: string,
  answers: unknown,
  more?: unknown,
): Markup {
  return html`<div class="ask" part="verdict">${view}<div class="stack">
    <p role="status"><strong>${question}</strong> <span>${why}</span></p>
    <div class="row">${answers}</div></div>${more}</div>`;
}

/** Asks about the first of `questions`. While `isBusy`, an answer is being worked in. */
export function placeQuestion(
  pictured: Pictured,
  questions: readonly Spot[],
  answers: Answers,
  isBusy: boolean,
): Markup {
  const [[spot], { board, layout, image }] = [questions, pictured];
  if (!spot) return nothing;
  const [thing, count] = [THINGS[board.puzzle], questions.length];
  const place = { side: spot.side ?? "none", square: squareName(board, spot.square) };
  const view = html`<div class="close-up" role="img"
    aria-label=${t("picture-ask-close-up", { side: place.side, square: place.square })}
    >${guard([image, spot], () => closeUp(pictured, spot))}</div>`;
  const choice = (label: string, isSet: boolean): Markup =>
    button(label, () => answers.answer(spot, isSet), { disabled: isBusy, once: true });
  const canAcceptAll = count > 1 && !layout.tracing;
  return card(
    view,
    t("picture-ask-question", { thing }),
    t("picture-ask-count", { count }),
    [choice(t("picture-ask-yes", { thing }), true), choice(t("picture-ask-no", { thing }), false)],
    canAcceptAll
      ? button(t("picture-ask-accept-all"), answers.acceptAll, { look: "plain" })
      : nothing,
  );
}

export function extentQuestion({ board, layout, image }: Pictured, answers: Answers): Markup {
  return card(
    sheet(image, image.thumbnail, outline(layout.placement)),
    t("picture-ask-extent"),
    t("picture-ask-extent-why"),
    [
      button(t("picture-ask-extent-yes"), answers.acceptExtent),
      button(t("picture-tool-adjust"), answers.adjust),
    ],
    board.puzzle === "maze"
      ? button(t("picture-ask-trace"), answers.trace, { look: "plain" })
      : nothing,
  );
}

/** For unclear places that cannot change the verdict. */
export function harmlessNote(count: number, { acceptAll }: Answers): Markup {
  if (count === 0) return nothing;
  return html`<div class="note unsure" part="notes">${icon(CircleHelp)}<div class="stack">
    <p>${t("picture-ask-harmless", { count })}</p>
    <div class="row">${button(t("picture-ask-accept", { count }), acceptAll, { look: "chip" })}</div></div></div>`;
}
