// A sheet as pages: the puzzles, and after them the key. Screen and paper show the same pages.

import { html, nothing } from "lit";
import { causeOf, type Markup } from "../../elements/kit/index.ts";
import { say, t } from "../../words/index.ts";
import type { Figures, Outcome } from "./figures.ts";
import { ownInstructions, usualInstructions } from "./instructions.ts";
import { gridOf, inPages, perPageOf } from "./layout.ts";
import { type Item, problemOf, type Sheet } from "./sheet.ts";

export interface Entry {
  number: number;
  item: Item;
  outcome: Outcome | undefined;
}

export function figuresIn({ outcome }: Entry): Figures | undefined {
  return outcome && "maker" in outcome ? outcome : undefined;
}

/** One puzzle for each kind of problem among `entries`, once it is ready. */
export function problemsIn(entries: Entry[]): [Item, Figures][] {
  const problems = new Map<string, [Item, Figures]>();
  for (const entry of entries) {
    const figures = figuresIn(entry);
    if (figures) problems.set(problemOf(entry.item), [entry.item, figures]);
  }
  return [...problems.values()];
}

function picture(entry: Entry, which: "board" | "answer"): Markup {
  const { outcome } = entry;
  return outcome && "fault" in outcome
    ? html`<p class="picture fault" role="alert">${t("sheet-board-refused", { cause: causeOf(outcome.fault) })}</p>`
    : html`<div class=${outcome ? "picture" : "picture waiting"}>${outcome?.[which]}</div>`;
}

function puzzle(entry: Entry, lines: number, tools: Markup): Markup {
  const { grade } = entry.item;
  const figures = figuresIn(entry);
  const blanks = html`<p class="choices">${figures?.maker.choices?.map((choice) => html`<span>${say(choice)}</span>`)}</p>
    ${Array.from({ length: lines }, () => html`<div class="line"></div>`)}`;
  return html`<li class="puzzle">
    <p><b class="number">${entry.number}</b><span class="grade">${grade && t("sheet-grade", { grade })}</span>${tools}</p>
    ${picture(entry, "board")}
    ${figures && !figures.maker.choices ? nothing : blanks}
  </li>`;
}

function answer(entry: Entry): Markup {
  const figures = figuresIn(entry);
  const reason = figures?.reason;
  const verdict = figures?.maker.choices?.[figures.isPossible ? 0 : 1];
  return html`<li class="answer ${figures?.answerSize}">
    <p><b class="number">${entry.number}</b>${verdict && html`<strong>${t("sheet-key-verdict", { choice: verdict })}</strong>`} ${typeof reason === "object" ? say(reason) : reason}</p>
    ${figures ? picture(entry, "answer") : nothing}
  </li>`;
}

/** A page may be handed out alone, so each has the rules of its own puzzles. */
function rules(sheet: Sheet, entries: Entry[]): Markup[] {
  return problemsIn(entries).map(([item, figures]) => {
    const { question, example, maker } = figures;
    const text = ownInstructions(sheet, item) ?? usualInstructions(figures);
    const lead = text.startsWith(question) ? question : "";
    const caption = sheet.hasExample && maker.example?.caption;
    return html`<div class="instructions">
      <p class="rules"><strong>${lead}</strong>${text.slice(lead.length)}</p>
      ${caption ? html`<figure class="example"><div>${example}</div><figcaption>${say(caption)}</figcaption></figure>` : nothing}</div>`;
  });
}

/** Answers differ in size, so the key runs on over as many pages as it needs. */
function key({ title }: Sheet, entries: Entry[]): Markup {
  return html`<section class="paper key" aria-label=${t("sheet-key")}><div class="page">
    <div class="top"><h2>${title ? t("sheet-key-titled", { title }) : t("sheet-key")}</h2></div>
    <ol>${entries.map(answer)}</ol></div></section>`;
}

export function pages(sheet: Sheet, entries: Entry[], tools: (entry: Entry) => Markup): Markup {
  const { title, lines, hasKey } = sheet;
  const [across, down] = gridOf(sheet);
  const puzzlePages = inPages(entries, perPageOf(sheet)).map((some, index, all) => {
    const name = t("sheet-folio", { number: index + 1, count: all.length });
    return html`<section class="paper puzzles" aria-label=${name}><div class="page">
      <div class="top">${title ? html`<h2>${title}</h2>` : nothing}<span class="name">${t("sheet-pupil-name")}</span></div>
      ${rules(sheet, some)}
      <ol class="across-${across} down-${down}">${some.map((entry) => puzzle(entry, lines, tools(entry)))}</ol>
      <p class="folio">${name}</p></div></section>`;
  });
  return html`${puzzlePages}${hasKey && entries.length > 0 ? key(sheet, entries) : nothing}`;
}
