// Puts a language's prose into a lesson's skeleton, which holds the boards and the program.

import { readFileSync } from "node:fs";
import { TaskError } from "../shell.ts";

const PLACE = /<!--.*?-->/g;

/** Each heading, with the text under it, takes the place of the skeleton's next comment. */
export function lessonOf(tag: string, puzzle: string): string {
  const path = `locales/${tag}/lessons/${puzzle}.html`;
  const passages = readFileSync(path, "utf8").split(/^(?=<h\d)/m);
  const skeleton = readFileSync(`web/app/lessons/${puzzle}.html`, "utf8");
  const places = skeleton.match(PLACE)?.length;
  if (passages.length !== places)
    throw new TaskError(`${path} has ${passages.length} headings, and its lesson needs ${places}.`);
  return skeleton.replace(PLACE, () => passages.shift()?.trim() ?? "");
}
