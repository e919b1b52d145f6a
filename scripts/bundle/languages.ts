// The modules that hold each language's words and lessons, so that each is a download of its own.

import { PUZZLES } from "../cores.ts";
import { lessonOf } from "./lessons.ts";
import { fluentText, languageTags, readCatalogue } from "./messages.ts";

/** The language that a part holds, if it holds one that a page fetches only to speak it. */
export function languageOfPart(id: string): string | undefined {
  return translations().find((tag) => new RegExp(`^(words|lessons)-${tag}-[0-9a-f]+$`).test(id));
}

/** The tag of every language but English. */
export function translations(): string[] {
  return languageTags().filter((tag) => tag !== "en");
}

/** A language's name for itself. A page would spend milliseconds of its start on finding it. */
function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

function loaders(kind: string, tags: string[]): string {
  return `{ ${tags.map((tag) => `"${tag}": () => import("gridproof:${kind}-${tag}")`).join()} }`;
}

/** Sources by name. web/engine/platform/built.d.ts declares them. */
export function languageModules(): Record<string, string> {
  const modules: Record<string, string> = {
    "gridproof:languages": `export const languages = ${loaders("words", translations())};
      export const names = ${JSON.stringify(languageTags().map((tag) => [tag, nameOf(tag)]))};`,
    "gridproof:lessons": `export const lessons = ${loaders("lessons", languageTags())};`,
  };
  for (const tag of translations()) {
    const catalogue = readCatalogue(tag, ["core", "page"]);
    const words = fluentText(catalogue, [...catalogue.keys()]);
    modules[`gridproof:words-${tag}`] = `export default ${JSON.stringify(words)};`;
  }
  for (const tag of languageTags()) {
    modules[`gridproof:lessons-${tag}`] = PUZZLES.map(
      (puzzle) => `export const ${puzzle} = ${JSON.stringify(lessonOf(tag, puzzle))};`,
    ).join("\n");
  }
  return modules;
}
