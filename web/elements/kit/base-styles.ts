// Buttons, fields and sections, shared by the elements and the site.

import { css } from "lit";

export const base = css`
  *, *::before, *::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  p, dl, dd, ol, ul, pre, h1, h2 { margin: 0; padding: 0; }
  code, pre, textarea { font-family: var(--mono); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  .icon { width: calc(18 * var(--px)); height: calc(18 * var(--px)); flex: none; }
  .stack { display: flex; flex-direction: column; gap: 12px; min-width: 0; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .spacer { flex: 1; }
  .unseen {
    position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
    white-space: nowrap;
  }

  button, select, input, textarea { color: inherit; font-size: calc(14 * var(--px)); }
  button, select, input { font-family: inherit; }
  button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px;
    min-height: calc(36 * var(--px)); padding: 0 12px; border: 1px solid var(--line); border-radius: 8px;
    background: var(--panel); font-weight: 500; cursor: pointer; touch-action: manipulation;
  }
  button.square { width: calc(36 * var(--px)); padding: 0; flex: none; }
  button.plain { border-color: transparent; background: none; }
  button.chip { min-height: calc(32 * var(--px)); padding: 0 11px; border-radius: 16px; font-size: calc(13.5 * var(--px)); }
  button.primary, button.chip[aria-pressed="true"], button.square[aria-pressed="true"] {
    border-color: var(--accent); background: var(--accent); color: var(--panel);
  }
  button[aria-disabled] { opacity: 0.38; cursor: default; }
  @media (hover: hover) {
    button:hover:not([aria-disabled]) { box-shadow: inset 0 0 0 40px var(--wash); }
  }
  select, input[type="number"], textarea {
    min-height: calc(36 * var(--px)); padding: 0 8px; border: 1px solid var(--edge); border-radius: 8px;
    background: var(--panel);
  }
  textarea {
    display: block; width: 100%; padding: 8px 10px; font-size: calc(13 * var(--px)); line-height: 1.3;
    resize: vertical; font-variant-ligatures: none;
  }
  textarea[aria-invalid] { border-color: var(--no); }
  ::placeholder { color: var(--muted); opacity: 1; font-family: system-ui, sans-serif; }
  input, progress { accent-color: var(--accent); }
  /* Safari on a phone zooms the page in on any smaller field. */
  @media (pointer: coarse) { select, input, textarea { font-size: max(16px, 14 * var(--px)); } }
  .field { display: grid; gap: 2px; color: var(--muted); font-size: calc(12 * var(--px)); }
  .field select { color: var(--ink); }
  .fields { align-items: end; }

  .switch { display: inline-flex; padding: 2px; border-radius: 10px; background: var(--wash); }
  .switch > * { min-height: calc(32 * var(--px)); border-color: transparent; background: none; color: var(--muted); }
  .switch > [aria-pressed="true"] {
    border-color: var(--edge); background: var(--panel); color: var(--ink);
  }

  .group { display: flex; flex-direction: column; gap: 8px; min-width: 0; }
  .group > .title { color: var(--muted); font-size: calc(12.5 * var(--px)); font-weight: 650; }
  details { border-top: 1px solid var(--line); }
  details > .stack { padding-bottom: 16px; }
  summary {
    display: flex; align-items: center; justify-content: space-between; min-height: calc(44 * var(--px));
    border-radius: 4px; font-size: calc(14 * var(--px)); font-weight: 600; list-style: none; cursor: pointer;
  }
  summary::-webkit-details-marker { display: none; }
  summary::after {
    content: ""; width: 7px; height: 7px; margin-right: 6px; rotate: -45deg;
    border: solid var(--muted); border-width: 0 2px 2px 0;
  }
  [open] > summary::after { rotate: 45deg; }

  .problem, .note {
    display: flex; gap: 10px; padding: 12px; border: 1px solid transparent; border-radius: 8px;
    background: var(--wash); font-size: calc(14 * var(--px)); overflow-wrap: anywhere;
  }
  .problem { background: color-mix(in srgb, var(--no) 10%, var(--panel)); }
  .problem p { white-space: pre-line; }
  .problem > .icon { color: var(--no); }
  .note > .icon { color: var(--muted); }
  :is(.problem, .note) > .icon { margin-top: 1px; }
  :is(.problem, .note) > .stack { gap: 8px; }
  .problem pre { overflow: hidden; font-size: calc(13 * var(--px)); line-height: 1.2; }

  @media (forced-colors: active) {
    button:is([aria-pressed="true"], [aria-current]) { border: 2px solid Highlight !important; }
    button.primary, button.chip[aria-pressed="true"], button.square[aria-pressed="true"] {
      background: ButtonFace; color: ButtonText;
    }
    .mention { forced-color-adjust: none; }
  }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; }
  }
`;
