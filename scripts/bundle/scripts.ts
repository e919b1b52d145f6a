// Packs parts into classic scripts: some that a page names, and a folder of those fetched later.

import { PUZZLES } from "../cores.ts";
import { compile, type Files, hashed } from "./compile.ts";
import type { EarlyWords } from "./early-words.ts";
import { languageOfPart } from "./languages.ts";
import { NOTICES_FILE } from "./notices.ts";
import { type CoreParts, needsOf, type Part, type Program } from "./parts.ts";

export const PARTS_FOLDER = "gridproof-parts/";

/** The judge needs the files beside the page, so the one-file app goes without it. */
const JUDGE_PART = /^judge-[0-9a-f]+$/;

export interface Scripts {
  /** The site's first script. */
  app: { name: string; content: string };
  /** The site in one script, for gridproof.html. */
  wholeApp: string;
  /** What the site may fetch later. */
  siteParts: Files;
  /** The one-tag scripts, and all that they may fetch. */
  embedded: Files;
}

/** A classic script is decoded as its host page is, which may not be as UTF-8. */
function inAscii(script: string): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return script.replace(/[\u0080-\uffff]/g, escaped);
}

const asComment = (text: string): string => inAscii(`/*! ${text.replaceAll("*/", "* /")} */\n`);

const inline = ({ code, packed }: CoreParts): Part[] => [code, packed];

export async function packScripts(
  program: Program,
  words: EarlyWords,
  notices: string,
): Promise<Scripts> {
  const loader = await compile("web/engine/platform/parts.ts", {
    globalName: "loader",
    define: { FAULTS: JSON.stringify(words.faults) },
  });
  const script = (name: string, folder: string, parts: Part[], main?: string): string => {
    const file = JSON.stringify({ name, folder, main });
    const list = parts.map(({ code }) => code).join("\n");
    // Browsers compile a function in brackets as it downloads, and others later on the page's thread.
    return inAscii(`(()=>{${loader}loader.runParts(${file},(function(define){${list}\n}))})();\n`);
  };
  const partFiles = (parts: Part[]): Files =>
    Object.fromEntries(
      parts.map((part) => [`${PARTS_FOLDER}${part.id}.js`, script(`${part.id}.js`, "./", [part])]),
    );
  const mainOf = (entry: string): string => program.mains[entry] ?? "";
  const later = (entry: string, follows = (_id: string) => true): Part[] => {
    const atOnce = needsOf(program, mainOf(entry));
    return needsOf(program, mainOf(entry), follows).filter((part) => !atOnce.includes(part));
  };
  const entryScript = (entry: string, more: Part[] = []): string => {
    const main = mainOf(entry);
    return script(`${entry}.js`, PARTS_FOLDER, [...needsOf(program, main), ...more], main);
  };

  const cores = [...new Set(Object.values(program.cores))];
  // The full core holds all that the others do, except pictures.
  const wholeCores = [...new Set([program.cores.full, program.cores.pictures])].flatMap(inline);
  const whole = (entry: string, parts: Part[]): string =>
    entryScript(entry, [...parts, ...wholeCores]) + asComment(notices);
  const inEnglish = (entry: string): Part[] => later(entry).filter(({ id }) => !languageOfPart(id));
  const pointer = asComment(`Gridproof. The licences are in ${PARTS_FOLDER}${NOTICES_FILE}.`);
  const auto = await compile("web/auto/main.ts", {
    define: {
      TAGS: JSON.stringify([...PUZZLES, "judge"].map((name) => `gridproof-${name}`)),
      UNKNOWN_ATTRIBUTE: JSON.stringify(words.unknownAttribute),
      UNKNOWN_VALUE: JSON.stringify(words.unknownValue),
    },
  });

  const coreFiles: Files = {
    ...partFiles(cores.map(({ code }) => code)),
    ...Object.fromEntries(cores.map(({ wasm }) => [PARTS_FOLDER + wasm.name, wasm.content])),
  };
  const embedded: Files = {
    "gridproof.js": whole("gridproof", inEnglish("gridproof")),
    "gridproof-auto.js": inAscii(auto) + pointer,
    [PARTS_FOLDER + NOTICES_FILE]: notices,
    ...coreFiles,
    ...partFiles(cores.map(({ packed }) => packed)),
  };
  for (const puzzle of PUZZLES) {
    const entry = `gridproof-${puzzle}`;
    embedded[`${entry}.js`] = entryScript(entry, inline(program.cores[puzzle])) + pointer;
    Object.assign(embedded, partFiles(later(entry)));
  }
  embedded["gridproof-judge.js"] = entryScript("gridproof-judge") + pointer;
  Object.assign(embedded, partFiles(later("gridproof-judge")));
  const content = entryScript("app");
  return {
    app: { name: `${hashed("app", content)}.js`, content },
    wholeApp: whole(
      "app",
      later("app", (id) => !JUDGE_PART.test(id)),
    ),
    siteParts: { ...partFiles(later("app")), ...coreFiles },
    embedded,
  };
}
