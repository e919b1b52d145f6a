import { css } from "lit";

const narration = css`
  .frame:has(.walkthrough) { --side-share: 42cqw; --widest-side: 540; }
  /* With nothing to put beside the board, it takes the whole width. */
  .beside:has(.narration.alone) { --side: 0px; }
  .beside:has(.narration.alone) > .stage { border: 0; }
  /* Figures that stand side by side keep one size, however long their sentences are. */
  .frame:not(.low):has(.narration.alone) .board { flex-grow: 0; }
  .frame:has(.narration.alone) :is(.panel, .panel > .stack) { min-height: 0; padding-block: 0; }
  .beside:has(.narration.alone) > .panel { padding: 0; }
  .low .narration { padding: 0 0 8px; }
  .narration { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; padding: 0 8px 4px; container-type: inline-size; }
  .narration .timeline { flex-wrap: wrap; }
  .narration .timeline input { width: 0; margin-left: 4px; }
  .narration .place { font-variant-numeric: tabular-nums; }
  .extras { display: flex; align-items: center; gap: 6px; width: 100%; }
  .extras .place { flex: 1; line-height: 1.1; }
  .extras :is(select, button) { min-height: calc(30 * var(--px)); border-color: var(--line); }
  .extras select { field-sizing: content; padding: 0 2px 0 6px; }
  .key { flex: none; padding: 0 9px; }
  .key .icon { color: var(--mark); }
  .key[aria-current] .icon { fill: currentColor; }
  .told { --tone: var(--edge); font-size: calc(16 * var(--px)); }
  .told[aria-busy="true"] { color: var(--muted); }
  .told .mention { text-decoration-thickness: 1.5px; text-decoration-style: dotted; }
  .told .mention.lit { --tone: var(--accent); }
  /* Room for the longest sentences, so that the board and the buttons stay still. */
  .timeline + .told { min-height: 2.9em; }
  @container (width < 560px) {
    .told { font-size: calc(15 * var(--px)); }
    .timeline + .told { min-height: 4.35em; }
  }
`;

const code = css`
  .algorithm { font-weight: 650; }
  .walkthrough > .heading { display: flex; align-items: center; gap: 4px; }
  .walkthrough > .heading > :first-child, .walkthrough .switch > * { flex: 1; }
  .code {
    padding: 6px 0; border-radius: 8px; background: var(--wash); list-style: none; counter-reset: line;
    font: calc(12.5 * var(--px)) / 1.6 var(--mono);
  }
  .code li { display: flex; padding-right: 6px; border-left: 3px solid transparent; counter-increment: line; }
  .code li::before { content: counter(line); flex: none; width: 2.6ch; margin-right: 1.2ch; color: var(--muted); text-align: right; }
  .code span { padding-left: calc((var(--indent) + 2) * 1ch); text-indent: -2ch; }
  .code [aria-current] { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 18%, var(--panel)); }
  .code [aria-current]::before { color: var(--ink); }
  @container (width < 420px) { .code { font-size: calc(11.5 * var(--px)); } }
  @media (forced-colors: active) { .code li:not([aria-current]) { border-color: Canvas; } }
`;

