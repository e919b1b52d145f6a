// A clean sheet in place of the page while it prints.

import { html, nothing, render } from "lit";
import type { BoardElement, Figure } from "../elements/interface.ts";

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
      ${summary ? html`<p>${headline && html`<strong>${headline}.</strong>`} ${summary}</p>` : nothing}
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
  // Black and white shapes print best, and show every move. The canvas takes a board of any size.
  const drawn = await Promise.all([
    import("./png.ts"),
    element.draw("svg", { show, theme: "print" }),
  ])
    .then(([{ svgElement }, svg]) => svgElement(svg))
    .catch(() => undefined);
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
