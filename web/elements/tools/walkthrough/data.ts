// The algorithm's own data: a stack or a queue as chips, a forest as trees, a tally as bars.

import { html, nothing, svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Item, Structure } from "#wasm";
import { grouped } from "../../../puzzles/words.ts";
import type { Markup } from "../../kit/parts.ts";
import type { Pointing } from "./pointing.ts";
import { layOut } from "./tree.ts";

/** The core's `Role::series`, which colours the regions on the board. */
const SERIES = ["piece", "mark", "second-piece", "second-mark", "third-mark", "fourth-mark"];
const TREE_COLUMNS = 8;
const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/** What an item's look says, for those who cannot see it. */
function spoken({ label, note, state, count, parent }: Item, items: Item[]): string {
  const above = parent === undefined ? "" : `under ${items[parent]?.label}`;
  const part = { current: "current", fault: "marked", elided: "not shown" }[state as string];
  return [label, count?.toString(), above, note, part].filter(Boolean).join(", ");
}

function smallBoard({ squares }: Item, [rows, cols]: [number, number], pointing: Pointing): Markup {
  const across = Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}h${cols}`);
  const down = Array.from({ length: cols - 1 }, (_, col) => `M${col + 1} 0v${rows}`);
  const balls = squares.map(
    ([row, col]) =>
      svg`<circle cx=${col + 0.5} cy=${row + 0.5} r="0.42" class=${pointing.isLit([[row, col]]) ? "lit" : nothing} />`,
  );
  return html`<svg viewBox="0 0 ${cols} ${rows}"><path d=${[...across, ...down].join("")} />${balls}</svg>`;
}

function option(
  { items }: Structure,
  item: Item,
  pointing: Pointing,
  style: Record<string, number | undefined> = {},
): Markup {
  const { label, note, state, squares, colour, count, board } = item;
  const tone = colour === undefined ? "" : ` coloured tone-${SERIES[colour % SERIES.length]}`;
  const lit = !board && pointing.isLit(squares) ? " lit" : "";
  const [light, leave] = [() => pointing.light(squares), () => pointing.light()];
  const isFirstStop = item === (items.find((each) => each.state === "current") ?? items[0]);
  return html`<li role="option" class="item is-${state}${tone}${lit}" style=${styleMap(style)}
    tabindex=${isFirstStop ? 0 : -1} aria-label=${spoken(item, items)} aria-selected=${state === "current"}
    @pointerenter=${light} @pointerleave=${leave} @focus=${light} @blur=${leave}>
    <b>${label}</b>${board && smallBoard(item, board, pointing)}
    ${count === undefined ? nothing : html`<i class=${label}></i><span>${grouped(count)}</span>`}
    ${note ? html`<small>${note}</small>` : nothing}</li>`;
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
  if (options.length === 0) return html`<p class="empty">Empty</p>`;
  return html`<ul role="listbox" aria-label=${title} @keydown=${rove}>${options}</ul>`;
}

function forest(structure: Structure, pointing: Pointing): Markup {
  const { items } = structure;
  const parents = items.map(({ parent }) => parent);
  const { columns, rows, places } = layOut(parents, TREE_COLUMNS);
  const edges = items.map(({ parent, state }, index) => {
    const [from, to] = [places[parent ?? -1], places[index]];
    if (!from || !to) return nothing;
    // A node fills the top of its row, and edges cross the gap that is left.
    const [x1, x2, y1, y2] = [from.column + 0.5, to.column + 0.5, to.row - 0.26, to.row];
    const middle = (y1 + y2) / 2;
    return svg`<path class="is-${state}" d="M${x1} ${y1 - 0.2}V${y1}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2}" />`;
  });
  const options = items.map((item, index) => {
    const { row, column } = places[index] ?? {};
    return option(structure, item, pointing, { "--row": row, "--column": column });
  });
  return html`<div class="canopy" style=${styleMap({ "--rows": rows, "--columns": columns })}>
    <svg viewBox="0 0 ${columns} ${rows}" preserveAspectRatio="none" aria-hidden="true">${edges}</svg>
    ${list(structure, options)}</div>`;
}

function body(structure: Structure, pointing: Pointing): Markup {
  const { arrangement, items } = structure;
  if (arrangement === "forest" && items.length > 0) return forest(structure, pointing);
  const most = Math.max(1, ...items.map(({ count = 0 }) => count));
  const options = items.map((item) =>
    option(structure, item, pointing, { "--share": item.count && item.count / most }),
  );
  return list(structure, options);
}

export function dataView(data: Structure[], pointing: Pointing): Markup {
  const structures = data.map((structure) => {
    const { title, rest, arrangement, items } = structure;
    const isStack = arrangement === "stack";
    const hasBoards = items.some(({ board }) => board);
    return html`<div class="structure">
      <p class="place"><span>${title}${isStack ? ", from the bottom" : ""}</span><span>${rest}${rest && isStack ? " below" : ""}</span></p>
      <div class="items as-${arrangement}${hasBoards ? " of-boards" : ""}">${body(structure, pointing)}</div></div>`;
  });
  return html`<div class="data" part="data">${structures}</div>`;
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
