// What `npm start` has Trunk do at each change.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { run } from "../../scripts/shell.ts";
import { withTrunk } from "../../scripts/toolchain.ts";

test("Trunk builds the site that it serves", () => {
  test.slow();
  const folder = test.info().outputPath("served");
  run(["trunk", "build", "--dist", folder], withTrunk());
  expect(readFileSync(`${folder}/index.html`, "utf8")).toMatch(/<script src="app-\w+\.js"/);
});
