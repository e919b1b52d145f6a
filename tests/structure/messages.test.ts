// Every message that the code names has its words, and is given just the arguments that they use.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { entriesFor, References, readCatalogue } from "../../scripts/bundle/messages.ts";

const catalogue = readCatalogue();

/** The items of the list that `code` starts inside, up to its closing bracket. */
function listItems(code: string): string[] {
  const items = [""];
  let depth = 0;
  for (const [token] of code.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|`[^`]*`|[\s\S]/g)) {
    if (")]}".includes(token) && --depth < 0) break;
    if ("([{".includes(token)) depth++;
    if (token === "," && depth === 0) items.push("");
    else items[items.length - 1] += token;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

function usesIn(folder: string, ending: string, call: RegExp) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
  return paths.flatMap((path) => {
    const code = readFileSync(path, "utf8").replace(/^\s*(\/\/|\/?\*\*? ).*/gm, "");
    return [...code.matchAll(call)].map(({ index, 0: start }) => {
      const [id, ...rest] = listItems(code.slice(index + start.length));
      const args = ending === ".ts" ? listItems(rest[0]?.slice(1) ?? "") : rest;
      return { path, id: id.slice(1, -1), isLiteral: /^"[a-z0-9-]+"$/.test(id), args };
    });
  });
}

const RUST_CALL = /\bmessage!\((?!@)/g;
const uses = [
  ...["core", "cli", "picture-files", "wasm"].flatMap((name) =>
    usesIn(`crates/${name}/src`, ".rs", RUST_CALL),
  ),
  ...["web", "scripts"].flatMap((name) =>
    usesIn(name, ".ts", /(?<![\w.$]|function )(t|message)\(/g),
  ),
];

test("every message is named by a literal that has words", () => {
  assert.ok(uses.length > 0);
  const lacking = uses.filter(({ id, isLiteral }) => !isLiteral || !catalogue.has(id));
  assert.deepEqual(lacking, []);
});

test("every message is given the arguments that its words use, and no others", () => {
  const mismatches = uses.flatMap(({ path, id, args }) => {
    const messages = entriesFor(catalogue, [id]).filter(({ type }) => type === "Message");
    const wanted = new Set(messages.flatMap((entry) => [...new References(entry).variables]));
    const given = args.map((arg) => arg.match(/^\w*/)[0]).sort();
    return `${given}` === `${[...wanted].sort()}` ? [] : `${path}: ${id} is given [${given}]`;
  });
  assert.deepEqual(mismatches, []);
});

test("every reference leads to an entry, and every entry is used", () => {
  const referred = [...catalogue.values()].flatMap((entry) => [...new References(entry).entries]);
  assert.deepEqual(
    referred.filter((id) => !catalogue.has(id)),
    [],
  );
  const ids = uses.map(({ id }) => id);
  const used = new Set(entriesFor(catalogue, ids));
  assert.deepEqual(
    [...catalogue].filter(([, entry]) => !used.has(entry)).map(([id]) => id),
    [],
  );
});
