// Where the board and the panel go. The element's own width decides, not the window's.

import { css } from "lit";

export const layout = css`
  /* A container has no width of its own to give a parent that shrinks to fit. */
  :host {
    display: block; container-type: inline-size; contain-intrinsic-inline-size: 300px; width: 100%;
  }
  :host([hidden]) { display: none; }
  .frame, .unstarted {
    position: relative; border: 1px solid var(--line); border-radius: var(--radius);
    background: var(--panel); color: var(--ink); font: 400 calc(15 * var(--px)) / 1.45 var(--font);
    text-align: left; direction: ltr; white-space: normal; letter-spacing: normal;
    text-transform: none; text-indent: 0;
  }
  .unstarted { min-height: 240px; padding: 16px; overflow: auto; }
  .frame { display: grid; grid-template-columns: minmax(0, 1fr); }
  .stage { display: flex; flex-direction: column; min-width: 0; min-height: 0; padding: 8px; }
  .panel { position: relative; min-width: 0; padding: 0 16px; }
  .panel > .stack { padding-bottom: 16px; }
  .question { padding: 10px 16px 0; }
  .question.bare { padding-top: 0; }
  .question.bare ::slotted(*) { display: block; padding-top: 10px; }
  .question strong { font-weight: 650; }
  .question p { display: flex; align-items: center; justify-content: space-between; gap: 8px; line-height: 1.3; }
  .question .rule { color: var(--muted); font-size: calc(13 * var(--px)); }
  slot[name="label"] { color: var(--accent); font-size: calc(13 * var(--px)); font-weight: 600; }

  .toolbar { display: flex; align-items: center; gap: 2px; min-height: calc(40 * var(--px)); margin-bottom: 4px; }
  .size { display: flex; align-items: center; gap: 10px; margin-right: 4px; }
  .size label { display: flex; align-items: center; gap: 6px; color: var(--muted); font-size: calc(13 * var(--px)); }
  .size input { width: calc(56 * var(--px)); min-height: calc(32 * var(--px)); padding: 0 2px 0 8px; color: var(--ink); }
  .size input.long { width: calc(72 * var(--px)); }
  .size input.longest { width: calc(98 * var(--px)); }

  .board {
    position: relative; flex: 1 1 auto;
    height: clamp(
      150px,
      min((100cqw - var(--side, 0px) - 52px) / var(--shape, 1), var(--rows, 8) * 72px) + 44px,
      var(--gridproof-board-height, min(440px, 70svh))
    );
  }
  .board > canvas {
    position: absolute; top: 0; left: 0; border-radius: 8px;
    touch-action: var(--gridproof-touch-action, pan-y pinch-zoom);
    scroll-margin: 56px 0 96px; user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent;
  }
  canvas:focus-visible { outline-offset: -2px; }
  .foot { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; }
  button.toggle { min-height: calc(26 * var(--px)); padding: 0 6px; color: var(--muted); font-weight: 400; }
  .toggle::after {
    content: ""; width: 1.9em; height: 1.1em; border: 1px solid var(--edge); border-radius: 1em;
    background: radial-gradient(circle closest-side, var(--edge) 70%, transparent 78%) left / 55% 100% no-repeat;
    forced-color-adjust: none;
  }
  .toggle[aria-checked="true"]::after {
    border-color: var(--accent);
    background: radial-gradient(circle closest-side, var(--panel) 70%, transparent 78%) right / 55% 100% no-repeat var(--accent);
  }
  .zoom { display: flex; gap: 2px; }
  .caption {
    flex: 1 1 120px; min-height: calc(26 * var(--px)); padding: 2px 8px 4px; color: var(--muted); font-size: calc(13.5 * var(--px));
    text-align: center;
  }
  .caption:not(:last-child) { text-align: left; }
  .caption.refusal { color: var(--no); font-weight: 500; }
  .printed { display: none; }
  .probes { position: absolute; visibility: hidden; forced-color-adjust: none; }
  .probes i { color: var(--tone); transition: color 1ms; }

  @container (width < 520px) or (660px <= width < 840px) {
    .size { gap: 4px; }
    .size label { flex-direction: column; gap: 0; font-size: calc(11 * var(--px)); line-height: 13px; }
    .size input { min-height: calc(26 * var(--px)); }
  }
  @container (width < 420px) {
    .size input { width: 38px; padding: 0; text-align: center; appearance: textfield; }
    .size input.long { width: 46px; }
    .size input.longest { width: 76px; }
    .switch button { padding: 0 9px; }
    .size input::-webkit-inner-spin-button { display: none; }
    .toolbar button.square { flex: 0 1 34px; min-width: 24px; }
  }
  /* On an upright tablet the board does better with the whole width. */
  @media (orientation: landscape), (width >= 1000px) {
    @container (width >= 660px) {
      .frame {
        --side: clamp(calc(304 * var(--px)), var(--side-share, 32cqw), calc(var(--widest-side, 380) * var(--px)));
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) var(--side); height: 100%;
      }
      .stage { grid-area: 1 / 1 / span 2; padding: 12px; border-right: 1px solid var(--line); }
      .question { grid-area: 1 / 2; margin: 0 20px; padding: 18px 0 14px; border-bottom: 1px solid var(--line); }
      .question.bare { padding: 0; border: 0; }
      .question .rule { margin-top: 4px; }
      .panel { grid-area: 2 / 2; padding: 16px 20px 0; overflow-y: auto; }
    }
  }
  /* A phone on its side has no height to spare, so the tools stand beside the board. */
  @media (orientation: landscape) and (height < 420px) {
    @container (width >= 660px) {
      .stage { display: grid; grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr); padding: 4px 8px; }
      .toolbar { grid-row: span 2; display: grid; grid-template-columns: repeat(3, 1fr); align-content: start; justify-items: center; }
      .toolbar .spacer { display: none; }
      .switch, .size { grid-column: span 3; margin: 2px 0; }
      .board { min-height: 100%; }
      .foot { grid-column: 2; }
      .caption { min-height: 0; padding: 0; }
    }
  }
  @media print {
    :host { color-scheme: light !important; break-inside: avoid; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
    .toolbar, .foot, .timeline, .panel .row, .actions, .aside, .headline button, details { display: none !important; }
    .printed:not(:empty) { display: block; height: 100%; }
    .printed:not(:empty) ~ * { display: none; }
    .printed canvas { width: 100%; height: 100%; object-fit: contain; }
  }
`;
