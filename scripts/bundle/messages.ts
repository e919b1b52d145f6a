// Gives each module and each core the messages that it names, so that a page loads no others.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Message, parse, Resource, serialize, type Term, Visitor } from "@fluent/syntax";
import type { Core } from "../cores.ts";
import { TaskError } from "../shell.ts";

const PARTS = ["core", "command", "page"];

export type Entry = Message | Term;
/** Messages by id, and terms by id with their leading `-`. */
export type Catalogue = Map<string, Entry>;

export function languageTags(): string[] {
  return readdirSync("locales").filter((name) => existsSync(join("locales", name, "core")));
}

export function readCatalogue(language = "en", parts = PARTS): Catalogue {
  const catalogue: Catalogue = new Map();
  for (const folder of parts.map((part) => join("locales", language, part))) {
    for (const path of readdirSync(folder).map((name) => join(folder, name))) {
      for (const entry of parse(readFileSync(path, "utf8"), { withSpans: false }).body) {
        if (entry.type === "Junk") throw new TaskError(`${path} cannot be read:\n${entry.content}`);
        if (entry.type !== "Message" && entry.type !== "Term") continue;
        const id = (entry.type === "Term" ? "-" : "") + entry.id.name;
        if (catalogue.has(id)) throw new TaskError(`${path} defines ${id} a second time.`);
        entry.comment = null;
        catalogue.set(id, entry);
      }
    }
  }
  return catalogue;
}

type Named = Pick<Entry, "id">;

/** The messages, terms and variables that an entry refers to. */
export class References extends Visitor {
  readonly entries = new Set<string>();
  readonly variables = new Set<string>();

  constructor(entry: Entry) {
    super();
    this.visit(entry);
  }

  override visitMessageReference({ id }: Named): void {
    this.entries.add(id.name);
  }

  override visitTermReference({ id }: Named): void {
    this.entries.add(`-${id.name}`);
  }

  override visitVariableReference({ id }: Named): void {
    this.variables.add(id.name);
  }
}

/** The entries for `ids`, and all that they refer to. */
export function entriesFor(catalogue: Catalogue, ids: string[]): Entry[] {
  const entries = new Set(ids.flatMap((id) => catalogue.get(id) ?? []));
  for (const entry of entries) {
    for (const id of new References(entry).entries) entries.add(catalogue.get(id) ?? entry);
  }
  return [...entries];
}

export function fluentText(catalogue: Catalogue, ids: string[]): string {
  return serialize(new Resource(entriesFor(catalogue, ids)), {}).replace(/^ +/gm, " ");
}

/** The linker keeps a message's id only if the core can say it. */
export function messagesOfCore(catalogue: Catalogue, { wasm }: Core): string {
  const bytes = readFileSync(wasm);
  const ids = [...catalogue.keys()].filter((id) => !id.startsWith("-") && bytes.includes(id));
  return fluentText(catalogue, ids);
}

/** A module's source, with a first line that adds the messages which it names. */
export function withMessages(catalogue: Catalogue, source: string): string {
  const ids = [...source.matchAll(/\b(?:t|message)\(\s*"([a-z0-9-]+)"/g)].map(([, id = ""]) => id);
  if (ids.length === 0) return source;
  const [module, text] = [resolve("web/words/languages.ts"), fluentText(catalogue, ids)];
  const adder = `import { addOwnMessages as $add } from ${JSON.stringify(module)};`;
  return `${adder} $add(${JSON.stringify(text)}); ${source}`;
}
