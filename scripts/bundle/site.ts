// Writes the static site, the one-tag scripts and the one-file app.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Cores, PUZZLES } from "../cores.ts";
import { ARCHIVE, archiveOf } from "./archive.ts";
import { compile, digest, type Files, hashed } from "./compile.ts";
import { type EarlyWords, earlyWords } from "./early-words.ts";
import { firstScreen, firstScreenStyle } from "./first-screen.ts";
import { languageOfPart, translations } from "./languages.ts";
import type { Catalogue } from "./messages.ts";
import { NOTICES_FILE } from "./notices.ts";
import { cutProgram, type Program } from "./parts.ts";
import { writeRuntimes } from "./runtimes.ts";
import { PARTS_FOLDER, packScripts } from "./scripts.ts";
import { lowerCss } from "./styles.ts";

const STATIC_FOLDER = "web/app/static";

export interface SiteOptions {
  catalogue: Catalogue;
  notices: string;
  quick: boolean;
  /** Whether it installs a service worker, which would outlive a development server on its port. */
  offline: boolean;
}

function page(words: EarlyWords, head: string[], body: string): string {
  const description = `<meta name="description" content="${words.description}" />`;
  return readFileSync("index.html", "utf8")
    .replace("</head>", () => `${description}\n${head.join("\n")}\n</head>`)
    .replace("</body>", () => `<noscript>${words.noScript}</noscript>\n${body}\n</body>`);
}

function compilePreload({ cores }: Program): Promise<string> {
  const list = PUZZLES.map((puzzle) => ({
    puzzle,
    code: `${PARTS_FOLDER}${cores[puzzle].code.id}.js`,
    wasm: PARTS_FOLDER + cores[puzzle].wasm.name,
  }));
  return compile("web/app/preload.ts", {
    target: "es2015",
    define: { CORES: JSON.stringify(list) },
  });
}

export async function writeSite(folder: string, cores: Cores, options: SiteOptions): Promise<void> {
  const words = earlyWords(options.catalogue);
  const program = await cutProgram(cores, options.catalogue, options.quick);
  const [{ app, wholeApp, siteParts, embedded }, preload, check, show, style] = await Promise.all([
    packScripts(program, words, options.notices),
    compilePreload(program),
    compile("web/app/browser-check.ts", {
      target: "es2015",
      define: { TOO_OLD: JSON.stringify(words.tooOld) },
    }),
    compile("web/app/first-screen/show.ts", { target: "es2015" }),
    lowerCss(
      `${readFileSync("web/app/page.css", "utf8")} ${firstScreenStyle()} #not-loaded { display: none }`,
      "page.css",
    ),
  ]);
  const first = check + preload + show;
  const firstName = `${hashed("first", first)}.js`;
  const styleName = `${hashed("app", style)}.css`;
  const linked: Files = { [firstName]: first, [app.name]: app.content, [styleName]: style };
  const plain: Files = {
    "index.html": page(
      words,
      [
        `<link rel="stylesheet" href="${styleName}" />`,
        '<link rel="icon" href="icon.svg" />',
        '<link rel="apple-touch-icon" href="icon-192.png" />',
        // The page registers its service worker only if it has a manifest.
        ...(options.offline ? ['<link rel="manifest" href="manifest.webmanifest" />'] : []),
        `<script src="${firstName}" defer></script>`,
        `<script src="${app.name}" defer></script>`,
      ],
      // The style sheet hides this, so it shows only where the files beside the page are not found.
      // It comes last, so that the service worker can tell a whole page by it.
      `${await firstScreen(cores.full)}\n<p id="not-loaded">${words.notLoaded}</p>`,
    ),
  };
  for (const name of readdirSync(STATIC_FOLDER)) {
    plain[name] = readFileSync(join(STATIC_FOLDER, name));
  }

  const icon = `data:image/svg+xml,${encodeURIComponent(String(plain["icon.svg"]))}`;
  const files: Files = {
    ...plain,
    ...linked,
    ...siteParts,
    ...embedded,
    [NOTICES_FILE]: options.notices,
    [ARCHIVE]: archiveOf(embedded, options.quick),
    "service-worker.js": options.offline
      ? await compileServiceWorker(plain, linked, siteParts)
      : await compile("web/app/offline/retire.ts"),
    "gridproof.html": page(
      words,
      [`<style>${style}</style>`, `<link rel="icon" href="${icon}" />`],
      `<script>${check}</script>\n<script>${wholeApp.replace(/<(?=!--|\/?script)/gi, "\\x3C")}</script>`,
    ),
  };
  writeRuntimes(folder, program.runtimes);
  mkdirSync(join(folder, PARTS_FOLDER), { recursive: true });
  // The page comes last, as a server may be reading the folder.
  for (const [name, content] of Object.entries(files).reverse())
    writeFileSync(join(folder, name), content);
}

function compileServiceWorker(plain: Files, linked: Files, parts: Files): Promise<string> {
  const files = { ...plain, ...linked, ...parts };
  const filesIn = (tag?: string): string[] =>
    Object.keys(files).filter((name) => languageOfPart(basename(name, ".js")) === tag);
  const release = {
    id: digest(
      Object.values(files)
        .map((content) => digest(content))
        .join(),
    ),
    files: filesIn(undefined),
    languages: Object.fromEntries(translations().map((tag) => [tag, filesIn(tag)])),
    partsFolder: PARTS_FOLDER,
    linked: Object.keys(linked),
    digests: Object.fromEntries(
      Object.entries({ ...linked, ...parts }).map(([name, content]) => [
        name,
        `sha256-${digest(content, "base64")}`,
      ]),
    ),
  };
  return compile("web/app/offline/service-worker.ts", {
    define: { RELEASE: JSON.stringify(release) },
  });
}
