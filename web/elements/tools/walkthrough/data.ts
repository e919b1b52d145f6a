// The algorithm's own data: a stack or a queue as chips, a forest as trees, a tally as bars.

import { html, nothing, svg } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Item, Structure } from "#wasm";
import { say, t } from "../../../words/index.ts";
import type { Markup } from "../../kit/parts.ts";
import type { Pointing } from "./pointing.ts";
import { layOut } from "./tree.ts";

/** The core's `Role::series`, which colours the regions on the board. */
const SERIES = ["piece", "mark", "second-piece", "second-mark", "third-mark", "fourth-mark"];
/** How many nodes stand side by side before a tree is squeezed. */
const [ROOM, SIDEWAYS_ROOM] = [8, 5];
const MOST_LEVELS_DOWN = 5;
const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/** All that an item shows by its place and its colour, for those who cannot see it. */
function spoken({ label, note, state, count, parent }: Item, items: Item[]): string {
  const above = items[parent ?? -1]?.label;
  const details = [
    count !== undefined && t("walkthrough-count", { count }),
    above && t("walkthrough-item-under", { above }),
    note && say(note),
    state === "current" && t("walkthrough-item-current"),
    state === "fault" && t("walkthrough-item-marked"),
    state === "elided" && t("walkthrough-item-elided"),
  ];
  return details.reduce<string>(
    (first, next) => (next ? t("join-comma", { first, next }) : first),
    say(label),
  );
}

function smallBoard({ squares }: Item, [rows, cols]: [number, number], pointing: Pointing): Markup {
  const across = Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}h${cols}`);
  const down = Array.from({ length: cols - 1 }, (_, col) => `M${col + 1} 0v${rows}`);
  const balls = squares.map(
    ([row, col]) =>
      svg`<circle cx=${col + 0.5} cy=${row + 0.5} r="0.45" class=${pointing.isLit([[row, col]]) ? "lit" : nothing} />`,
  );
  return html`<svg viewBox="0 0 ${cols} ${rows}"><path d=${[...across, ...down].join("")} />${balls}</svg>`;
}

function option(
  { items }: Structure,
  item: Item,
  pointing: Pointing,
  style: Record<string, number | undefined> = {},
): Markup {
  const { label, note, state, squares, colour, count, chequer, board } = item;
  const tone = colour === undefined ? "" : ` coloured tone-${SERIES[colour % SERIES.length]}`;
  const lit = !board && pointing.isLit(squares) ? " lit" : "";
  const [light, leave] = [() => pointing.light(squares), () => pointing.light()];
  const isFirstStop = item === (items.find((each) => each.state === "current") ?? items[0]);
  return html`<li role="option" class="item is-${state}${tone}${lit}" style=${styleMap(style)}
    tabindex=${isFirstStop ? 0 : -1} aria-label=${spoken(item, items)} aria-selected=${state === "current"}
    @pointerenter=${light} @pointerleave=${leave} @focus=${light} @blur=${leave}>
    <b>${say(label)}</b>${board && smallBoard(item, board, pointing)}
    ${count === undefined ? nothing : html`<i class=${chequer ?? nothing}></i><span>${t("walkthrough-count", { count })}</span>`}
    ${note ? html`<small>${say(note)}</small>` : nothing}</li>`;
}

function rove(event: KeyboardEvent): void {
  const move = MOVES[event.key];
  if (move === undefined) return;
  const options = [...(event.currentTarget as HTMLElement).querySelectorAll("li")];
  const next = options.indexOf(event.target as HTMLLIElement) + move;
  options[Math.max(0, Math.min(next, options.length - 1))]?.focus();
  event.preventDefault();
}

function list({ title }: Structure, options: Markup[]): Markup {
  if (options.length === 0) return html`<p class="empty">${t("walkthrough-empty")}</p>`;
  return html`<ul role="listbox" aria-label=${say(title)} @keydown=${rove}>${options}</ul>`;
}

function forest(structure: Structure, pointing: Pointing, isSideways: boolean): Markup {
  const { items } = structure;
  const parents = items.map(({ parent }) => parent);
  const { columns, rows, places } = layOut(parents, isSideways ? SIDEWAYS_ROOM : ROOM);
  const turned = (column: number, row: number): number[] =>
    isSideways ? [row, column] : [column, row];
  const point = (column: number, row: number): number[] => turned(column + 0.5, row + 0.5);
  const edges = items.map(({ parent, state }, index) => {
    const [from, to] = [places[parent ?? -1], places[index]];
    if (!from || !to) return nothing;
    // Edges bend only in the gap between two rows, and so never pass under another node.
    const [leaves, middle, enters] = [from.row + 0.36, from.row + 0.5, to.row - 0.36];
    const bend = [point(from.column, middle), point(to.column, middle), point(to.column, enters)];
    return svg`<path class="is-${state}"
      d="M${`${point(from.column, from.row)}L${point(from.column, leaves)}C${bend}L${point(to.column, to.row)}`}" />`;
  });
  const options = items.map((item, index) => {
    const { column = 0, row = 0 } = places[index] ?? {};
    const [x, y] = point(column, row);
    return option(structure, item, pointing, { "--x": x, "--y": y });
  });
  const [wide, high] = turned(columns, rows);
  const letters = Math.max(...items.map(({ label }) => say(label).length));
  return html`<div class="canopy" style=${styleMap({ "--wide": wide, "--high": high, "--letters": letters })}>
    <svg viewBox="0 0 ${wide} ${high}" preserveAspectRatio="none" aria-hidden="true">${edges}</svg>
    ${list(structure, options)}</div>`;
}

function flat(structure: Structure, pointing: Pointing): Markup {
  const { items } = structure;
  const most = Math.max(1, ...items.map(({ count = 0 }) => count));
  const options = items.map((item) =>
    option(structure, item, pointing, { "--share": item.count && item.count / most }),
  );
  return list(structure, options);
}

/** Whether a tree that starts as `data` will grow too deep for its box, unless it lies on its side. */
export function growsDeep([tree]: Structure[]): boolean {
  const [root] = tree?.items ?? [];
  return root?.board !== undefined && root.squares.length > MOST_LEVELS_DOWN;
}

export function dataView(data: Structure[], pointing: Pointing, isSideways: boolean): Markup {
  const structures = data.map((structure) => {
    const { title, rest, arrangement, items } = structure;
    const isStack = arrangement === "stack";
    const isTree = arrangement === "forest" && items.length > 0;
    const classes = {
      [`as-${arrangement}`]: true,
      "of-boards": items.some(({ board }) => board),
      sideways: isSideways,
    };
    return html`<div class="structure">
      <p class="place"><span>${isStack ? t("walkthrough-stack", { title }) : say(title)}</span><span>${rest && say(rest)}</span></p>
      <div class="items ${classMap(classes)}">${isTree ? forest(structure, pointing, isSideways) : flat(structure, pointing)}</div></div>`;
  });
  return html`${structures}`;
}

/** Scrolls each structure's own box, and never the page, to what the step is about. */
export function revealCurrent(data: Element | undefined): void {
  for (const box of data?.querySelectorAll(".items") ?? []) {
    const item = [...box.querySelectorAll("li.is-current, li.is-won, li.is-fault")].at(-1);
    if (!item) continue;
    const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
    box.scrollBy(
      Math.max(0, inner.right - outer.right + 8) + Math.min(0, inner.left - outer.left - 8),
      Math.max(0, inner.bottom - outer.bottom + 8) + Math.min(0, inner.top - outer.top - 8),
    );
  }
}
