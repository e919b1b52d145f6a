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

test("the README names the versions of Node that `engines` allows", () => {
  const [, series, from, later] = /Node (\d+) \(from ([\d.]+)\) or ([\d.]+) or later/.exec(
    readFileSync("README.md", "utf8"),
  );
  assert.ok(from.startsWith(`${series}.`));
  assert.equal(read("package.json").engines.node, `^${from} || >=${later}`);
});
