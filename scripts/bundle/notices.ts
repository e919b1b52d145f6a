// The licences of Gridproof and of all that is built into it, which must go with every copy.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { output, TaskError } from "../shell.ts";
import { TARGET } from "../tools/programs.ts";
import { baseOptions } from "./compile.ts";

export const NOTICES_FILE = "LICENSES.txt";

interface Library {
  name: string;
  version: string;
  license: string;
  folder: string;
}

/** The packages that the site or the API imports, directly or not. */
async function npmLibraries(): Promise<Library[]> {
  const { metafile } = await build({
    ...baseOptions,
    entryPoints: [
      "web/app/main.ts",
      "web/engine/index.ts",
      "web/judge/inside/javascript/worker.ts",
    ],
    external: ["gridproof:*", "#platform"],
    format: "esm",
    outdir: "build",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)].map((folder) => ({
    ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
    folder,
  }));
}

function cargo(...args: string[]): string {
  const printed = output(["cargo", ...args, "--locked", "--all-features"]);
  if (printed === undefined) throw new TaskError(`This failed: cargo ${args.join(" ")}`);
  return printed;
}

function crates(): Library[] {
  const what = ["-p", "gridproof-wasm", "--target", TARGET, "--edges", "normal,no-proc-macro"];
  const tree = cargo("tree", ...what, "--prefix", "none").split("\n");
  const linked = new Set(tree.map((line) => line.split(" ", 2).join(" ")));
  const { packages }: { packages: (Library & { source?: string; manifest_path: string })[] } =
    JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** Where a library offers a choice of licences, we take MIT, or failing that Apache. */
function licenceTexts({ folder }: Library): string[] {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|notice)/i.test(name));
  const passedOver = files.some((name) => /MIT/.test(name)) ? /APACHE|GPL/ : /GPL/;
  return files
    .filter((name) => !passedOver.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
}

export async function notices(): Promise<string> {
  const libraries = [...(await npmLibraries()), ...crates()];
  // This licence names no holder, so one copy also serves the libraries that ship without theirs.
  const apache = libraries.flatMap(licenceTexts).find((text) => text.startsWith("Apache License"));
  const users = new Map([[readFileSync("LICENSE", "utf8").trim(), ["Gridproof"]]]);
  for (const library of libraries) {
    const texts = licenceTexts(library);
    if (texts.length === 0 && apache && library.license.includes("Apache-2.0")) texts.push(apache);
    if (texts.length === 0) throw new TaskError(`${library.name} has no licence text to pass on.`);
    for (const text of texts) {
      users.set(text, [...(users.get(text) ?? []), `${library.name} ${library.version}`]);
    }
  }
  const sections = [...users].map(([text, names]) => `==== ${names.join(", ")}\n\n${text}\n`);
  return sections.join("\n");
}
