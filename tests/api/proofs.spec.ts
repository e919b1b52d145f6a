// Proofs, and checks on answers, in the built package.

import { expect, test } from "@playwright/test";
import { domino, fling, InputError, maze } from "../../lib/index.js";
import { LOOP, MUTILATED, NO_LOOP, SEARCHED_FLING } from "../support/boards.ts";

test("a Fling no has a proof on request, which check accepts only whole", {
  tag: "@quick",
}, async () => {
  const plain = await fling.solve(SEARCHED_FLING);
  expect(plain).toMatchObject({ reason: { kind: "exhausted" }, fewestBalls: 2 });
  expect(plain.proof).toBeUndefined();

  const report = await fling.solve(SEARCHED_FLING, { proof: true, count: true });
  expect(report).toMatchObject({ solutions: "0", complete: true });
  expect(await fling.check(SEARCHED_FLING, report)).toMatchObject({ accepted: true });

  report.proof.positions.pop();
  const ruling = await fling.check(SEARCHED_FLING, report);
  expect(ruling).toMatchObject({ accepted: false, complete: true });
  expect(ruling.summary).toMatch(/position \d+ of the proof: flinging .* not listed/);
});

test("check takes moves, a tiling or a loop as people write them", async () => {
  const board = "B.B\n...\n.B.";
  expect((await fling.check(board, "1. a3 right\n2. b1 up")).accepted).toBe(true);
  expect((await fling.check(board, "a3 right, b1 left")).summary).toContain("move 2");
  expect((await fling.check(board, (await fling.solve(board)).moves)).accepted).toBe(true);
  expect((await domino.check("2 2\n..\n..", "><\n><")).accepted).toBe(true);
  expect((await domino.check(MUTILATED, await domino.solve(MUTILATED))).accepted).toBe(true);
  expect((await maze.check(LOOP, "0 0\n0 1\n1 1\n1 0")).accepted).toBe(true);
  expect((await maze.check(NO_LOOP, await maze.solve(LOOP))).summary).toContain("through a wall");
});

test("an answer that cannot be read is refused, with its place", async () => {
  const error = await fling.check("B.B", "a1 right\nb1 sideways").catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ line: 2, column: 4 });
  await expect(fling.check("B.B", undefined)).rejects.toThrow(TypeError);
});

test("a lost Fling board has a drawn proof, and each board of a text has a link code", async () => {
  const proof = await fling.whyNot(SEARCHED_FLING, { theme: "print" });
  expect(proof.svg).toMatch(/^<svg/);
  expect(proof.summary).toMatch(/\w\.$/);
  expect(await fling.whyNot("B.B")).toBeUndefined();
  expect(await fling.linkCodes("2\n1 2\nBB\n1 5\nB.B.B\n")).toEqual([
    "1.1x2.kUA46b62a56",
    "1.1x5.kBlAAd0f07bb5",
  ]);
});

test("check takes an answer for each board, and can demand evidence and a numbering", async () => {
  const boards = "2\n1 3\nB.B\n1 3\nBB.\n";
  const accepts = async (answer, options) => (await fling.check(boards, answer, options)).accepted;
  expect(await accepts("Yes\nNo\n")).toBe(true);
  expect(await accepts("Yes\n")).toBe(false);
  expect(await accepts("Yes\nNo\n", { evidence: true })).toBe(false);
  expect(await accepts(await fling.solveAll(boards), { evidence: true })).toBe(true);
  expect(await accepts("Yes 0 0 R\nNo", { numbering: "row-col-0" })).toBe(true);
  expect(await accepts("Yes 0 0 R\nNo", { numbering: "x-y" })).toBe(false);
  await expect(accepts("Yes\nNo\n", { numbering: "polar" })).rejects.toThrow(TypeError);
});
