// A clean sheet in place of the page while it prints.

import { html, nothing, render } from "lit";
import type { BoardElement, Figure } from "../elements/interface.ts";
import { t } from "../words/index.ts";
import { svgElement } from "./svg.ts";

let sheet: HTMLElement | undefined;

function removeSheet(): void {
  sheet?.remove();
  sheet = undefined;
  document.body.classList.remove("has-sheet");
}

function addSheet(figure: Figure, picture: Element = figure.canvas): void {
  const { title, question, rules, headline, summary, steps } = figure;
  removeSheet();
  sheet = document.body.appendChild(document.createElement("div"));
  sheet.className = "sheet";
  document.body.classList.add("has-sheet");
  render(
    html`<h1>${title}</h1>
      <p><strong>${question}</strong> ${rules}</p>
      ${summary ? html`<p>${headline && html`<strong>${t("site-print-headline", { headline })}</strong>`} ${summary}</p>` : nothing}
      <div class="picture">${picture}</div>
      ${steps.length > 0 ? html`<ol>${steps.map((step) => html`<li>${step}</li>`)}</ol>` : nothing}`,
    sheet,
  );
}

export async function printSheet(element: BoardElement, withAnswer: boolean): Promise<void> {
  // An answer that is on show may have a layer on it.
  const answer = element.status?.showsAnswer ? "screen" : "answer";
  const show = withAnswer ? answer : "board";
  const figure = element.figure({ show });
  if (!figure) return;
  // A black and white SVG prints best. A board that is too large for one is printed from the canvas.
  const drawn = await element
    .draw("svg", { show, theme: "print" })
    .then(svgElement, () => undefined);
  addSheet(figure, drawn);
  print();
}

/** The browser's own Print command gets a sheet too, of what is on show. */
export function listenForPrinting(current: () => BoardElement | undefined): void {
  addEventListener("beforeprint", () => {
    const figure = !sheet && current()?.figure();
    if (figure) addSheet(figure);
  });
  // Phones fire `afterprint` before they draw the page, and draw it again for each change of paper.
  // So a sheet stays, unseen on screen, until the person is plainly back.
  for (const type of ["pointerdown", "keydown", "popstate", "gridproof-change"]) {
    addEventListener(type, removeSheet, { capture: true });
  }
}
