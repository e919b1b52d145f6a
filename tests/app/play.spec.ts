import type { Board } from "../support/board.ts";
import { FLING, LOOP, MUTILATED, NO_LOOP } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

const standing = (board: Board) => board.element.locator("[part=game]");
const game = (board: Board) =>
  board.element.evaluate(({ controller: { state, results }, status }) => ({
    moves: state.history.now.moves,
    won: status.isWon,
    hint: results.hint.value,
  }));

/** Asks for all three stages, and makes the hinted move on the canvas. */
async function followHint(board: Board) {
  const isMaze = await board.element.evaluate(({ puzzle }) => puzzle === "maze");
  for (const stage of ["Hint", "Where?", isMaze ? "Which way?" : "Which move?"])
    await board.button(stage).click();
  await expect(board.button(isMaze ? "Go that way" : "Make that move")).toBeVisible();
  const { hint, moves } = await game(board);
  await board.move(hint.next);
  expect((await game(board)).moves).toEqual([...moves, hint.next]);
}

/** A legal move after which the game cannot be won, found by asking the API. */
async function makeWrongMove(board: Board) {
  const { rows, cols } = await board.report();
  const { moves } = await game(board);
  const text = await board.text();
  const api = (await import("../../lib/index.js"))[
    await board.element.evaluate(({ puzzle }) => puzzle)
  ];
  const squares = Array.from({ length: rows * cols }, (_, index) => [
    Math.floor(index / cols),
    index % cols,
  ]);
  const options = squares.flatMap((from) =>
    ["up", "down", "left", "right"].map((direction) => ({ from, direction })),
  );
  for (const move of options) {
    const turn = await api.play(text, moves, move).catch(() => undefined);
    if (!turn || (await api.hint(text, turn.moves)).outlook !== "take-back") continue;
    await board.move(move);
    return;
  }
  throw new Error("This board has no wrong move.");
}

const RECIPES = {
  fling: { Balls: "6" },
  domino: { Shape: "Island", Size: "8", "How hard": "Hard" },
  maze: { Game: "Find a loop", Rows: "6", Columns: "6" },
};

for (const [puzzle, recipe] of Object.entries(RECIPES)) {
  test(`a generated ${puzzle} puzzle is won by hints, after a wrong move`, async ({
    site,
    page,
  }) => {
    await page.addInitScript(() => {
      Math.random = () => 0.25;
    });
    const board = await site.open(puzzle);
    await board.button("Play").click();
    await board.unfold("New puzzle");
    for (const [label, option] of Object.entries(recipe)) {
      await board.element.getByRole("combobox", { name: label }).selectOption(option);
    }
    await board.button("Make a puzzle").click();
    await expect(board.caption).toContainText("A new puzzle");
    await expect(board.verdict).toHaveCount(0);
    const solved = board.element.evaluate(
      (element) =>
        new Promise((resolve) =>
          element.addEventListener("gridproof-solved", ({ detail }) => resolve(detail)),
        ),
    );

    await makeWrongMove(board);
    await board.button("Hint").click();
    await board.button(`Take back 1 ${puzzle === "maze" ? "step" : "move"}`).click();
    while (!(await game(board)).won) await followHint(board);

    await expect(standing(board)).toContainText("Solved!");
    expect(await solved).toEqual({ moves: (await game(board)).moves, claimed: false });
  });
}

test("a surprise keeps its answer back, and a form that no board fits says why", async ({
  site,
  page,
}) => {
  await page.addInitScript(() => {
    Math.random = () => 0.75;
  });
  const make = async (board, choices: Record<string, string>) => {
    await board.unfold("New puzzle");
    for (const [name, option] of Object.entries(choices))
      await board.element.getByRole("combobox", { name }).selectOption(option);
    await board.button("Make a puzzle").click();
  };
  const fling = await site.open("fling");
  await make(fling, { "How hard": "Hard", Answer: "A surprise" });
  await expect(fling.caption).toContainText("A new puzzle, graded hard.");
  await expect(fling.verdict).toHaveCount(0);
  await fling.button("It’s impossible").click();
  await expect.poll(() => fling.status()).toMatchObject({ isWon: true });

  const domino = await site.open("domino");
  await make(domino, { Shape: "Island", Size: "6", "How hard": "Hard" });
  await expect(domino.element).toContainText("To be hard, a new island needs a side of 8");
  await make(domino, { Shape: "Two rooms", Size: "10", Answer: "Impossible" });
  await expect(domino.caption).toContainText("A new puzzle, graded hard.");
  expect(await domino.report()).toMatchObject({ status: "untileable", rows: 10 });
});

test("an illegal fling says why, and undo and restart go back", async ({ site }) => {
  const board = await site.open("fling", FLING);
  await board.button("Play").click();
  await board.move({ from: [0, 0], direction: "left" });
  await expect(board.caption.locator("span").first()).toContainText("a4");
  await board.click([0, 0]);
  await board.click([0, 2]);
  expect((await game(board)).moves).toEqual([{ from: [0, 0], direction: "right" }]);
  await board.button("Restart").click();
  expect((await game(board)).moves).toEqual([]);
  await board.button("My board").click();
  await board.button("Play").click();
  await board.button("Undo").click();
  expect((await game(board)).moves).toHaveLength(1);
  expect(await board.text()).toBe(FLING);
});

test("a domino is lifted by a tap, and the answer shows the proof", async ({ site }) => {
  const board = await site.open("domino", MUTILATED);
  await board.button("Play").click();
  await board.drag([3, 3], [3, 4]);
  expect(await board.hueAt([3, 4])).toBe("blue");
  await board.click([3, 4]);
  expect((await game(board)).moves).toEqual([]);
  await board.button("Show the answer").click();
  await expect(board.verdict).toContainText("30 dark squares");
  await expect(board.element.locator(".figures dd")).toHaveText(["30", "2"]);
});

test("a wrong claim does not show the loop, and one drag can walk it", async ({ site }) => {
  const board = await site.open("maze", LOOP);
  await board.button("Play").click();
  await board.button("There’s no loop").click();
  await expect(standing(board)).toContainText("Not so");
  await expect(standing(board)).toContainText("This game can still be won.");
  await expect(board.verdict).toHaveCount(0);
  await board.drag([0, 0], [0, 1], [1, 1], [1, 0], [0, 0]);
  await expect(standing(board)).toContainText("Solved!");
});

test("a wall stops the walker and says so", async ({ site }) => {
  const board = await site.open("maze", NO_LOOP);
  await board.button("Play").click();
  await board.drag([0, 0], [0, 1]);
  await expect(board.caption).toContainText(/wall/i);
  expect((await game(board)).moves).toEqual([]);
});

test("a solved level is remembered, and leads to the next", async ({ site, page }) => {
  const board = await site.open("fling");
  await board.unfold("Levels");
  await board.button("Level 1, 3 balls").click();
  await expect(page.getByText("Level 1 of")).toBeVisible();
  while (!(await game(board)).won) await followHint(board);
  await board.button("Next level").click();
  await expect(board.button("Level 2, 3 balls")).toHaveAttribute("aria-current", "true");
  await page.reload();
  await expect(board.element.getByText(/Levels \(1 of \d+ solved\)/)).toBeVisible();
  await expect(standing(board)).toContainText("Your move");
});