const data = css`
  .data { display: grid; gap: 4px; align-content: start; padding: 8px 10px 2px; border: 1px solid var(--line); border-radius: 8px; }
  /* While the steps can change, the box keeps one size, so that the pseudocode stays still. */
  @media screen {
    .data.steady { min-height: calc(136 * var(--px)); }
    .steady .as-forest { height: var(--height); container-type: size; }
  }
  .structure { min-width: 0; }
  .structure .place { display: flex; justify-content: space-between; gap: 12px; }
  .items { margin: 0 -4px; padding: 6px 4px; font-size: calc(12.5 * var(--px)); }
  .items ul { display: flex; flex-wrap: wrap; gap: 4px; list-style: none; }
  .empty { color: var(--muted); font-style: italic; }
  .is-plain, .is-lost, .is-elided { --state: var(--edge); }
  .is-active { --state: var(--piece); }
  .is-current, .is-fault { --state: var(--mark); }
  .is-repeat { --state: var(--second-mark); }
  .is-won { --state: var(--yes); }
  .item {
    padding: 0.15em 0.5em; border: 1px solid var(--state); border-radius: 6px; white-space: nowrap; cursor: default;
    background: color-mix(in srgb, var(--state) 12%, var(--panel)); font-variant-numeric: tabular-nums;
  }
  .item b { font-weight: 550; }
  .item small { font-size: 0.9em; }
  .item.coloured { border-color: var(--tone); background: color-mix(in srgb, var(--tone) 26%, var(--panel)); }
  .item:is(.is-current, .is-fault), .item.coloured.is-active { box-shadow: 0 0 0 1.5px var(--state); border-color: var(--state); }
  .item.is-repeat { border-style: dashed; }
  .item.is-elided { border-style: dotted; background: var(--panel); color: var(--muted); }
  .item.lit { outline: 2px solid var(--ink); outline-offset: 1px; }

  .as-tally { font-size: calc(14 * var(--px)); }
  .as-tally .item {
    display: grid; grid-template-columns: 3em 1fr auto; align-items: center; gap: 8px; width: 100%; padding: 6px 10px;
    background: none;
  }
  .as-tally .item.is-plain { border-color: transparent; }
  .as-tally span { min-width: 2ch; font-weight: 600; text-align: right; }
  .as-tally i { width: calc(var(--share) * 100%); height: 1.2em; border-radius: 3px; background: var(--wash); outline: 1px solid var(--edge); }
  .as-tally .dark { background: var(--dark-square); }
  .as-tally .light { background: var(--light-square); }

  /* A forest shrinks to fit its box while it can still be read, and scrolls after that. */
  .as-forest { --down: 3.8; --height: calc(200 * var(--px)); overflow: auto; container-type: inline-size; }
  .as-forest:not(.of-boards) > .canopy { --across: calc(0.7 * var(--letters) + 1.6); }
  .as-forest.of-boards { --across: 5.4; --down: 7.2; --height: clamp(260px, 42svh, 380 * var(--px)); }
  .as-forest.of-boards.sideways { --across: 6.4; --down: 6.5; }
  .canopy {
    position: relative; margin: 0 auto;
    width: calc(var(--wide) * var(--across) * 1em); height: calc(var(--high) * var(--down) * 1em);
    font-size: clamp(
      9.5 * var(--px),
      min(99cqw / var(--wide) / var(--across), 99cqh / var(--high) / var(--down)),
      13 * var(--px)
    );
  }
  .canopy > svg { position: absolute; width: 100%; height: 100%; }
  .canopy > svg path { fill: none; stroke: var(--state); stroke-width: 2; vector-effect: non-scaling-stroke; }
  .canopy > svg :is(.is-plain, .is-lost, .is-elided, .is-repeat) { stroke-width: 1; }
  .canopy .item {
    position: absolute; top: calc(var(--y) * var(--down) * 1em); left: calc(var(--x) * var(--across) * 1em);
    padding-inline: 0.35em; translate: -50% -50%; text-align: center;
  }
  .of-boards .item {
    display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); width: 4.9em; height: 5.5em;
    padding: 0.1em 0.25em 0.45em; line-height: 1.25;
  }
  .of-boards .item.is-elided { height: auto; padding: 0; }
  .of-boards .item b { justify-self: center; font-size: 0.92em; font-weight: 500; }
  .of-boards .item svg { width: 100%; height: 100%; }
  .of-boards .item path { fill: none; stroke: var(--ink); stroke-opacity: 0.12; stroke-width: 1; vector-effect: non-scaling-stroke; }
  .of-boards circle { fill: var(--piece); }
  .of-boards .is-lost circle { fill: var(--muted); }
  .of-boards .item circle.lit { fill: var(--mark); stroke: var(--ink); stroke-width: 0.2; }
  .of-boards .item small {
    position: absolute; bottom: -0.65em; left: 50%; translate: -50%; padding: 0 0.25em; border-radius: 4px;
    background: var(--panel); line-height: 1.2;
  }
`;

export const styles = css`${narration}${code}${data}`;
