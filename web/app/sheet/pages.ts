// A sheet as pages: the puzzles, and after them the key. Screen and paper show the same pages.

import { html, nothing } from "lit";
import type { Markup } from "../../elements/kit/index.ts";
import { say, t } from "../../words/index.ts";
import type { Figures, Outcome } from "./figures.ts";
import { gridOf } from "./layout.ts";
import type { Item, Sheet } from "./sheet.ts";

export interface Entry {
  number: number;
  item: Item;
  outcome: Outcome | undefined;
}

export function figuresIn({ outcome }: Entry): Figures | undefined {
  return outcome && "maker" in outcome ? outcome : undefined;
}

function inPages(entries: Entry[], size: number): Entry[][] {
  const count = Math.ceil(entries.length / size);
  return Array.from({ length: count }, (_, page) => entries.slice(page * size, (page + 1) * size));
}

function picture(entry: Entry, which: "board" | "answer"): Markup {
  const { outcome } = entry;
  return outcome && "fault" in outcome
    ? html`<p class="picture fault" role="alert">${t("sheet-board-refused", { cause: outcome.fault })}</p>`
    : html`<div class=${outcome ? "picture" : "picture waiting"}>${outcome?.[which]}</div>`;
}

function puzzle(entry: Entry, tools: Markup): Markup {
  const { grade } = entry.item;
  const figures = figuresIn(entry);
  return html`<li class="puzzle">
    <p><b class="number">${entry.number}</b><span class="grade">${grade && t("sheet-grade", { grade })}</span>${tools}</p>
    ${picture(entry, "board")}
    <p class="choices">${figures?.maker.choices.map((choice) => html`<span>${say(choice)}</span>`)}</p>
  </li>`;
}

function answer(entry: Entry): Markup {
  const figures = figuresIn(entry);
  const verdict = figures?.maker.choices[figures.isPossible ? 0 : 1];
  return html`<li class="answer ${figures?.answerSize}">
    <p><b class="number">${entry.number}</b>${verdict && html`<strong>${t("sheet-key-verdict", { choice: verdict })}</strong>`} ${figures?.reason}</p>
    ${figures ? picture(entry, "answer") : nothing}
  </li>`;
}

/** A page may be handed out alone, so each has the rules of its own puzzles. */
function rules(entries: Entry[]): Markup[] {
  const ready = entries.flatMap((entry) => figuresIn(entry) ?? []);
  const kinds = new Map(ready.map((figures) => [figures.maker, figures]));
  return [...kinds.values()].map(
    ({ question, rules, maker }) =>
      html`<p class="rules"><strong>${question}</strong> ${rules} ${say(maker.task)}</p>`,
  );
}

/** Answers differ in size, so the key runs on over as many pages as it needs. */
function key({ title }: Sheet, entries: Entry[]): Markup {
  return html`<section class="paper key" aria-label=${t("sheet-key")}><div class="page">
    <div class="top"><h2>${title ? t("sheet-key-titled", { title }) : t("sheet-key")}</h2></div>
    <ol>${entries.map(answer)}</ol></div></section>`;
}

export function pages(sheet: Sheet, entries: Entry[], tools: (entry: Entry) => Markup): Markup {
  const { title, perPage, hasKey } = sheet;
  const [across, down] = gridOf(sheet);
  const puzzlePages = inPages(entries, perPage).map((some, index, all) => {
    const name = t("sheet-folio", { number: index + 1, count: all.length });
    return html`<section class="paper puzzles" aria-label=${name}><div class="page">
      <div class="top">${title ? html`<h2>${title}</h2>` : nothing}<span class="name">${t("sheet-pupil-name")}</span></div>
      ${rules(some)}
      <ol class="across-${across} down-${down}">${some.map((entry) => puzzle(entry, tools(entry)))}</ol>
      <p class="folio">${name}</p></div></section>`;
  });
  return html`${puzzlePages}${hasKey && entries.length > 0 ? key(sheet, entries) : nothing}`;
}
