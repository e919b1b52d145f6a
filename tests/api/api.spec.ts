// What each method of the built package answers, in Node.

import { expect, test } from "@playwright/test";
import * as gridproof from "../../lib/index.js";
import {
  FLING,
  FLING_MOVES,
  FULL_DOMINO,
  LOOP,
  MUTILATED,
  NO_LOOP,
  STUCK_FLING,
} from "../hosts/boards.ts";

const { fling, domino, maze, InputError, RuleError } = gridproof;

test("the package exports the puzzles, the errors and addMessages, and nothing else", () => {
  expect(Object.keys(gridproof).sort()).toEqual([
    "EngineError",
    "InputError",
    "RuleError",
    "addMessages",
    "domino",
    "fling",
    "maze",
  ]);
});

test("a Fling report has moves, or a reason", async () => {
  expect(await fling.solve("B.B")).toMatchObject({
    status: "solvable",
    rows: 1,
    cols: 3,
    answer: "Yes",
    complete: true,
    moves: [{ from: [0, expect.any(Number)] }],
    summary: "1 fling leaves a single ball.",
  });
  expect(await fling.solve(STUCK_FLING)).toMatchObject({
    status: "unsolvable",
    reason: { kind: "no-move" },
  });
});

test("a domino report has a tiling, and a reason if squares are left bare", async () => {
  expect(await domino.solve("2 3\n..#\n###")).toMatchObject({
    status: "tileable",
    tiling: ["><#", "###"],
    dominoes: 1,
  });
  expect(await domino.solve(MUTILATED)).toMatchObject({
    status: "untileable",
    dominoes: 30,
    reason: { kind: "colour-count", dark: 30, light: 32 },
    notes: [],
  });
});

