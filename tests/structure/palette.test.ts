// The page's colours must be in CSS before any wasm runs, so they stand in both languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { COLOUR_NAMES, COLOURS } from "../../web/surface/palette.ts";

const figureSource = (name) => readFileSync(`crates/core/src/figure/${name}.rs`, "utf8");
const roleOf = (name) => name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());

test("the palette is in the order of the core's roles", () => {
  const [, body] = figureSource("paint").match(/pub enum Role \{([^}]*)\}/);
  const roles = body.match(/(?<=^ {4})\w+(?=,)/gm);
  assert.deepEqual(roles, [...COLOUR_NAMES.map(roleOf), "Shadow", "Shine"]);
});

test("figures have the page's colours", () => {
  const theme = figureSource("paper/theme").replaceAll("WHITE", "0xffffff").replaceAll("0x", "#");
  for (const [name, [light, dark]] of Object.entries(COLOURS)) {
    assert.ok(theme.includes(`Role::${roleOf(name)} => [${light}, ${dark}]`), name);
  }
});
