// How a lesson is laid out. It goes with the lesson's HTML, so it uses none of the site's variables.

import { css } from "lit";

export const lessonStyles = css`
  article { display: grid; grid-template-columns: minmax(0, 1fr); gap: 48px; max-width: 1240px; margin: 0 auto; font-size: 17px; line-height: 1.6; }
  article :is(h1, h2, h3, p, pre) { margin: 0; }
  article :is(h1, h2, h3) { line-height: 1.25; letter-spacing: -0.015em; }
  article h1 { font-size: clamp(28px, 5vw, 40px); }
  article h1 + p { margin-top: -36px; font-size: 19px; }
  article h2 { font-size: 23px; }
  article h3 { font-size: 18px; }
  article p { max-width: 72ch; }
  article code { font-size: 0.9em; }
  article section, article section > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; align-content: start; }
  article .mistakes { gap: 24px; }
  article .mistakes section { --gridproof-board-height: 220px; }
  article .mistakes div { gap: 6px; font-size: 16px; line-height: 1.5; }
  article .mistakes ::part(moves) { display: none; }
  article gridproof-judge:not(:defined) { display: block; min-height: 640px; }
  article gridproof-judge:not(:defined) > * { display: none; }
  article .program {
    padding: 16px 20px; overflow-x: auto; border: 1px solid rgb(128 128 128 / 0.3); border-radius: 12px;
    background: rgb(128 128 128 / 0.07); font-size: clamp(13px, 2.4vw, 15px); line-height: 1.4;
  }

  @media screen and (width >= 1100px) {
    article { gap: 64px; }
    article h1 + p { margin-top: -52px; }
    article > section:not(.wide, .mistakes) { grid-template-columns: minmax(0, 3fr) minmax(0, 7fr); gap: 40px; align-items: start; }
    article > section:not(.wide, .mistakes) > div { padding-top: 12px; }
    article .wide { gap: 20px; }
    article .wide p { max-width: 100ch; }
  }
  @media screen and (width >= 860px) {
    article .mistakes { grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 16px 24px; }
    article .mistakes h2 { grid-column: 1 / -1; }
    article .mistakes section { grid-row: span 2; grid-template-rows: subgrid; }
    article .mistakes section > :last-child { display: grid; }
  }
  /* Each heading stands beside its board, and the two stay on one page. */
  @media print {
    article, article .mistakes { display: block; font-size: 10.5pt; line-height: 1.45; }
    article > :is(footer, .exercise) { display: none !important; }
    article h1 { font-size: 22pt; }
    article h1 + p { margin-top: 6pt; font-size: 12pt; }
    article h2 { font-size: 14pt; break-after: avoid; }
    article h3 { font-size: 11.5pt; }
    article .mistakes div { font-size: inherit; }
    article section { margin-top: 16pt; --gridproof-font-size: 12px; --gridproof-board-height: 230px; }
    article section:not(.mistakes) { grid-template-columns: minmax(0, 1fr) minmax(0, 2fr); gap: 16pt; align-items: start; break-inside: avoid; }
    article .mistakes section { --gridproof-board-height: 150px; }
    article gridproof-judge:not(:defined) { display: block; min-height: 640px; }
  article gridproof-judge:not(:defined) > * { display: none; }
  article .program { padding: 8pt; font-size: 8pt; white-space: pre-wrap; }
  }
`;
