import { css } from "lit";

export const styles = css`
  .why-not { display: grid; gap: 10px; }
  .why-not.alone { gap: 6px; padding-top: 8px; border-top: 1px solid var(--line); }
  .why-not-heading { display: flex; align-items: center; margin: -4px -8px -6px 0; }
  .why-not-heading > span { flex: 1; }
  .why-not-reason strong { font-weight: 600; }
  .why-not ul { margin: 0; padding: 0; list-style: none; }
  .why-not li > button { height: auto; text-align: left; }
  .why-not li b { font-weight: 600; white-space: nowrap; }
  .why-not li b + span { display: block; color: var(--muted); font-size: calc(12 * var(--px)); font-weight: 400; line-height: 1.25; }
  .trials { display: grid; gap: 6px; grid-template-columns: repeat(auto-fill, minmax(calc(104 * var(--px)), 1fr)); }
  .trials.wide { grid-template-columns: 1fr; }
  .trials button { display: block; width: 100%; padding: 4px 8px; }
  .cases, .proof ul { display: grid; gap: 4px; grid-template-columns: repeat(auto-fill, minmax(calc(84 * var(--px)), 1fr)); }
  .why-not canvas { display: block; max-width: 100%; max-height: calc(104 * var(--px)); border-radius: 4px; }
  .proof button { display: flex; gap: 4px 10px; padding: 3px; border-color: transparent; background: none; font-size: calc(13 * var(--px)); }
  .proof button[aria-current] { border-color: var(--accent); background: var(--wash); }
  .proof .leaf > button { flex-direction: column; align-items: start; width: 100%; }
  .proof .fork { grid-column: 1 / -1; }
  .proof .fork > button { justify-content: start; width: 100%; white-space: normal; }
  .why-not .proof ul { margin-left: 6px; padding: 4px 0 2px 6px; border-left: 2px solid var(--edge); border-bottom-left-radius: 6px; }
  @media print { .trials, .why-not-heading { display: none; } }
`;
