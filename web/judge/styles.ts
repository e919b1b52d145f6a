import { css } from "lit";
import { base } from "../elements/kit/base-styles.ts";
import { tokens } from "../elements/kit/tokens.ts";
import { panels } from "../elements/styles/panels.ts";
import { pasteRouteStyles } from "../elements/tools/test-set/route.ts";

const own = css`
  :host { display: block; container-type: inline-size; contain-intrinsic-inline-size: 300px; width: 100%; }
  :host([hidden]) { display: none; }
  .page-ink { position: absolute; transition: color 1ms; }
  .frame {
    position: relative; display: grid; grid-template: auto auto auto / minmax(0, 1fr); overflow: hidden;
    border: 1px solid var(--line); border-radius: var(--radius); background: var(--panel); color: var(--ink);
    font-family: var(--gridproof-font); font-size: calc(15 * var(--px)); font-style: normal; font-weight: 400;
    line-height: 1.45; text-align: left; direction: ltr; white-space: normal; letter-spacing: normal;
  }
  .side { display: contents; }
  .statement { grid-row: 1; padding: 0 16px; border: 0; border-bottom: 1px solid var(--line); }
  .statement > summary { min-height: calc(53 * var(--px)); font-size: calc(17 * var(--px)); font-weight: 650; }
  .statement code { padding: 1px 4px; border-radius: 4px; background: var(--wash); font-size: 0.9em; }
  .format { display: grid; grid-template-columns: auto 1fr; gap: 6px 14px; font-size: calc(14 * var(--px)); }
  .format dt { color: var(--muted); font-weight: 650; }

  .work { grid-row: 2; display: flex; flex-direction: column; min-width: 0; min-height: 0; }
  .bar { flex: none; padding: 8px 12px; border-bottom: 1px solid var(--line); }
  .bar .switch button { padding: 0 10px; }
  .bar .primary, .bar .stop { min-width: calc(88 * var(--px)); font-weight: 600; }
  .bar :is(.primary, .stop) .icon { width: calc(14 * var(--px)); fill: currentColor; }
  .editor { position: relative; flex: 1 1 auto; height: calc(320 * var(--px)); min-height: 0; background: var(--floor); }
  .editor > :is(.cm-editor, textarea) { position: absolute !important; inset: 0; }
  .editor > textarea { height: 100%; padding-left: 50px; border: 0; border-radius: 0; background: none; resize: none; white-space: pre; }
  .editor .cm-editor.cm-focused { outline: 2px solid var(--accent); outline-offset: -2px; }
  .editor .cm-editor .cm-scroller { font-family: var(--mono); font-size: calc(13.5 * var(--px)); line-height: 1.55; font-variant-ligatures: none; }
  .editor .cm-editor .cm-content { padding: 10px 0; caret-color: var(--ink); outline: 0; }
  .editor .cm-editor .cm-gutters { min-width: 38px; justify-content: end; border: 0; background: var(--floor); color: var(--muted); }
  .editor .cm-editor .cm-activeLineGutter { background: none; color: var(--ink); }
  .editor .cm-editor.cm-focused .cm-matchingBracket { background: color-mix(in srgb, var(--accent) 24%, transparent); }
  .editor .cm-editor .cm-line { padding-inline: 12px; }
  .editor .blamed { background: color-mix(in srgb, var(--no) 12%, transparent); box-shadow: inset 3px 0 var(--no); }
  .foot { flex: none; gap: 0 8px; min-height: calc(40 * var(--px)); padding: 2px 6px 2px 14px; border-top: 1px solid var(--line); }
  .foot p, .aside { color: var(--muted); font-size: calc(13 * var(--px)); }
  .foot p { flex: 1 1 140px; }
  .foot .told { color: var(--ink); }
  .other { padding: 16px; overflow-y: auto; }
  @media (pointer: coarse) {
    .editor .cm-editor .cm-scroller { font-size: 16px; }
    #keys { visibility: hidden; height: 0; }
  }

  .result { grid-row: 3; padding: 16px; border-top: 1px solid var(--line); scroll-margin-top: 60px; --board-font-size: calc(13.5 * var(--px)); }
  .invitation { display: none; }
  .result.empty { display: none; }
  .result .verdict { min-height: 0; gap: 6px; }
  .stale .emblem { background: var(--muted); }
  .changed { padding-left: 10px; border-left: 3px solid var(--third-mark); font-size: calc(14 * var(--px)); }
  .note > .icon { color: var(--third-mark); }
  .texts { display: grid; grid-template-columns: minmax(0, 2fr) repeat(2, minmax(0, 1fr)); gap: 8px; }
  .texts.sample { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .text { display: flex; flex-direction: column; min-width: 0; border: 1px solid var(--line); border-radius: 8px; }
  .text .title {
    display: flex; align-items: center; justify-content: space-between; height: calc(28 * var(--px)); padding-left: 10px;
    color: var(--muted); font-size: calc(12.5 * var(--px)); font-weight: 650; white-space: nowrap;
  }
  .text .title button { width: calc(28 * var(--px)); min-height: calc(28 * var(--px)); }
  .text .title .icon { width: calc(14 * var(--px)); }
  .text pre { flex: 1 1 auto; max-height: calc(170 * var(--px)); padding: 0 10px 8px; overflow: auto; font-size: calc(13.5 * var(--px)); line-height: 1.25; }
  .text pre i { color: var(--muted); }
  .text.right { --tone: var(--yes); }
  .text.wrong { --tone: var(--no); }
  .text:is(.right, .wrong) { border-color: color-mix(in srgb, var(--tone) 45%, var(--panel)); }
  .text:is(.right, .wrong) .title { color: var(--tone); }
  .text mark { background: none; color: var(--tone); font-weight: 700; text-decoration: underline; }
  .errors { position: relative; }
  .errors pre { max-height: calc(220 * var(--px)); font-size: calc(12.5 * var(--px)); line-height: 1.35; }
  .errors .title { height: calc(38 * var(--px)); }
  .errors > .chip { position: absolute; top: 5px; right: 6px; min-height: calc(28 * var(--px)); }
  .board { --gridproof-board-height: 210px; --gridproof-radius: 8px; --gridproof-font-size: var(--board-font-size); }

  @container (width < 460px) {
    .bar { padding-inline: 8px; }
    .bar .switch button { padding: 0 7px; font-size: calc(13 * var(--px)); }
    .bar .primary, .bar .stop { min-width: calc(68 * var(--px)); padding: 0 8px; }
    .format { grid-template-columns: 1fr; gap: 0; }
    .format dd + dt { margin-top: 8px; }
  }
  @container (width >= 780px) {
    .frame { grid-template: minmax(0, 1fr) / minmax(0, 11fr) minmax(0, 9fr); height: var(--gridproof-judge-height, calc(640 * var(--px))); }
    .work { grid-area: 1 / 1; border-right: 1px solid var(--line); }
    .side { grid-area: 1 / 2; display: block; overflow-y: auto; }
    .statement, .result { padding-inline: 20px; }
    .result { border: 0; }
    .invitation { display: grid; justify-items: center; gap: 10px; max-width: 46ch; margin: 0 auto; padding: 40px 20px; color: var(--muted); text-align: center; }
    .invitation .icon { width: 34px; height: 34px; stroke-width: 1.5; }
  }
  @media print { .bar, .foot { display: none; } }
`;

export const judgeStyles = [tokens, base, panels, pasteRouteStyles, own];
