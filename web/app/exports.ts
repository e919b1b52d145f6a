// The board, its report and its picture as files, and links to copy.

import type { BoardElement } from "../elements/interface.ts";
import { copyResult, copyText, download } from "../elements/kit/index.ts";
import type { Format } from "../engine/index.ts";
import type { Messages } from "./messages.ts";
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

/** The canvas takes a board of any size. A list of moves needs a figure, whose strip shows them all. */
export async function savePicture(element: BoardElement): Promise<void> {
  const figure = element.figure();
  if (!figure) return;
  const name = fileName(element, "png");
  const isStrip = figure.steps.length > 1 && element.step === undefined;
  const { pngOfCanvas, pngOfSvg } = await import("./png.ts");
  download(
    name,
    await (isStrip ? pngOfSvg(await element.draw("svg")) : pngOfCanvas(figure.canvas)),
  );
}

export async function copyLink(hash: string, messages: Messages): Promise<void> {
  const isCopied = await copyText(linkTo(hash));
  if (!isCopied) messages.brief(`${copyResult(false, "the link")} The link is in the address bar.`);
  else if (isPublished()) messages.brief(copyResult(true, "the link"));
  else {
    messages.show("local link", {
      text: "Copied the link. It opens only on this computer, but anyone can paste it into their own Gridproof.",
    });
  }
}
