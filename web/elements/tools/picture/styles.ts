import { css } from "lit";

export const styles = css`
  .sheet-room { display: grid; place-items: center; container-type: size; }
  .sheet {
    position: relative; width: min(100cqw, 100cqh * var(--shape)); aspect-ratio: var(--shape);
    background: repeating-conic-gradient(#999 0 25%, #aaa 0 50%) 0 0 / 16px 16px;
  }
  .sheet > :is(canvas, svg) { position: absolute; width: 100%; height: 100%; overflow: visible; }
  /* A picture does not follow the theme, so neither does what is drawn on it. */
  .sheet path { fill: none; stroke: #e0218a; stroke-width: 2px; vector-effect: non-scaling-stroke; }
  .sheet .lines { stroke-width: 1px; opacity: 0.6; }
  .placing { min-height: min(400px, 60svh); user-select: none; -webkit-user-select: none; }
  .placing .sheet-room { position: absolute; inset: 24px; }
  button.corner {
    position: absolute; width: 44px; min-height: 44px; padding: 0; translate: -50% -50%;
    border: 0; border-radius: 50%; cursor: move; touch-action: none; forced-color-adjust: none;
    background: radial-gradient(circle, #e0218a22 11px, #e0218a 12px 14px, #fff 15px 16px, #fff0 17px);
  }
  .own-picture { display: grid; grid-template-columns: calc(76 * var(--px)) 1fr; gap: 10px; }
  .own-picture > .stack { align-items: start; gap: 0; }
  .own-picture button.plain { min-height: calc(32 * var(--px)); padding: 0 6px; text-align: left; }
  .note.unsure { background: color-mix(in srgb, var(--fourth-mark) 10%, var(--panel)); }
  .note.unsure > .icon { color: var(--fourth-mark); }
  .about-pictures { color: var(--muted); font-size: calc(13.5 * var(--px)); }
`;
