// A sheet as pages: the puzzles, and after them the key. Screen and paper show the same pages.

import { html, nothing } from "lit";
import type { Markup } from "../../elements/kit/index.ts";
import type { Figures, Outcome } from "./figures.ts";
import type { Item, Sheet } from "./sheet.ts";

export interface Entry {
  number: number;
  item: Item;
  outcome: Outcome | undefined;
}

/** Columns and rows on an upright page. */
const GRIDS: Record<number, [number, number]> = {
  1: [1, 1],
  2: [1, 2],
  4: [2, 2],
  6: [2, 3],
  9: [3, 3],
  12: [3, 4],
};

export function figuresIn({ outcome }: Entry): Figures | undefined {
  return outcome && "setter" in outcome ? outcome : undefined;
}

function inPages(entries: Entry[], size: number): Entry[][] {
  const count = Math.ceil(entries.length / size);
  return Array.from({ length: count }, (_, page) => entries.slice(page * size, (page + 1) * size));
}

function placeholder({ outcome }: Entry): Markup {
  return outcome && "fault" in outcome
    ? html`<p class="picture fault" role="alert">This board cannot go on a sheet: ${outcome.fault}</p>`
    : html`<div class="picture waiting"></div>`;
}

function puzzle(entry: Entry, tools: Markup): Markup {
  const figures = figuresIn(entry);
  return html`<li class="puzzle">
    <p><b class="number">${entry.number}</b><span class="grade">${entry.item.grade}</span>${tools}</p>
    ${figures?.board ?? placeholder(entry)}
    <p class="choices">${figures?.setter.choices.map((choice) => html`<span>${choice}</span>`)}</p>
  </li>`;
}

function answer(entry: Entry): Markup {
  const figures = figuresIn(entry);
  const verdict = figures?.setter.choices[figures.isPossible ? 0 : 1];
  return html`<li class="answer">
    <p><b class="number">${entry.number}</b>${verdict && html`<strong>${verdict}.</strong>`} ${figures?.reason}</p>
    ${figures?.answer ?? placeholder(entry)}
  </li>`;
}

/** A page may be handed out alone, so each has the rules of its own puzzles. */
function rules(entries: Entry[]): Markup[] {
  const ready = entries.flatMap((entry) => figuresIn(entry) ?? []);
  const kinds = new Map(ready.map((figures) => [figures.setter, figures]));
  return [...kinds.values()].map(
    ({ question, rules, setter }) =>
      html`<p class="rules"><strong>${question}</strong> ${rules} ${setter.task}</p>`,
  );
}

export function pages(sheet: Sheet, entries: Entry[], tools: (entry: Entry) => Markup): Markup {
  const { title, perPage, isLandscape } = sheet;
  const turned = ([across, down]: [number, number]): [number, number] =>
    isLandscape ? [down, across] : [across, down];
  const page = (name: string, top: Markup, [across, down]: number[], cells: Markup[]): Markup =>
    html`<section class="paper" aria-label=${name}><div class="page">${top}
      <ol class="across-${across} down-${down}">${cells}</ol>
      <p class="folio">${name}</p></div></section>`;

  const puzzlePages = inPages(entries, perPage).map((some, index, all) =>
    page(
      `Page ${index + 1} of ${all.length}`,
      html`<div class="top">${title ? html`<h2>${title}</h2>` : nothing}<span class="name">Name</span></div>${rules(some)}`,
      turned(GRIDS[perPage] ?? [2, 2]),
      some.map((entry) => puzzle(entry, tools(entry))),
    ),
  );
  const isWide = entries.some((entry) => figuresIn(entry)?.setter.hasWideAnswer);
  const [across, down] = isWide ? [1, isLandscape ? 3 : 4] : turned([2, perPage > 4 ? 3 : 2]);
  const keyPages = inPages(sheet.hasKey ? entries : [], across * down).map((some, index, all) =>
    page(
      `Key, page ${index + 1} of ${all.length}`,
      html`<div class="top"><h2>${title ? `Key: ${title}` : "Key"}</h2></div>`,
      [across, down],
      some.map(answer),
    ),
  );
  return html`${puzzlePages}${keyPages}`;
}
