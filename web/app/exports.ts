// The board, its report and its picture as files.

import type { BoardElement } from "../elements/interface.ts";
import { download } from "../elements/kit/index.ts";
import type { Format } from "../engine/index.ts";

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

export function savePicture(element: BoardElement): void {
  element.figure()?.canvas.toBlob((png) => png && download(fileName(element, "png"), png));
}
