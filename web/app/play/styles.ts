import { css } from "lit";

export const styles = css`
  .winnable::part(claim), .winnable::part(other-game) { display: none; }
  .levels { display: grid; grid-template-columns: auto repeat(5, minmax(36px, 1fr)); align-items: center; gap: 4px; }
  .levels span { padding-right: 6px; color: var(--muted); font-size: 13px; line-height: 1.15; }
  .week { display: flex; flex-wrap: wrap; gap: 4px; }
  :is(.levels, .week) button { gap: 1px; min-height: 32px; padding: 0; }
  .week button { position: relative; flex: 1 1 auto; font-size: 12.5px; }
  .week .icon { position: absolute; top: -5px; right: -2px; height: 13px; border-radius: 50%; background: var(--panel); }
  .week button:last-child { flex-grow: 3; font-size: 14px; font-weight: 600; }
  .week [aria-busy="true"] { opacity: 0.5; }
  :is(.levels, .week) [aria-current] { border-color: var(--accent); background: var(--wash); }
  .solved { color: var(--yes); }
  .solved .icon { width: 13px; stroke-width: 3; }
  .level, .level .solved { display: inline-flex; align-items: center; gap: 3px; }
  .level { gap: 8px; font-weight: 600; }
  .tip { margin: 2px 0 6px; color: var(--ink); font-size: 14px; font-weight: 400; line-height: 1.3; }

  .won { display: contents; }
  .won > p { flex: 0 0 100%; }
  .progress { display: flex; align-items: center; gap: 8px; font-size: 14px; font-weight: 600; }
  .pips { display: flex; gap: 4px; }
  .pips i { width: 12px; height: 12px; border: 2px solid var(--edge); border-radius: 50%; }
  .pips .lit { border-color: var(--yes); background: var(--yes); forced-color-adjust: none; }
  .flame { display: flex; color: var(--mark); }
  .pips .new, .flame { animation: light-up 700ms 300ms backwards; }
  @keyframes light-up { 0% { scale: 0; } 60% { scale: 1.6; } }
`;
