import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import semver from "semver";

const read = (name: string) => JSON.parse(readFileSync(name, "utf8"));

test("every Node that `engines` allows suits every package that must be installed", () => {
  const ours = read("package.json").engines.node;
  const stricter = Object.entries(read("package-lock.json").packages)
    .filter(
      ([, { engines, optional }]) =>
        !optional && engines?.node && !semver.subset(ours, engines.node),
    )
    .map(([name, { engines }]) => `${name} needs ${engines.node}`);
  assert.deepEqual(stricter, []);
});
