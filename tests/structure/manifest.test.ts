// The manifest comes from comments, so it is held against the code and against the first release.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { elementManifest } from "../../scripts/bundle/manifest.ts";
import { COLOUR_NAMES } from "../../web/surface/palette.ts";

const { declarations } = JSON.parse(elementManifest()).modules[0];
const source = readdirSync("web/elements", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => readFileSync(join("web/elements", name), "utf8"))
  .join("");
const used = (pattern: RegExp) =>
  [...source.matchAll(pattern)].flatMap(([, names]) => names.split(" "));

const EXPECTED = {
  attributes: "board reading mode answer theme controls layers layer".split(" "),
  members: "board reading mode answer theme controls layers layer report".split(" "),
  events: used(/"(gridproof-\w+)": CustomEvent/g),
  slots: used(/<slot name="([\w-]+)"/g),
  cssParts: used(/ part="([\w -]+)"/g),
  cssProperties: [
    ...COLOUR_NAMES.map((name) => `--gridproof-${name}`),
    ...used(/var\((--gridproof-[a-z-]+),/g),
  ],
};

test("the manifest has the three elements", () => {
  const tags = declarations.map(({ tagName }) => tagName);
  assert.deepEqual(tags, ["gridproof-domino", "gridproof-fling", "gridproof-maze"]);
});

for (const [kind, names] of Object.entries(EXPECTED)) {
  test(`the manifest describes all ${kind}`, () => {
    assert.notDeepEqual(names, []);
    for (const element of declarations) {
      const described = element[kind].filter((each) => each.description).map(({ name }) => name);
      assert.deepEqual(
        names.filter((name) => !described.includes(name)),
        [],
      );
    }
  });
}
