import { css } from "lit";

export const projectorStyles = css`
  main.projector {
    --size: clamp(15px, min(1.55vw, 2.75vh), 44px);
    --gridproof-font-size: var(--size); --gridproof-radius: 0; --gridproof-touch-action: none;
    display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); height: 100dvh;
    background: var(--panel);
  }
  main.blank { background: #000; }
  .blank > * { visibility: hidden; }
  .slide { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); }
  .slide.with-words { grid-template-rows: fit-content(42%) minmax(0, 1fr); }
  /* A wide screen has more width to spare than height. */
  @media (aspect-ratio > 1.3) {
    .slide.with-words { grid-template: minmax(0, 1fr) / minmax(0, 27fr) minmax(0, 73fr); }
  }
  .words {
    display: grid; align-content: safe center; gap: 0.5em; padding: 0.8em 1.2em; overflow-y: auto;
    font-size: calc(1.3 * var(--size)); line-height: 1.35;
  }
  .words:only-child { justify-content: center; font-size: calc(1.7 * var(--size)); }
  .words:only-child > * { max-width: 60ch; }
  .with-words .words { font-size: var(--size); }
  .words :is(h1, h2, h3) { margin: 0; font-size: 1.45em; line-height: 1.2; }
  .words pre { font-size: calc(0.85 * var(--size)); line-height: 1.25; }
  .shown { display: flex; min-height: 0; overflow-y: auto; }
  .shown > * { flex: 1; min-width: 0; height: 100%; }
  .shown ::part(board) { flex-grow: 1; }
  .shown :is([slot="panel"], [slot="bring"], [slot="play"], [slot="understand"]) { display: none; }
  .remote { flex-wrap: nowrap; gap: 2px; padding: 0 8px 0 16px; color: var(--muted); font-size: 13px; }
  .remote .spacer { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
`;
