// The board, its report and its picture as files.

import type { BoardElement } from "../elements/interface.ts";
import type { Format } from "../engine/index.ts";

/** Long enough for the browser to have read the file. */
const KEEP_DOWNLOAD_MS = 60_000;

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}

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
