// Where the board and the panel go. host/arrangement.ts chooses among stacked, beside and low.

import { css } from "lit";

export const layout = css`
  /* A container has no width of its own to give a parent that shrinks to fit. */
  :host {
    display: block; container-type: inline-size; contain-intrinsic-inline-size: 300px; width: 100%;
  }
  :host([hidden]) { display: none; }
  .frame, .unstarted {
    position: relative; border: 1px solid var(--line); border-radius: var(--radius);
    background: var(--panel); color: var(--ink); font-size: calc(15 * var(--px)); line-height: 1.45;
    /* With no such property, the font is inherited from the page. */
    font-family: var(--gridproof-font); font-style: normal; font-weight: 400;
    text-align: left; direction: ltr; white-space: normal; letter-spacing: normal;
    text-transform: none; text-indent: 0;
  }
  /* gridproof-auto.js reserves room for an element before it has loaded. */
  .unstarted { min-height: var(--reserved, 240px); padding: 16px; overflow: auto; }
  .unstarted.failed { min-height: 0; }
  .page-ink { position: absolute; transition: color 1ms; }
  .frame.figure { margin: 0; border: 0; background: none; }
  .figure .stage > * { margin: 0; }
  .figure > .problem { margin-top: 6px; }
  .figure .foot { min-height: 0; }
  .figure .caption:not(.refusal) { display: none; }
  figcaption { padding-top: 6px; color: var(--muted); font-size: calc(14 * var(--px)); text-align: center; }
  @media screen {
    .frame:not(.fitted) { min-height: var(--reserved); }
    .stacked:not(.fitted) > .stage > .board { flex-grow: 0; }
  }
  .box { height: 100%; }
  .gauge { float: left; height: 100%; font-size: calc(15 * var(--px)); }
  /* Where the page sets the height, the panel gives way first, then the board, and then all scrolls. */
  .frame { display: flex; flex-direction: column; }
  .stage { display: contents; }
  .stage > * { flex: none; margin-inline: 8px; }
  .stage > :first-child { margin-top: 8px; }
  .panel { position: relative; min-width: 0; padding: 8px 16px 0; overflow-anchor: none; }
  .panel > .stack { padding-bottom: 16px; }
  .errand > .group { scroll-margin-bottom: 6px; }
  .beside .errand > .group { scroll-margin-bottom: 180px; }
  .stacked[data-errand="play"] { --under-board: 300px; }
  .stacked[data-errand="understand"] { --under-board: 224px; }
  .errand > :is(.group, .row, .moves, p), .errand slot::slotted(*) { margin-bottom: 16px; }
  .errand > .group:first-child, .errand.play > slot::slotted(*) { padding-top: 12px; border-top: 1px solid var(--line); }
  @media screen {
    .fitted { height: 100%; overflow-y: auto; }
    .fitted.stacked > .panel { flex: 0 1000 auto; min-height: calc(112 * var(--px)); overflow-y: auto; }
  }
  .question { padding: 10px 16px 0; }
  .question.bare { padding-top: 0; }
  .question.bare ::slotted(*) { display: block; padding-top: 10px; }
  .question strong { font-weight: 650; }
  .question p { display: flex; align-items: center; justify-content: space-between; gap: 8px; line-height: 1.3; }
  .question .rule { color: var(--muted); font-size: calc(13 * var(--px)); }
  slot[name="label"] { color: var(--accent); font-size: calc(13 * var(--px)); font-weight: 600; }

  .toolbar { display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 4px 2px; min-height: calc(40 * var(--px)); margin-bottom: 4px; }
  .history { display: flex; }
  .errands { display: flex; flex: 1 1 auto; gap: 6px; }
  .errands > button { min-height: calc(40 * var(--px)); border-color: var(--edge); font-weight: 600; white-space: nowrap; }
  .errands .icon { color: var(--accent); }
  .errands > [aria-pressed="true"] { border-color: var(--accent); background: var(--accent); color: var(--panel); }
  .errands > [aria-pressed="true"] .icon { color: inherit; }
  .size { display: flex; align-items: center; gap: 10px; margin-right: 4px; }
  .size label { display: flex; align-items: center; gap: 6px; color: var(--muted); font-size: calc(13 * var(--px)); }
  .size input { width: calc(56 * var(--px)); min-height: calc(32 * var(--px)); padding: 0 2px 0 8px; color: var(--ink); }
  .size input.long { width: calc(72 * var(--px)); }
  .size input.longest { width: calc(98 * var(--px)); }

  .stage > .board {
    position: relative; flex: 1 1 auto; min-height: 150px;
    height: clamp(
      150px,
      min((100cqw - var(--side, 0px) - 52px) / var(--shape, 1), var(--rows, 8) * 72 * var(--px)) + 44px,
      var(--gridproof-board-height, min(440px, 70svh))
    );
  }
  .board > canvas {
    position: absolute; top: 0; left: 0; border-radius: 8px;
    touch-action: var(--gridproof-touch-action, manipulation);
    scroll-margin: 56px 0 var(--under-board, 210px); user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent;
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

  .toolbar { container-type: inline-size; }
  @container (width < 560px) {
    .toolbar .size { gap: 4px; }
    .toolbar .size label { flex-direction: column; gap: 0; font-size: calc(11 * var(--px)); line-height: 13px; }
    .toolbar .size input { min-height: calc(26 * var(--px)); }
  }
  @container (width < 460px) {
    .errands { gap: 4px; }
    .errands > button { flex: 1 1 auto; padding: 0 4px; font-size: calc(13.5 * var(--px)); }
    .errands .icon { display: none; }
    .history button.square { width: calc(33 * var(--px)); }
  }

  @media screen {
    .frame:is(.beside, .low) {
      --under-board: 32px;
      display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) var(--side);
    }
    :is(.beside, .low) > .stage {
      grid-area: 1 / 1 / span 2; display: flex; flex-direction: column; min-width: 0; min-height: 0;
      border-right: 1px solid var(--line);
    }
    :is(.beside, .low) > .panel { grid-area: 2 / 2; overflow-y: auto; }
    /* A long panel must not stretch the board beyond the window. */
    :is(.beside, .low):not(.fitted) > .stage > .board { max-height: calc(100svh - 90px); }

    .beside { --side: clamp(calc(304 * var(--px)), var(--side-share, 32cqw), calc(var(--widest-side, 380) * var(--px))); }
    .beside > .stage { padding: 4px 4px 12px; }
    .beside > .question { grid-area: 1 / 2; margin: 0 20px; padding: 18px 0 14px; border-bottom: 1px solid var(--line); }
    .beside > .question.bare { padding: 0; border: 0; }
    .beside > .question .rule { margin-top: 4px; }
    .beside > .panel { padding: 16px 20px 0; }

    .low { --side: clamp(calc(300 * var(--px)), 48cqw, calc(440 * var(--px))); }
    .low > .toolbar { grid-area: 1 / 2; margin: 6px 4px 4px 12px; }
    .low > .stage > * { margin: 0; }
    .low > .panel { padding: 0 12px; }
    .low .question { padding: 4px 0 8px; }
    /* Once an errand is chosen, its tools need the room. */
    .low[data-errand] .question p { display: none; }
    .low .question.bare { padding: 4px 0; }
    /* The panel scrolls to the tools, so the verdict's headline is lifted out of it. */
    .low[data-errand="understand"] { contain: layout; }
    .low[data-errand="understand"] > .panel:has(.verdict) { margin-top: calc(34 * var(--px)); padding-top: 4px; border-top: 1px solid var(--line); }
    .low[data-errand="understand"] > .panel:has(.verdict) .verdict > .headline {
      position: fixed; grid-area: 2 / 2; inset: 0 12px auto; flex-wrap: nowrap; overflow: hidden; white-space: nowrap;
    }
    .low .errand > .group { gap: 4px; margin-bottom: 8px; padding-top: 4px; }
    .low .errand .row { gap: 4px; }
    .low .understand button { min-height: calc(32 * var(--px)); padding-inline: 8px; font-size: calc(13 * var(--px)); }
    .low .caption { min-height: 0; padding-block: 0 2px; }
  }
  @media print {
    :host { color-scheme: light !important; break-inside: avoid; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
    .toolbar, .foot, .timeline, .panel .row, .actions, .aside, .errand, .headline button, details { display: none !important; }
    .printed:not(:empty) { display: block; height: 100%; }
    .printed:not(:empty) ~ * { display: none; }
    .printed canvas { width: 100%; height: 100%; object-fit: contain; }
  }
`;