test("a maze report has its figures, and a loop if there is one", async () => {
  expect(await maze.solve(NO_LOOP)).toMatchObject({ status: "loop-free", answer: "YES", loops: 0 });
  const report = await maze.solve(LOOP);
  expect(report).toMatchObject({
    status: "has-loop",
    answer: "NO",
    passages: 4,
    regions: 3,
    loops: 1,
  });
  expect(report.cycle.sort()).toEqual([
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
});

test("counts are decimal strings, and come only when asked for", async () => {
  const chessboard = `8 8\n${"........\n".repeat(8)}`;
  expect(await domino.solve(chessboard, { count: true })).toMatchObject({ tilings: "12988816" });
  expect(await domino.solve(chessboard)).not.toHaveProperty("tilings");
  expect(await fling.solve("B.B", { count: true })).toMatchObject({
    solutions: "2",
    distinctSolutions: "1",
  });
});

test("solveAll answers several boards in order, and solve refuses them", async () => {
  const text = `3\n${FLING}${STUCK_FLING}${FLING}`;
  expect((await fling.solveAll(text)).map(({ answer }) => answer)).toEqual(["Yes", "No", "Yes"]);
  await expect(fling.solve(text)).rejects.toThrow(/3 boards.*solveAll/);
});

test("a file's bytes are read in the encoding that it was saved in", async () => {
  const saved = Buffer.from(`\ufeff${LOOP.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(await maze.solve(saved)).toEqual(await maze.solve(LOOP));
});

test("reading overrides detection", async () => {
  const text = "11111\n10001\n10101\n10001\n11111";
  expect((await maze.solve(text, { reading: "usual-walls" })).regions).toBe(1);
  expect((await maze.solve(text, { reading: "swapped-walls" })).regions).toBe(2);
  await expect(maze.solve(text, { reading: "backwards" })).rejects.toThrow(/usual-walls/);
});

test("unreadable text rejects with an InputError that gives the place", async () => {
  const error = await fling.solve("2 5\nB.B.B\n..?..").catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({
    name: "InputError",
    line: 3,
    column: 3,
    message: `line 3, column 3: ${error.reason}`,
  });
  await expect(fling.solve(LOOP)).rejects.toMatchObject({ belongsTo: "maze" });
  await expect(domino.solve("")).rejects.toThrow(InputError);
  await expect(maze.solve(new Uint8Array(2 ** 28))).rejects.toThrow(/larger than/);
});

test("format writes text that reads back as the same board", async () => {
  expect(await fling.format(FLING, "grid")).toBe("B.B.B\n.....\n");
  expect(await maze.format(await maze.format(LOOP, "grid"), "judge")).toBe(LOOP);
  expect(await domino.format(await domino.format(MUTILATED, "grid"), "judge")).toBe(MUTILATED);
});

test("play makes a legal move, and says why it refuses another", async () => {
  const [first, second] = FLING_MOVES;
  expect(await fling.play(FLING, [], first)).toMatchObject({ moves: [first], won: false });
  expect(await fling.play(FLING, [first], second)).toMatchObject({ moves: FLING_MOVES, won: true });
  await expect(fling.play(FLING, [], second)).rejects.toThrow(RuleError);
  await expect(maze.play(NO_LOOP, [], first)).rejects.toThrow(/wall/);
});

for (const [puzzle, recipe] of [
  ["fling", { balls: 5 }],
  ["domino", { shape: "blob", size: 6, tileable: true }],
  ["maze", { rows: 5, cols: 6, loops: 1 }],
] as const) {
  test(`a seed gives one ${puzzle} puzzle, which its hints win`, async () => {
    const api = { fling, domino, maze }[puzzle];
    const made = await api.generate(recipe);
    expect(await api.generate(recipe, { seed: made.seed })).toEqual(made);
    const { board, grade } = await api.generate(recipe, { seed: 7 });
    expect(board).not.toBe((await api.generate(recipe, { seed: 8 })).board);
    expect(grade).toMatch(/^(easy|medium|hard)$/);
    let turn = { moves: [], won: false };
    for (let moves = 0; !turn.won && moves < 50; moves++) {
      turn = await api.play(board, turn.moves, (await api.hint(board, turn.moves)).next);
    }
    expect((await api.hint(board, turn.moves)).outlook).toBe("won");
  });
}

test("a recipe can ask for a grade, an answer and a reason", async () => {
  const solved = async (api, recipe) => {
    const { board, grade } = await api.generate(recipe, { seed: 1 });
    const { status, reason } = await api.solve(board);
    return [grade, status, reason?.kind];
  };
  const square = { shape: "square", size: 8, tileable: false };
  for (const [api, recipe, ...expected] of [
    [fling, { balls: 6, grade: "hard" }, "hard", "solvable", undefined],
    [fling, { balls: 6, solvable: false }, "easy", "unsolvable", "exhausted"],
    [domino, { ...square, reason: "colour-count" }, "easy", "untileable", "colour-count"],
    [
      domino,
      { ...square, reason: "bottleneck", grade: "hard" },
      "hard",
      "untileable",
      "bottleneck",
    ],
    [maze, { rows: 6, cols: 6, loops: 0, grade: "hard" }, "hard", "loop-free", undefined],
  ]) {
    expect(await solved(api, recipe)).toEqual(expected);
  }
  await expect(fling.generate({ balls: 6, grade: "evil" })).rejects.toThrow(/"grade".*easy/);
  await expect(fling.generate({ balls: 3, grade: "hard" })).rejects.toThrow(RuleError);
  const { board } = await fling.generate({ balls: 6 }, { seed: 1 });
  expect(board).toContain("BBBBB.B");
});

test("a recipe that no board fits is a RuleError", async () => {
  await expect(maze.generate({ rows: 2, cols: 2, loops: 9 })).rejects.toThrow(RuleError);
});

test("Fling rates first moves, and each change of one square", async () => {
  const rated = await fling.firstMoves("B.BB");
  expect(rated).toHaveLength(2);
  expect(rated).toEqual(
    expect.arrayContaining([
      { from: [0, 0], direction: "right", verdict: "no" },
      { from: [0, 2], direction: "left", verdict: "yes" },
    ]),
  );
  expect(await fling.whatIf("B..")).toEqual({
    solvable: [[0, 2]],
    unsolvable: [
      [0, 0],
      [0, 1],
    ],
    unknown: [],
  });
});

test("dominoes find cures, forced dominoes, other tilings and Gomory's tour", async () => {
  expect(await domino.whatIf("1 3\n...")).toEqual([
    [0, 0],
    [0, 2],
  ]);
  expect(await domino.whatIf("1 4\n....", { first: [0, 0] })).toEqual(
    expect.arrayContaining([
      [0, 1],
      [0, 3],
    ]),
  );
  expect(await domino.forced("2 4\n....\n..##")).toEqual(["..><", "..##"]);
  expect(await domino.forced(MUTILATED)).toBeUndefined();
  expect(await domino.anotherTiling("2 2\n..\n..", ["><", "><"])).toEqual(["vv", "^^"]);
  expect(await domino.anotherTiling("1 2\n..", ["><"])).toBeUndefined();
  await expect(domino.anotherTiling("2 2\n..\n..", ["><", "^^"])).rejects.toThrow(/not a tiling/);
  expect(await domino.sample("1 2\n..")).toEqual({ tiling: ["><"] });
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => domino.sample("20", { seed })),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  await expect(domino.sample(MUTILATED)).rejects.toThrow("This board has no tiling.");
  await expect(domino.sample("1100")).rejects.toThrow(/too large/);
  expect(new Set((await domino.tour("4\n1 1\n2 3")).squares.map(String)).size).toBe(16);
  expect(await domino.tour(FULL_DOMINO)).toBeUndefined();
});

test("mazes find walls that matter, routes, dead ends and repairs", async () => {
  expect(await maze.whatIf(NO_LOOP)).toEqual({ right: [[0, 0]], below: [], tiles: [] });
  const { cells } = await maze.route(NO_LOOP, {
    ends: [
      [0, 0],
      [0, 1],
    ],
  });
  expect(cells).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ]);
  expect(await maze.deadEnds(NO_LOOP)).toEqual([
    [0, 0],
    [0, 1],
  ]);
  const { board, ...changes } = await maze.repair(LOOP);
  expect(changes).toMatchObject({ built: 1, removed: 2 });
  expect(await maze.solve(board)).toMatchObject({ loops: 0, regions: 1 });
});

const BAD_CALLS: [() => Promise<unknown>, ErrorConstructor][] = [
  [() => fling.solve(), TypeError],
  [() => fling.solve(42), TypeError],
  [() => fling.solve(["B.B"]), TypeError],
  [() => fling.solve(new DataView(new ArrayBuffer(4))), TypeError],
  [() => fling.solve(FLING, { reading: 1 }), TypeError],
  [() => fling.solve(FLING, { signal: new AbortController() }), TypeError],
  [() => fling.solve(FLING, { onProgress: true }), TypeError],
  [() => fling.solve(FLING, { timeLimitMs: -1 }), RangeError],
  [() => fling.solve(FLING, { timeLimitMs: Number.NaN }), RangeError],
  [() => fling.solve(FLING, { timeLimitMs: "5" }), RangeError],
  [() => fling.format(FLING, "pdf"), TypeError],
  [() => fling.format(FLING), TypeError],
  [() => fling.play(FLING, [], undefined), TypeError],
  [() => fling.play(FLING, null, FLING_MOVES[0]), TypeError],
  [() => fling.play(FLING, [], { from: [-1, 0.5], direction: "up" }), TypeError],
  [() => fling.play(FLING, [], { from: [0, 0], direction: "north" }), TypeError],
  [() => fling.play(FLING, [], { from: [2 ** 32 - 1, 99], direction: "down" }), RuleError],
  [
    () => domino.play(FULL_DOMINO, [], { from: [2 ** 32 - 1, 2 ** 32 - 1], direction: "down" }),
    RuleError,
  ],
  [() => maze.hint(LOOP, [{ from: [9, 9], direction: "up" }]), RuleError],
  [() => fling.generate(), TypeError],
  [() => fling.generate({ balls: "many" }), TypeError],
  [() => fling.generate({ balls: 5 }, { seed: -1 }), RangeError],
  [() => maze.generate({ rows: 2 ** 31, cols: 2 ** 31, loops: 0 }), RuleError],
  [() => domino.whatIf(FULL_DOMINO, { first: "a1" }), TypeError],
  [() => domino.anotherTiling(FULL_DOMINO), TypeError],
  [() => maze.route(LOOP, { ends: [[0, 0]] }), TypeError],
];

test("a bad argument rejects, and leaves the engine working", async () => {
  for (const [call, error] of BAD_CALLS) {
    await expect.soft(call(), String(call)).rejects.toThrow(error);
  }
  expect((await fling.solve(FLING)).status).toBe("solvable");
});
