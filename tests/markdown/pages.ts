// Markdown pages, as CommonMark renders them.

import markdownIt from "markdown-it";
import { pageOf } from "../hosts/pages.ts";

export const AUTO = '<script src="gridproof-auto.js"></script>';

export function fence(puzzle: string, board: string, ...settings: string[]): string {
  const head = settings.length > 0 ? [...settings, "---", ""].join("\n") : "";
  return `\`\`\`gridproof-${puzzle}\n${head}${board.trimEnd()}\n\`\`\`\n`;
}

export const rendered = (markdown: string): string => markdownIt().render(markdown);

export const markdownPage = (markdown: string): string => pageOf(rendered(markdown), AUTO);
