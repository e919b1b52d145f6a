import assert from "node:assert/strict";
import { test } from "node:test";
import { choiceIn, runsAsText, saidIn, toggled } from "../../web/elements/tools/import/choice.ts";

test("a line is taken out of a run and put back, but the last one stays", () => {
  const split = toggled([[2, 9]], 4);
  assert.equal(runsAsText(split), "2-3,5-9");
  assert.equal(runsAsText(toggled(split, 4)), "2-9");
  assert.equal(runsAsText(toggled(split, 1)), "1-3,5-9");
  assert.equal(runsAsText(toggled([[3, 3]], 3)), "3");
});

test("a reading gives back the choice that made it", () => {
  const reading = "separator=comma rows=2-3,5 columns=2- wall== floor=blank";
  assert.equal(saidIn(choiceIn(reading)), reading);
});
