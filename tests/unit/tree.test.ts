import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../bench/inputs/random.ts";
import { layOut } from "../../web/elements/tools/walkthrough/tree.ts";

test("a parent stands over the middle of its children", () => {
  const { columns, rows, places } = layOut([undefined, 0, 0, 2, undefined], 8);
  assert.deepEqual([columns, rows], [3, 3]);
  assert.deepEqual(
    places.map(({ row, column }) => `${row}:${column}`),
    ["0:0.5", "1:0", "1:1", "2:1", "0:2"],
  );
});

test("however it is squeezed, nodes stay inside, apart, and in their parents' order", () => {
  const random = seeded(1);
  for (let round = 0; round < 300; round++) {
    const parents = Array.from({ length: 1 + random(30) }, (_, node) =>
      node === 0 || random(8) === 0 ? undefined : random(node),
    );
    const { columns, places } = layOut(parents, 1 + random(8));
    const above = (node: number) => places[parents[node]]?.column;
    for (const [one, { row, column }] of places.entries()) {
      assert.ok(column >= 0 && column <= columns - 1);
      for (const [other, place] of places.entries()) {
        if (other === one || place.row !== row) continue;
        assert.ok(Math.abs(place.column - column) > 0.999);
        if (above(one) < above(other)) assert.ok(column < place.column);
      }
    }
  }
});
