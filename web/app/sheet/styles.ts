// A page is laid out in its own millimetres, `--mm`: real ones on paper, and on screen a share of the
// preview's width. So the preview is the print, only smaller.

import { css } from "lit";
import { EXAMPLE_WIDTH, LINE, MARGIN, paperOf } from "./layout.ts";
import type { Sheet } from "./sheet.ts";

export function paperRules(sheet: Sheet): string {
  const [across, down] = paperOf(sheet);
  const size = `${sheet.paper} ${sheet.isLandscape ? "landscape" : "portrait"}`;
  return `@page { size: ${size}; margin: ${MARGIN}mm; }
    :root { --paper-width: ${across}; --paper-height: ${down}; --paper-margin: ${MARGIN}; }`;
}

export const sheetStyles = css`
  main.sheet { display: grid; grid-template-columns: minmax(0, 1fr); align-items: start; gap: 20px; max-width: 1480px; padding: 0 16px 32px; }
  .sheet-form { padding: 16px 20px 0; border: 1px solid var(--line); border-radius: 14px; background: var(--panel); }
  .sheet-form h1 { flex: 1; font-size: 20px; }
  .sheet-form .settings { grid-template-columns: 1fr 1fr; }
  .sheet-form .thirds { grid-template-columns: 1fr 1.35fr 0.85fr; }
  .sheet-form input[type="text"] {
    min-height: 36px; padding: 0 8px; border: 1px solid var(--edge); border-radius: 8px;
    background: var(--panel); color: var(--ink);
  }
  .sheet-form .field textarea { font: inherit; color: var(--ink); white-space: pre-wrap; }
  .sheets { display: grid; gap: 6px; list-style: none; }
  .sheets li { display: flex; align-items: center; gap: 4px; min-width: 0; }
  .sheets li > :first-child { flex: 1; flex-direction: column; align-items: start; gap: 0; min-width: 0; padding-block: 6px; }
  .sheets span { max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .sheets small { color: var(--muted); font-weight: 400; }
  .sheets [aria-current="true"] { border-color: var(--accent); background: var(--wash); }
  .tick { display: flex; align-items: center; gap: 8px; font-size: 14px; }
  .tick input { width: 20px; height: 20px; margin: 2px 0; }
  @media screen and (width >= 800px) {
    main.sheet { grid-template-columns: 350px minmax(0, 1fr); }
    .sheet-form { position: sticky; top: 8px; max-height: calc(100dvh - 68px); overflow-y: auto; }
  }

  .papers { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)); align-items: start; gap: 20px; }
  .papers.landscape { grid-template-columns: minmax(0, 900px); }
  .paper { container-type: inline-size; background: #fff; color: #000; color-scheme: light; box-shadow: 0 2px 12px rgb(0 0 0 / 0.2); }
  /* The height leaves a little to spare, for printers that differ. */
  .page {
    --mm: calc(100cqw / var(--paper-width));
    --height: calc((var(--paper-height) - 2 * var(--paper-margin) - 4) * var(--mm));
    margin: calc(var(--paper-margin) * var(--mm)); font-size: calc(3.7 * var(--mm)); line-height: 1.35;
  }
  .puzzles .page { display: flex; flex-direction: column; gap: calc(2.5 * var(--mm)); height: var(--height); }
  .top { display: flex; align-items: baseline; gap: 2em; }
  .top h2 { min-width: 0; font-size: 1.7em; line-height: 1.2; overflow-wrap: anywhere; }
  .name { display: flex; flex: none; gap: 0.5em; width: 16em; margin-left: auto; }
  .name::after { content: ""; flex: 1; border-bottom: 1px solid; }
  .instructions { display: flex; align-items: center; gap: calc(3 * var(--mm)); }
  .rules { flex: 1; min-width: 0; white-space: pre-line; overflow-wrap: anywhere; }
  .example { flex: none; width: calc(${EXAMPLE_WIDTH} * var(--mm)); margin: 0; font-size: 0.75em; line-height: 1.15; text-align: center; }
  .example div { display: flex; flex-wrap: wrap; justify-content: center; }
  /* Each picture has a blank margin, which may overlap its neighbour's. */
  .example svg { width: calc(var(--width) * var(--mm)); height: auto; margin: calc(-2 * var(--mm)) calc(-1 * var(--mm)); clip-path: inset(calc(2 * var(--mm))); }
  .line { flex: none; height: calc(${LINE} * var(--mm)); border-bottom: 1px dotted; }
  .folio { font-size: 0.8em; text-align: right; }
  .page ol { list-style: none; }
  .puzzles ol {
    display: grid; flex: 1; gap: calc(4 * var(--mm)) calc(8 * var(--mm)); min-height: 0; margin-top: 0.3em;
    grid-template: repeat(var(--down), minmax(0, 1fr)) / repeat(var(--across), minmax(0, 1fr));
  }
  .across-1 { --across: 1; } .across-2 { --across: 2; } .across-3 { --across: 3; } .across-4 { --across: 4; }
  .down-1 { --down: 1; } .down-2 { --down: 2; } .down-3 { --down: 3; } .down-4 { --down: 4; }
  .page li { padding-top: 0.4em; border-top: 1px solid; }
  .number { margin-right: 0.6em; font-size: 1.25em; }
  .grade { font-style: italic; font-synthesis: none; }
  .picture svg { display: block; width: calc(var(--width) * var(--mm)); max-width: 100%; height: auto; }
  .puzzle { position: relative; display: flex; flex-direction: column; }
  .puzzle .picture { position: relative; flex: 1; min-height: 0; }
  .puzzle .picture svg { position: absolute; inset: 0; height: 100%; margin: auto; }
  /* Inline blocks, since every browser keeps those whole across pages. */
  .key ol { margin-right: calc(-6 * var(--mm)); font-size: 0; }
  .answer {
    display: inline-block; width: calc(58 * var(--mm) - 1px); margin: calc(4 * var(--mm)) calc(6 * var(--mm)) 0 0;
    font-size: calc(3.3 * var(--mm)); vertical-align: top; break-inside: avoid;
  }
  .answer.large { width: calc(90 * var(--mm) - 1px); }
  .answer.strip, .answer.proof { width: calc(100% - 6 * var(--mm)); }
  /* An answer is never cut by the end of a page. */
  .answer .picture svg { max-height: calc(var(--height) - 30 * var(--mm)); }
  .waiting { border-radius: 4px; background: #f0f0f0; }
  @media screen { .key .page { min-height: var(--height); } }
  .fault { color: #a32f0a; font-size: 1.2em; }
  .choices { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1.5em; min-height: 1.35em; }
  .choices span::before {
    content: ""; display: inline-block; width: 0.9em; height: 0.9em; margin-right: 0.4em; border: 1px solid;
    vertical-align: -0.1em;
  }
  .tools { position: absolute; top: 0; right: 0; display: flex; color: #555; }
  .tools button.square { width: 26px; min-height: 24px; }
  .tools .icon { width: 14px; }

  @media print {
    :host { display: block; min-height: 0; }
    main.sheet, .papers { display: block; padding: 0; }
    .sheet-form, .tools { display: none; }
    .paper { container-type: normal; box-shadow: none; }
    .paper + .paper { break-before: page; }
    .page { --mm: 1mm; margin: 0; print-color-adjust: exact; }
    /* The limit serves when the print dialog is set to other paper. */
    .puzzles .page { max-height: 99vh; break-inside: avoid; }
  }
`;
