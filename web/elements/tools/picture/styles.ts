import { css } from "lit";

export const styles = css`
  .sheet-room { display: grid; place-items: center; container-type: size; }
  .sheet {
    position: relative; width: min(100cqw, 100cqh * var(--shape)); aspect-ratio: var(--shape);
    background: #d8d8d8; forced-color-adjust: none;
  }
  .sheet > :is(canvas, svg) { position: absolute; width: 100%; height: 100%; overflow: visible; }
  /* A picture does not follow the theme, so neither does what is drawn on it. */
  .sheet :is(path, circle) { fill: none; stroke-linecap: round; stroke-linejoin: round; }
  .sheet :is(.outline, .lines, circle) { stroke: #e0218a; stroke-width: 2px; vector-effect: non-scaling-stroke; }
  .sheet .asked { stroke-width: 4px; }
  .sheet text { fill: #fff; font-weight: 650; text-anchor: middle; dominant-baseline: central; }
  .sheet .lines { stroke-width: 1px; opacity: 0.6; }
  .placing { min-height: min(400px, 60svh); user-select: none; -webkit-user-select: none; }
  .placing .sheet-room { position: absolute; inset: 24px; }
  button.corner {
    position: absolute; width: 44px; min-height: 44px; padding: 0; translate: -50% -50%;
    border: 0; border-radius: 50%; cursor: move; touch-action: none; forced-color-adjust: none;
    background: radial-gradient(circle, #e0218a22 11px, #e0218a 12px 14px, #fff 15px 16px, #fff0 17px);
  }
  .placing-tools { gap: 6px; }
  .traced .scroller { position: absolute; inset: 4px; overflow: auto; border-radius: 8px; }
  .traced .sheet-room { width: calc(100% * var(--zoom)); height: calc(100% * var(--zoom)); overflow: hidden; }
  .pad { position: absolute; inset: 0; cursor: crosshair; outline-offset: -2px; user-select: none; -webkit-user-select: none; }
  .pad:not(.ends) { touch-action: pinch-zoom; }
  .traced-tools { gap: 2px 8px; padding-top: 4px; }
  .traced-tools .caption { flex-basis: 100%; }
  .traced-tools .switch button { padding: 0 10px; white-space: nowrap; }
  @container (width < 440px) { .traced-tools .switch .icon { display: none; } }
  .ask {
    display: grid; grid-template-columns: calc(104 * var(--px)) minmax(0, 1fr); gap: 4px 12px; align-items: start;
  }
  .beside .ask { grid-template-columns: minmax(0, 4fr) minmax(0, 5fr); }
  .ask > .stack { gap: 8px; }
  .ask strong { display: block; font-size: calc(17 * var(--px)); font-weight: 650; line-height: 1.25; }
  .ask p span { display: block; margin-top: 2px; color: var(--muted); font-size: calc(13 * var(--px)); line-height: 1.3; }
  .ask .row { gap: 6px; }
  .ask .row button { flex: 1 1 auto; padding: 0 8px; }
  .ask > button { grid-column: span 2; justify-self: start; color: var(--accent); }
  .ask > :is(.close-up, .sheet-room) { aspect-ratio: 1; }
  .close-up { position: relative; overflow: hidden; border: 1px solid var(--edge); border-radius: 10px; background: #d8d8d8; }
  .close-up canvas { display: block; width: 100%; }
  .close-up::after {
    content: ""; position: absolute; inset: 27%; border: 2px solid #e0218a; border-radius: 50%;
    outline: 1px solid #fffc; forced-color-adjust: none;
  }
  .own-picture { display: grid; grid-template-columns: calc(76 * var(--px)) 1fr; gap: 10px; }
  .own-picture > .stack { align-items: start; gap: 0; }
  .own-picture button.plain { min-height: calc(32 * var(--px)); padding: 0 6px; text-align: left; }
  .note.unsure { background: color-mix(in srgb, var(--fourth-mark) 10%, var(--panel)); }
  .note.unsure > .icon { color: var(--fourth-mark); }
  .about-pictures { color: var(--muted); font-size: calc(13.5 * var(--px)); }
`;
