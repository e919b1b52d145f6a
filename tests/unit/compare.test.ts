import assert from "node:assert/strict";
import { test } from "node:test";
import { compare } from "../../web/elements/tools/batch/compare.ts";

const [YES, NO] = [
  { verdict: "yes", answer: "Yes" },
  { verdict: "no", answer: "No" },
];
const said = (output, ours = [YES, NO, YES]) => compare(output, ours).remarks.join(" ");

test("no verdict differs only when every board was compared", () => {
  assert.equal(said("Yes\r\nNo\r\n\r\nYes\r\n"), "Compared 3 of 3 boards. No verdict differs.");
  assert.equal(said("Yes No Yes"), "Compared 3 of 3 boards. No verdict differs.");
  assert.equal(
    said("Yes\nNo\nYes", [YES, undefined, YES]),
    "Compared 2 of 3 boards. 1 board has no answer here yet.",
  );
  assert.equal(said("1\n0\n1"), "Compared 0 of 3 boards. 3 lines are neither Yes nor No.");
  assert.equal(
    said("Segmentation fault"),
    "Compared 0 of 3 boards. 1 line is neither Yes nor No. It has 1 answer for 3 boards.",
  );
});

test("a garbled line is blamed on its own board, and on no other", () => {
  assert.deepEqual(compare("Yse\nNo\nYes", [YES, NO, YES]).faults, [
    { place: 0, theirs: "Yse", isVerdict: false },
  ]);
});

test("case numbers and capitals are compared through, and pointed out", () => {
  assert.match(
    said("Case #1: YES\nCase #2: Yes\nCase #3: Yes"),
    /differs on 1 board.*capitals.*case numbers/,
  );
});
