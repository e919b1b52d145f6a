// A win.

import { css, unsafeCSS } from "lit";

const COLOURS = ["piece", "mark", "second-piece", "second-mark", "third-mark", "fourth-mark"];

export const CONFETTI_PIECES = 48;

const pieces = Array.from({ length: CONFETTI_PIECES }, (_, piece) => {
  const flight = `--turn:${piece * 137}deg;--reach:${-50 - ((piece * 47) % 170)}px`;
  return `.confetti i:nth-child(${piece + 1}){${flight};background:var(--${COLOURS[piece % COLOURS.length]})}`;
});

export const confetti = css`
  .won .emblem { animation: pop 500ms ease-out; }
  .confetti { position: absolute; inset: 0; overflow: hidden; pointer-events: none; }
  .confetti i {
    position: absolute; top: 50%; left: 50%; width: 9px; height: 16px; border-radius: 3px;
    opacity: 0; animation: burst 1900ms cubic-bezier(0.1, 0.7, 0.3, 1), fall 1900ms ease-in;
  }
  ${unsafeCSS(pieces.join(""))}
  @keyframes pop { 0% { scale: 0.3; } 60% { scale: 1.25; } }
  @keyframes fall { 100% { translate: 0 140px; } }
  @keyframes burst {
    0% { transform: rotate(var(--turn)); }
    0%, 70% { opacity: 1; }
    100% { transform: rotate(var(--turn)) translateY(var(--reach)) rotate(600deg); }
  }
`;
