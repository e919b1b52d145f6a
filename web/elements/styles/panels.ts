// The verdict, the timeline and the other panels.

import { css } from "lit";

export const panels = css`
  .verdict { display: grid; gap: 8px; align-content: start; }
  /* Room for two lines of reason, so that the buttons below stay where they are. */
  .verdict { min-height: calc(88 * var(--px)); }
  .low .verdict { min-height: 0; }
  .reason { padding-bottom: 4px; }
  /* A game's buttons lie above its sentence, whose length then cannot move them. After a win the
     two change places, so that no new button is under the finger that made the last move. */
  .game { display: grid; grid-template: auto minmax(calc(36 * var(--px)), auto) minmax(calc(44 * var(--px)), auto) / 1fr auto; gap: 8px; }
  .game > .standing { display: contents; }
  .game .headline { grid-area: 1 / 1; flex-wrap: nowrap; }
  .game .aside { grid-area: 1 / 2; margin: -2px -8px -2px 0; }
  .game .aside button { padding: 0 8px; color: var(--accent); }
  .game .actions, .game.is-won .news { grid-area: 2 / 1 / auto / span 2; }
  .game .news, .game.is-won .actions { grid-area: 3 / 1 / auto / span 2; align-self: start; }
  .game.is-over { grid-template-rows: auto; }
  .game.is-over .news { grid-row: 2; }
  .game.is-over .headline strong { color: var(--muted); font-size: calc(15 * var(--px)); }
  .actions { display: flex; flex-wrap: wrap; gap: 8px; }
  .game:not(.is-won) .actions > button { flex: 1 1 0; max-width: calc(200 * var(--px)); padding: 0 4px; white-space: nowrap; }
  .headline { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; min-height: calc(32 * var(--px)); }
  .headline strong { font-size: calc(20 * var(--px)); font-weight: 650; letter-spacing: -0.01em; }
  .yes { --tone: var(--yes); }
  .no { --tone: var(--no); }
  .found { --tone: var(--accent); }
  .unknown, .pending { --tone: var(--muted); }
  .pending { color: var(--muted); }
  .emblem {
    display: grid; place-items: center; width: calc(30 * var(--px)); height: calc(30 * var(--px)); border-radius: 50%;
    background: var(--tone); color: var(--panel);
  }
  .emblem .icon { stroke-width: 2.75; }
  .judge { margin-left: auto; color: var(--muted); font-size: calc(12 * var(--px)); }
  .judge code { padding: 2px 6px; border-radius: 5px; background: var(--wash); color: var(--ink); }
  .mention {
    border-radius: 3px; font-weight: 600; text-decoration-line: underline;
    text-decoration-thickness: 3px; text-decoration-color: var(--tone); text-underline-offset: 4px; text-decoration-skip-ink: none;
    cursor: default;
  }
  .mention.tone-light-square, .mention.tone-dark-square {
    padding-left: 18px; text-decoration-line: none; background-repeat: no-repeat;
    background-image: linear-gradient(var(--tone) 0 0), linear-gradient(var(--edge) 0 0);
    background-position: 1px center, 0 center; background-size: 11px 11px, 13px 13px;
  }
  .mention.lit { background-color: color-mix(in srgb, var(--tone) 24%, transparent); }
  .place { color: var(--muted); font-size: calc(13 * var(--px)); font-weight: 500; }
  .place.unread { color: var(--no); }
  .figures { display: flex; flex-wrap: wrap; gap: 8px 28px; }
  .figures dt { color: var(--muted); font-size: calc(12 * var(--px)); }
  .figures dd { font-size: calc(17 * var(--px)); font-weight: 600; font-variant-numeric: tabular-nums; }

  .progress { display: flex; align-items: center; gap: 12px; }
  .progress label { display: grid; flex: 1; color: var(--muted); font-size: calc(13 * var(--px)); }
  .progress progress { width: 100%; }

  .timeline { display: flex; align-items: center; gap: 2px; }
  .timeline .square.primary { margin-right: 4px; border-radius: 50%; }
  .timeline .square.primary .icon { width: 15px; fill: currentColor; }
  .next { flex: 0 0 46%; justify-content: space-between; min-height: calc(52 * var(--px)); margin-left: 8px; padding: 0 10px 0 16px; font-size: calc(17 * var(--px)); line-height: 1.15; text-align: left; }
  .next small { display: block; font-size: calc(13 * var(--px)); font-weight: 400; }
  .timeline input { flex: 1; min-width: 0; height: 32px; margin: 0; }
  /* The last row is cut in half, to show that the list scrolls. */
  .moves, .answers {
    display: grid; gap: 2px; max-height: calc(180 * var(--px)); margin: -4px; padding: 4px; overflow-y: auto;
    grid-template-columns: repeat(auto-fill, minmax(calc(98 * var(--px)), 1fr)); list-style: none;
  }
  :is(.moves, .answers) button {
    justify-content: start; width: 100%; min-height: calc(30 * var(--px)); padding: 0 6px;
    border-color: transparent; background: none; white-space: nowrap;
  }
  :is(.moves, .answers) span {
    min-width: 16px; color: var(--muted); font-size: calc(12 * var(--px)); text-align: right;
  }
  :is(.moves, .answers) [aria-current] { border-color: var(--accent); background: var(--wash); }

  .hint { padding-left: 12px; border-left: 3px solid var(--second-mark); }
`;
