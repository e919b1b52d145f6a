// A clean sheet in place of the page while it prints.

import { html, nothing, render } from "lit";
import type { BoardElement, FigureOptions } from "../elements/interface.ts";

let sheet: HTMLElement | undefined;

function removeSheet(): void {
  sheet?.remove();
  sheet = undefined;
  document.body.classList.remove("has-sheet");
}

function addSheet(element: BoardElement, show: FigureOptions["show"]): void {
  const figure = element.figure({ show });
  if (!figure) return;
  const { canvas, title, question, rules, headline, summary, steps } = figure;
  sheet = document.body.appendChild(document.createElement("div"));
  sheet.className = "sheet";
  document.body.classList.add("has-sheet");
  render(
    html`<h1>${title}</h1>
      <p>${summary ? html`${headline && html`<strong>${headline}.</strong>`} ${summary}` : html`<strong>${question}</strong> ${rules}`}</p>
      <div class="picture">${canvas}</div>
      ${steps.length > 0 ? html`<ol>${steps.map((step) => html`<li>${step}</li>`)}</ol>` : nothing}`,
    sheet,
  );
}

export function printSheet(element: BoardElement, withAnswer: boolean): void {
  // An answer that is on show may have a layer on it.
  const answer = element.status?.showsAnswer ? "screen" : "answer";
  removeSheet();
  addSheet(element, withAnswer ? answer : "board");
  print();
}

/** The browser's own Print command gets a sheet too, of what is on show. */
export function listenForPrinting(current: () => BoardElement | undefined): void {
  addEventListener("beforeprint", () => {
    const element = current();
    if (element && !sheet) addSheet(element, "screen");
  });
  // Phones fire `afterprint` before they draw the page, and draw it again for each change of paper.
  // So a sheet stays, unseen on screen, until the person is plainly back.
  for (const type of ["pointerdown", "keydown", "popstate", "gridproof-change"]) {
    addEventListener(type, removeSheet, { capture: true });
  }
}
