// The panel in which a reason is given: the method, the live counts, and how the reason stands.

import { css, html, nothing } from "lit";
import { Lightbulb } from "lucide";
import type { ClaimRuling } from "../../../engine/claims.ts";
import { type Message, message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, type Markup } from "../../kit/parts.ts";
import { cleared, type Sketch } from "./sketch.ts";

export const TONES = {
  coloured: "second-mark",
  plain: "light-square",
  squares: "mark",
  neighbours: "second-mark",
};

const METHODS = {
  colouring: {
    label: message("claim-method-colouring"),
    sides: [
      [message("claim-coloured"), TONES.coloured],
      [message("claim-plain"), TONES.plain],
    ],
  },
  bottleneck: {
    label: message("claim-method-bottleneck"),
    sides: [
      [message("claim-marked"), TONES.squares],
      [message("claim-neighbours"), TONES.neighbours],
    ],
  },
} as const;

export const styles = css`
  .claim { display: grid; gap: 8px; }
  .claim .headline { flex-wrap: nowrap; justify-content: space-between; }
  .claim .headline strong { font-size: calc(17 * var(--px)); line-height: 1.2; }
  .claim .headline button { flex: none; margin-right: -8px; padding: 0 8px; color: var(--accent); }
  .claim .switch > button { flex: 1 1 auto; padding: 0 4px; }
  .claim .counts { display: grid; grid-template-columns: 1fr 1fr; gap: 8px; }
  .claim .counts div { display: flex; align-items: center; gap: 6px; }
  .claim dt { display: flex; align-items: center; gap: 6px; color: var(--muted); font-size: calc(13 * var(--px)); }
  .claim dt::before {
    content: ""; flex: none; width: 14px; height: 14px; border: 1px solid var(--edge); border-radius: 3px;
    background: var(--tone); forced-color-adjust: none;
  }
  .claim dt.tone-mark::before { border-radius: 50%; }
  .claim dd { font-size: calc(20 * var(--px)); font-weight: 650; font-variant-numeric: tabular-nums; }
  .claim .row { gap: 4px; }
  .claim .toggle { margin-left: auto; padding-right: 0; font-size: calc(13 * var(--px)); }
  .claim .news { min-height: calc(44 * var(--px)); }
`;

export interface ClaimPanel {
  sketch: Sketch;
  ruling: ClaimRuling;
  /** The hint that is on show, and the label of the button for the next. */
  hint?: Message;
  nextHint?: Message;
  change(sketch: Sketch): void;
  askForHint(): void;
}

export function claimPanel({ controls }: Context, panel: ClaimPanel): Markup {
  const { sketch, ruling, hint, nextHint, change } = panel;
  const methods = (["colouring", "bottleneck"] as const).map((method) =>
    button(say(METHODS[method].label), () => change({ ...sketch, method }), {
      pressed: method === sketch.method,
    }),
  );
  const counts = METHODS[sketch.method].sides.map(
    ([name, tone], side) =>
      html`<div><dt class="tone-${tone}">${say(name)}</dt><dd>${t("verdict-panel-figure", { value: ruling.counts[side] ?? 0 })}</dd></div>`,
  );
  const hintButton = button(say(nextHint ?? message("game-panel-hint")), panel.askForHint, {
    icon: Lightbulb,
    look: "primary",
    once: true,
    disabled: !nextHint,
  });
  const repeat = html`<button type="button" part="button" class="plain toggle" role="switch" aria-checked=${sketch.repeats}
    @click=${() => change({ ...sketch, repeats: !sketch.repeats })}>${t("claim-repeat")}</button>`;
  const back = (): void => change({ ...sketch, phase: "closed" });
  return html`<div class="claim" part="game">
    <p class="headline"><strong>${t("claim-heading")}</strong>${button(t("game-panel-back"), back, { look: "plain" })}</p>
    <div class="switch" role="group" aria-label=${t("claim-method")}>${methods}</div>
    <div role="status">
      <dl class="counts">${counts}</dl>
      <p class="news">${say(ruling.summary)}</p>
    </div>
    <div class="row">${controls.has("hints") ? hintButton : nothing}
      ${button(t("claim-clear"), () => change(cleared(sketch)), { disabled: ruling.counts[0] === 0 })}
      ${sketch.method === "colouring" ? repeat : nothing}</div>
    <div role="status">${hint ? html`<p class="hint" part="hint">${say(hint)}</p>` : nothing}</div>
  </div>`;
}
