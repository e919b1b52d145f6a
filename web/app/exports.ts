// The board, its report and its picture as files, and links to copy.

import type { BoardElement } from "../elements/interface.ts";
import { copyText, download, pngOf } from "../elements/kit/index.ts";
import type { Format } from "../engine/index.ts";
import { message } from "../words/index.ts";
import type { Notices } from "./notices.ts";
import { isPublished, linkTo } from "./routes.ts";

export function fileName({ puzzle, status }: BoardElement, extension: string): string {
  return `${puzzle}-${status?.rows}x${status?.cols}.${extension}`;
}

export function reportText({ report }: BoardElement): string {
  return `${JSON.stringify(report)}\n`;
}

export async function saveText(element: BoardElement, format: Format): Promise<void> {
  const name = fileName(element, "txt");
  download(name, new Blob([await element.write(format)], { type: "text/plain" }));
}

export function saveReport(element: BoardElement): void {
  const report = new Blob([reportText(element)], { type: "application/json" });
  download(fileName(element, "json"), report);
}

/** Saves the canvas, which can show a board of any size. A list of moves is saved as a strip of boards. */
export async function savePicture(element: BoardElement): Promise<void> {
  const figure = element.figure();
  if (!figure) return;
  const name = fileName(element, "png");
  const isStrip = figure.steps.length > 1 && element.step === undefined;
  download(name, await (isStrip ? element.draw("png") : pngOf(figure.canvas)));
}

export async function copyLink(hash: string, notices: Notices): Promise<void> {
  const isCopied = await copyText(linkTo(hash));
  if (!isCopied) notices.brief(message("site-link-refused"));
  else if (isPublished()) notices.brief(message("site-link-copied"));
  else {
    notices.show("local link", {
      text: message("site-link-local"),
    });
  }
}
