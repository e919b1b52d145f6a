import { css } from "lit";

export const styles = css`
  .stage > .import { display: flex; flex: 1 1 auto; flex-direction: column; gap: 8px; min-height: 0; container-type: inline-size; }
  /* The verdict on the previous board would be mistaken for one on this text. */
  .frame:has(.import) > .panel > .stack > :not(.problem) { display: none; }
  .frame:has(.import) .import-offer, .frame.stacked:has(.import) > .question { display: none; }
  .fitted.stacked:has(.import) > .panel { min-height: 0; }
  .import > header { display: flex; align-items: center; justify-content: space-between; gap: 8px; padding-left: 8px; }
  .import > header strong { font-size: calc(16 * var(--px)); font-weight: 650; }
  .import-body { display: flex; flex: 1 1 auto; flex-direction: column; gap: 10px; min-height: 0; padding: 3px 8px; overflow-y: auto; }
  .import-body > * { flex: none; }

  .import-body > .import-sheet {
    flex: 0 1 auto; min-height: calc(130 * var(--px)); max-height: 60svh; overflow: auto;
    border: 1px solid var(--line); border-radius: 8px;
  }
  .import table { border-spacing: 0; font: calc(13 * var(--px)) / 1 var(--mono); cursor: cell; user-select: none; -webkit-user-select: none; }
  .import :is(td, th) {
    min-width: calc(26 * var(--px)); max-width: calc(120 * var(--px)); height: calc(26 * var(--px)); padding: 0 4px; overflow: hidden;
    border: solid var(--line); border-width: 0 1px 1px 0; color: var(--muted); text-align: center; text-overflow: ellipsis; white-space: nowrap;
  }
  .import :is(th, .origin) {
    position: sticky; top: 0; left: 0; background: color-mix(in srgb, var(--ink) 5%, var(--panel));
    font: 400 calc(11 * var(--px)) var(--font); cursor: pointer;
  }
  .import tr:first-child > * { z-index: 1; }
  .import tr:first-child > .origin { z-index: 2; }
  .import th:not(.picked) { text-decoration: line-through; }
  .import th.picked { background: color-mix(in srgb, var(--accent) 18%, var(--panel)); color: var(--ink); font-weight: 650; }
  .import td:not(.picked, .origin) { background: repeating-linear-gradient(135deg, transparent 0 4px, var(--wash) 4px 6px); }
  .import td.picked { color: var(--ink); }
  .import td.corner { outline: 2px solid var(--accent); outline-offset: -2px; }
  .import :is(td.picked, code).meaning0 { background: color-mix(in srgb, var(--ink) 78%, var(--panel)); color: var(--panel); }
  .import :is(td.picked, code).meaning2 { background: color-mix(in srgb, var(--yes) 30%, var(--panel)); }
  .import :is(td.picked, code).meaning3 { background: color-mix(in srgb, var(--accent) 30%, var(--panel)); }
  .import :is(td.picked, code).meaning-1 { background: color-mix(in srgb, var(--no) 18%, var(--panel)); text-decoration: underline wavy var(--no); }
  .import-hint { margin-top: -4px; font-weight: 400; }

  .import-picks { display: grid; grid-template-columns: minmax(0, 1.5fr) repeat(2, minmax(0, 1fr)); gap: 8px; max-width: calc(480 * var(--px)); }
  .import-picks :is(input, select) { width: 100%; min-width: 0; }
  .import-picks input {
    min-height: calc(36 * var(--px)); padding: 0 8px; border: 1px solid var(--edge); border-radius: 8px;
    background: var(--panel); color: var(--ink);
  }
  .import-symbol { display: flex; }
  .import-symbol code {
    min-width: calc(36 * var(--px)); max-width: calc(110 * var(--px)); padding: 0 8px; overflow: hidden; border: 1px solid var(--edge); border-right: 0;
    border-radius: 8px 0 0 8px; font-size: calc(13 * var(--px)); line-height: calc(34 * var(--px)); text-align: center; text-overflow: ellipsis; white-space: nowrap;
  }
  .import-symbol select { border-radius: 0 8px 8px 0; }
  .import-symbol select[aria-invalid] { border-color: var(--no); }
  .import-detect { display: flex; align-items: center; gap: 8px; min-height: calc(28 * var(--px)); font-size: calc(13.5 * var(--px)); }
  .import-option { font-weight: 400; overflow-wrap: anywhere; }
  .import-option code { color: var(--ink); user-select: all; }

  .import > footer {
    --thumbnail: calc(72 * var(--px));
    position: sticky; bottom: 0; z-index: 3; display: flex; flex: none; align-items: center; gap: 12px;
    min-height: calc(var(--thumbnail) + 18px); padding: 8px; border-top: 1px solid var(--line); background: var(--panel);
  }
  .import > footer button { flex: none; }
  .import-thumbnail { flex: none; width: calc(var(--thumbnail) * 1.25); height: var(--thumbnail); }
  .import > footer .import-thumbnail:not(:has(canvas)):has(+ * .import-refusal) { display: none; }
  .import-thumbnail canvas { width: 100%; height: 100%; object-fit: contain; }
  .import-words { flex: 1; min-width: 0; }
  .import-words strong { font-size: calc(17 * var(--px)); font-weight: 650; line-height: 1.2; }
  .import-refusal { color: var(--no); font-size: calc(13.5 * var(--px)); overflow-wrap: anywhere; }

  .import-rivals { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; min-height: 0; padding: 0 8px; overflow-y: auto; }
  .import-rival { display: flex; flex-direction: column; gap: 8px; padding: 10px; border: 1px solid var(--line); border-radius: 10px; text-align: center; }
  .import-rival .import-thumbnail { width: 100%; height: min(36cqw, 34svh); }
  .import-rival .import-words { min-height: calc(44 * var(--px)); }
  .import-rival button { padding-block: 6px; }
  .import-instead { justify-content: center; padding-bottom: 8px; }

  @media (height >= 640px) {
    @container (width >= 560px) { .import > footer { --thumbnail: calc(150 * var(--px)); } }
  }
  @media (height < 420px) {
    .import > footer { --thumbnail: calc(48 * var(--px)); padding-block: 4px; }
  }
`;
