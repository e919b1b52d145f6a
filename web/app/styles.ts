import { css } from "lit";
import { base, tokens } from "../elements/kit/index.ts";
import { lessonStyles } from "./lessons/styles.ts";

const site = css`
  :host {
    display: flex; flex-direction: column; min-height: 100dvh; background: var(--page);
    color: var(--ink); font: 400 15px / 1.45 var(--gridproof-font, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif);
  }
  :host([dropping])::after {
    content: attr(dropping); position: fixed; inset: 12px; display: grid;
    place-items: center; border: 3px dashed var(--accent); border-radius: 16px;
    background: color-mix(in srgb, var(--panel) 88%, transparent); font-size: 22px;
    font-weight: 600; pointer-events: none;
  }
  a { color: var(--accent); }

  header {
    display: grid; grid-template-columns: 1fr auto 1fr; align-items: center; width: 100%;
    max-width: 1480px; margin: 0 auto; padding: 6px 16px;
  }
  header a {
    display: inline-flex; align-items: center; gap: 8px; min-height: 40px; padding: 0 10px;
    color: var(--muted); font-weight: 550; text-decoration: none;
  }
  header a:hover, header a[aria-current] { color: var(--ink); }
  header .brand { justify-self: start; padding: 0; color: var(--ink); font-size: 18px; font-weight: 700; }
  nav { display: flex; gap: 12px; }
  nav a { border-block: 3px solid transparent; }
  nav a[aria-current] { border-bottom-color: var(--accent); }
  @media (forced-colors: active) { nav a { border-color: Canvas; } }
  @media (width < 520px) { header .to-judge { display: none; } }
  @media (width < 900px) { header .to-judge span { display: none; } }
  .programs { flex-wrap: nowrap; gap: 2px; }
  .programs select { min-height: 30px; font-size: 13px; }
  .actions { justify-self: end; flex-wrap: nowrap; gap: 0; }
  .language { position: relative; display: flex; align-items: center; gap: 8px; color: var(--muted); }
  /* In the header the list lies unseen over its icon. A narrow header leaves it to the menu. */
  .actions > .language { justify-content: center; width: 40px; height: 40px; border-radius: 8px; }
  .actions > .language:hover { color: var(--ink); }
  .actions > .language:focus-within { outline: 2px solid var(--accent); }
  .actions > .language select { position: absolute; inset: 0; width: 100%; min-width: 0; opacity: 0; cursor: pointer; }
  #menu .language { padding: 6px 12px; }
  #menu .language select { flex: 1; }
  @media (width < 520px) { .actions > .language { display: none; } }
  @media (width >= 520px) { #menu .language { display: none; } }

  main { width: 100%; margin: 0 auto; }
  .solver { flex: 1; max-width: 1480px; }
  .solver > .board {
    --gridproof-board-height: max(200px, 100svh - 350px); --gridproof-radius: 0;
  }
  /* The end of the panel can be scrolled clear of the notices. */
  .solver::after { content: ""; display: block; height: var(--notices-height); }
  .solver > .problem { margin: 16px; }
  @media (width >= 700px) {
    .solver { padding: 0 16px 16px; }
    .solver > .board { --gridproof-radius: 14px; }
  }
  /* On an upright phone the verdict is at the foot of the screen, so notices go at its head. */
  @media (width < 520px) {
    .solver > .notices { inset: 0 0 auto; max-width: none; }
    .solver::after { display: none; }
  }
  /* A window on its side holds the whole solver, and only the panel scrolls. */
  @media (width >= 520px) and (aspect-ratio > 1.1) {
    .solver > .board { height: calc(100dvh - 68px); }
    .solver::after { display: none; }
    /* The panel ends where the notices begin, and the board stays still. */
    .solver > .board::part(panel) { margin-bottom: var(--notices-height); }
    .solver > .notices { right: max(16px, 50vw - 724px); bottom: 16px; width: clamp(304px, 32vw - 10px, 380px); }
    @media (pointer: fine) { .solver > .board { --gridproof-touch-action: none; } }
    @media (height < 500px) {
      header { height: 42px; padding-block: 0; }
      .solver { padding: 0; }
      .solver > .notices { right: 0; bottom: 0; width: clamp(300px, 48vw, 440px); }
      .solver > .board { --gridproof-radius: 0; height: calc(100dvh - 42px); }
    }
  }
  @media (width < 700px) {
    header { grid-template-columns: auto 1fr auto; padding: 2px 4px 2px 12px; }
    header span { display: none; }
    nav { justify-content: center; gap: 0; }
    header a { padding: 0 8px; }
  }
  /* The logo gives way to the tabs, whose names are longer in some languages. */
  @media (width < 360px) {
    header { grid-template-columns: 1fr auto; padding-left: 4px; }
    header a { padding: 0 6px; }
    header .brand { display: none; }
  }

  .recent [aria-current] { border-color: var(--accent); background: var(--wash); }
  .recent { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 6px; list-style: none; }
  .recent li { position: relative; }
  .recent li > :first-child {
    flex-direction: column; justify-content: start; gap: 0; width: 100%; height: 100%; padding: 6px 4px;
    font-size: 12.5px;
  }
  .recent small { color: var(--muted); font-size: 12px; font-weight: 400; }
  .recent .square {
    position: absolute; top: -4px; right: -4px; width: 26px; min-height: 26px; border-color: var(--line);
    border-radius: 50%; background: var(--panel); color: var(--muted);
  }
  .recent .icon { width: 14px; }
  .thumbnail { display: flex; align-items: center; justify-content: center; width: 100%; height: 76px; margin-bottom: 4px; }
  .thumbnail canvas { max-width: 100%; max-height: 100%; border-radius: 4px; }

  #menu, dialog, .notice {
    border: 1px solid var(--line); border-radius: 12px; background: var(--panel);
    color: var(--ink); box-shadow: 0 8px 30px rgb(0 0 0 / 0.22);
  }
  .backdrop { position: fixed; inset: 0; z-index: 2; }
  #menu {
    position: fixed; inset: 48px max(8px, 50vw - 724px) auto auto; z-index: 2; width: 250px;
    max-height: calc(100dvh - 56px); padding: 6px; overflow-y: auto;
  }
  #menu p { padding: 8px 13px 2px; color: var(--muted); font-size: 12px; font-weight: 600; }
  #menu [role="group"] > button { justify-content: start; gap: 10px; width: 100%; text-align: start; }
  :is(#menu, .format-row) .icon { color: var(--muted); }
  @media (width >= 700px) { #menu { display: grid; grid: auto auto / auto-flow 1fr; width: 490px; } }
  .format-row { display: flex; align-items: center; font-size: 14px; font-weight: 500; }
  .format-row span { display: block; flex: 1; }
  .settings { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 8px; }
  .settings select { width: 100%; min-width: 0; }
  .advice { color: var(--muted); font-size: 14px; }
  dialog { margin-top: min(40px, 3vh); width: 820px; max-width: calc(100vw - 16px); padding: 16px 20px 20px; }
  dialog.narrow { width: 460px; }
  dialog::backdrop { background: rgb(0 0 0 / 0.45); }
  .field textarea { color: var(--ink); }
  .figure svg { display: block; max-width: 100%; height: auto; margin: auto; border: 1px solid var(--line); border-radius: 8px; }
  dialog h2 { font-size: 20px; }
  dialog .stack > * { --gridproof-board-height: 300px; }

  .notices {
    position: fixed; right: max(0px, 50vw - 740px); bottom: 0; z-index: 1; display: grid;
    gap: 8px; max-width: min(100vw, 440px);
  }
  .notices:not(:empty) { padding: 8px; }
  .notice {
    display: grid; grid-template-columns: 1fr auto; place-items: center start; gap: 2px 8px;
    padding: 8px 6px 8px 16px; border-color: var(--edge);
  }
  .notice p { font-size: 14px; overflow-wrap: anywhere; }
  .notice > :last-child { grid-area: 1 / 2; }

  .lesson { padding: 24px 16px 48px; }
  @media print {
    :host { color-scheme: light; background: none; }
    header, .notices, .solver::after { display: none; }
  }
`;

export const appStyles = [tokens, base, site, lessonStyles];
