// Imports run one way in the core. Biome sees to the same in web/, by the rules in biome.json.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { PUZZLES } from "../../scripts/cores.ts";
import { chain, importsOf } from "./rust-imports.ts";

const FOLDER = "crates/core/src";
const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".rs"))
  .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(FOLDER, name), "utf8")]);
const imports = importsOf(Object.fromEntries(files));

test("no module of the core depends on itself by way of another", () => {
  const cycles = [...imports.keys()].flatMap((module) => chain(imports, module, module) ?? []);
  assert.deepEqual(cycles, []);
});

test("no puzzle depends on another, even by way of a shared module", () => {
  for (const puzzle of PUZZLES) {
    assert.ok(chain(imports, puzzle, "board"), `${puzzle} was not read`);
    for (const other of PUZZLES) assert.equal(chain(imports, puzzle, other), undefined);
  }
});

test("imports are seen in groups, through the root's exports and through `super`", () => {
  const found = importsOf({
    "lib.rs": "mod a;\nmod b;\nmod c;\nmod d;\npub use c::{Other, Thing};",
    "a/inner.rs": "use crate::{\n    b::{d, e},\n    Thing,\n};\nuse super::d; // crate::d",
    "b.rs": "fn f() { super::d::g() }\n#[cfg(test)]\nmod tests {\n    use crate::a;\n}",
    "d/mod.rs": "use super::Other;",
  });
  const names = [...found].map(([module, named]) => `${module}: ${[...named.keys()]}`);
  assert.deepEqual(names, ["a: b,c", "b: d", "d: c"]);
  assert.equal(chain(found, "a", "d"), "a/inner.rs names b, b.rs names d");
});
