// An answer shows only when it is asked for, and the words are true of what is drawn.

import { sheetsWithBoards } from "../support/printed.ts";
import { doubleTap } from "../support/touch.ts";
import { FLING, FLING_MOVES, FULL_DOMINO, grid, LOOP, MUTILATED } from "./boards.ts";
import { boardIn, expect, listen, PLAYABLE, tag, test } from "./pages.ts";

const ALL = 'controls="all"';
const ONE_MOVE = "1 3\nB.B";
const standing = (board) => board.element.locator("[part=game]");
const finding = (board) => board.element.locator("[part=finding]");
const open = (board, text) =>
  board.element.evaluate((element, text) => element.open({ text }), text);

async function middleOf(locator): Promise<[number, number]> {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.describe("spoilers", () => {
  for (const controls of ["all", "new answer"]) {
    test(`a new puzzle keeps its answer back, with the controls ${controls}`, async ({ show }) => {
      const board = await show(tag("domino", FULL_DOMINO, `controls="${controls}"`));
      await board.unfold("New puzzle");
      await board.button("Make a puzzle").click();
      await expect(board.caption).toContainText("A new puzzle");
      await expect(board.verdict).toHaveCount(0);
      if (controls === "all") await board.button("My board").click();
      await expect(board.verdict).toHaveCount(0);
      await board.button("Show the answer").click();
      await expect(board.verdict).toContainText("Can be tiled");
    });
  }

  for (const hasTouch of [false, true]) {
    test.describe(hasTouch ? "a double tap" : "a double click", () => {
      test.use({ hasTouch, viewport: { width: hasTouch ? 390 : 1280, height: 800 } });
      const twice = async (page, locator) => {
        if (hasTouch) await doubleTap(locator);
        else await page.mouse.dblclick(...(await middleOf(locator)), { delay: 40 });
      };

      test("on the last hinted move leaves the win on show, and on Next hides the next answer", async ({
        page,
        show,
      }) => {
        const next = `<button slot="won" onclick="this.parentElement.open({ text: 'B.B.B' })">Next</button>`;
        const board = await show(
          tag("fling", ONE_MOVE, 'mode="play"').replace("<pre>", `${next}<pre>`),
        );
        for (const stage of ["Hint", "Where?", "Which move?"]) await board.button(stage).click();
        await twice(page, board.button("Make that move"));
        await expect(standing(board)).toContainText("Solved!");

        await twice(page, board.button("Next"));
        await expect(standing(board)).toContainText("Your move");
        expect(await board.status()).toMatchObject({ cols: 5, showsAnswer: false, moves: 0 });
      });

      test("on Back to the game does not show the answer again", async ({ page, show }) => {
        const board = await show(PLAYABLE);
        await board.button("Show the answer").press("Enter");
        await twice(page, board.button("Back to the game"));
        await expect(standing(board)).toContainText("Your move");
      });
    });
  }

  test("a game's buttons stay put through hints and moves", async ({ show }) => {
    const board = await show(PLAYABLE);
    const places = () =>
      Promise.all(
        ["It’s impossible", "Show the answer", "Undo"].map((name) =>
          board.button(name).boundingBox(),
        ),
      );
    await board.drawn();
    const before = await places();
    for (const stage of ["Hint", "Where?", "Which move?", "Make that move"]) {
      await board.button(stage).click();
      expect(await places()).toEqual(before);
    }
  });

  test("a layer's button stays put when the layer shortens the answer above it", async ({
    show,
  }) => {
    const board = await show(tag("fling", FLING, ALL));
    await board.unfold("Explore");
    const before = await middleOf(board.button("First moves"));
    await board.button("First moves").click();
    await expect(finding(board)).toContainText("first move");
    const toThePixel = before.map((length) => expect.closeTo(length, 0));
    expect(await middleOf(board.button("First moves"))).toEqual(toThePixel);
  });
});

test.describe("layers", () => {
  test("one that was left on is no part of Play, or of editing afterwards", {
    tag: "@quick",
  }, async ({ show }) => {
    const board = await show(tag("maze", LOOP, `${ALL} layer="route"`));
    await expect(finding(board)).toBeVisible();
    await expect(board.verdict).not.toContainText("loop of");
    await board.button("Play").click();
    await board.button("Show the answer").click();
    await expect(board.verdict).toContainText("loop of 4");
    expect(await board.hueAt([0, 0.5])).toBe("orange");
    await board.button("My board").click();
    await board.click([0, 0.5]);
    await expect(board.verdict).toContainText("No loops");
  });

  test("Escape leaves one, unless the page has fixed it", async ({ page, show }) => {
    const board = await show(tag("maze", LOOP, ALL) + tag("maze", LOOP, 'layer="dead-ends"'));
    await board.unfold("Explore");
    await board.button("Shortest route").click();
    await expect(board.caption).toContainText("Escape");
    await page.keyboard.press("Escape");
    await expect(board.element).not.toHaveAttribute("layer");
    await expect(board.verdict).toContainText("loop of 4");
    await expect(finding(boardIn(page, 1))).toBeVisible();
    await boardIn(page, 1).canvas.press("Escape");
    await expect(finding(boardIn(page, 1))).toBeVisible();
  });

  test("a solid tile is no start for a route, and a parted tile maze is offered a repair", async ({
    show,
  }) => {
    const board = await show(
      tag("maze", "#######\n#S.#.G#\n##.#.##\n#######", `${ALL} layer="route"`),
    );
    await expect(finding(board)).toBeVisible();
    await board.click([0, 0]);
    await board.drawn();
    await expect(finding(board)).not.toContainText("Now pick");
    await board.button("Make it perfect").click();
    await board.button("Apply the changes").click();
    expect(await board.report()).toMatchObject({ regions: 1, loops: 0 });
  });
});

test.describe("Play", () => {
  for (const [text, words] of [
    ["1 3\n.B.", "Already solved"],
    ["1 3\nBB.", "No move"],
  ]) {
    test(`says "${words}" where there is nothing to play`, async ({ show }) => {
      const board = await show(tag("fling", text, 'mode="play"'));
      await expect(standing(board)).toContainText(words);
      await expect(standing(board)).not.toContainText("Your move");
    });
  }

  test("a refusal goes with the next change", async ({ show }) => {
    const board = await show(PLAYABLE);
    await board.move({ from: FLING_MOVES[0].from, direction: "up" });
    await expect(board.caption).toHaveClass(/refusal/);
    await board.button("Show the answer").click();
    await expect(board.caption).not.toHaveClass(/refusal/);
  });

  test("a tap on a ball and then on its target flings it", async ({ show }) => {
    const board = await show(tag("fling", ONE_MOVE, 'mode="play"'));
    await board.click([0, 2]);
    await board.click([0, 0]);
    expect(await board.moves()).toEqual([{ from: [0, 2], direction: "left" }]);
  });

  test("the answer goes on from a game that can be won, and says when it starts over", async ({
    show,
  }) => {
    const board = await show(tag("fling", "1 5\nB.B.B", 'mode="play"'));
    await board.move({ from: [0, 4], direction: "left" });
    await board.button("Show the answer").click();
    await expect(board.verdict).toContainText("From here, 1 more fling");
    await expect(board.element.locator(".moves li")).toHaveText([/b1 right/]);
    await open(board, "3 4\nB..B\n....\n..B.");
    await board.move({ from: [0, 3], direction: "left" });
    await board.button("Show the answer").click();
    await expect(standing(board)).toContainText("from the beginning");
    await expect(board.element.getByRole("slider")).toHaveValue("0");
  });

  test("a Fling board can be claimed unwinnable, which is an ending", async ({ page, show }) => {
    const heard = await listen(page);
    const board = await show(
      tag("fling", "2 3\nB..\n..B", 'mode="play"').replace(
        "<pre>",
        '<a slot="won" href="#">Next</a><pre>',
      ),
    );
    await board.button("It’s impossible").click();
    await expect(standing(board)).toContainText("You’re right!");
    await expect(page.getByRole("link")).toBeVisible();
    expect(await heard("solved")).toMatchObject([{ moves: [], claimed: true }]);
  });

  test("a hint lifts the dominoes that wall in a corner, and not all since", async ({ show }) => {
    const board = await show(
      tag(
        "domino",
        grid(8, () => "."),
        'mode="play"',
      ),
    );
    await board.drag([0, 1], [0, 2]);
    await board.drag([1, 0], [2, 0]);
    for (const col of [0, 2, 4, 6]) await board.drag([7, col], [7, col + 1]);
    await board.button("Hint").click();
    await board.button("Lift 1 domino").click();
    expect(await board.moves()).toHaveLength(5);
    await board.button("Hint").click();
    await expect(standing(board)).toContainText("can still be won");
  });

  test("a walker follows a drag that cuts a corner, and goes back to a tap across a wall", async ({
    show,
  }) => {
    const board = await show(tag("maze", "2 2\n _ _\n|_  |\n|_ _|", 'mode="play"'));
    await board.drag([0, 0], [1, 1], [1, 0]);
    expect(await board.moves()).toHaveLength(3);
    await board.click([0, 0]);
    expect(await board.moves()).toEqual([]);
  });
});

test("a loop is a finding, and is not coloured as a failure", async ({ page, show }) => {
  await show(tag("maze", LOOP) + tag("domino", MUTILATED));
  const emblem = (index) => boardIn(page, index).element.locator(".emblem");
  await expect(emblem(0)).toHaveCSS("background-color", "rgb(36, 86, 196)");
  await expect(emblem(1)).toHaveCSS("background-color", "rgb(184, 56, 15)");
});

test("a board that is only to be looked at has no Edit button", async ({ show }) => {
  const board = await show(tag("maze", LOOP, `mode="view" ${ALL}`));
  await board.report();
  await expect(board.button(/^(Edit|My board)$/)).toHaveCount(0);
});

test("a cleared tile maze can go back to thin walls", async ({ show }) => {
  const board = await show(tag("maze", "#####\n#   #\n# # #\n# # #\n#####"));
  await board.button("Clear the board").click();
  await board.button("Use thin walls").click();
  await expect(board.caption).toContainText("walls");
  expect(await board.text()).toContain("|");
});

test("a newly opened board is shown whole, even at the last one's size", async ({ show }) => {
  const board = await show(
    tag(
      "domino",
      grid(80, () => "."),
    ),
  );
  const isZoomed = () =>
    board.element.evaluate(({ controller }) => controller.input.surface.view.isZoomed);
  await board.button("Zoom in").click();
  expect(await isZoomed()).toBe(true);
  await open(board, "80\n1 1\n1 2");
  await board.drawn();
  expect(await isZoomed()).toBe(false);
});

test.describe("boards far down the page", () => {
  const GAP = '<div style="height: 3000px"></div>';
  const PAGE = [tag("fling", FLING), tag("domino", MUTILATED), tag("maze", LOOP)].join(GAP);

  test("are reached by Tab", async ({ page, show }) => {
    await show(PAGE);
    await expect(page.getByRole("application")).toHaveCount(3);
    for (const index of [0, 1, 2]) await boardIn(page, index).settled();
    const reached = new Set();
    for (let presses = 0; presses < 45; presses++) {
      await page.keyboard.press("Tab");
      reached.add(
        await page.evaluate(() => document.activeElement.shadowRoot?.activeElement.ariaLabel),
      );
    }
    expect([...reached].filter((name) => name?.includes("board,"))).toHaveLength(3);
  });

  test("print as pictures", async ({ page, show }) => {
    await show(PAGE);
    for (const index of [0, 1, 2]) await boardIn(page, index).report();
    expect(await sheetsWithBoards(page)).toBe(3);
    await expect(page.locator(".printed canvas")).toHaveCount(0);
  });
});

test("a canvas that the browser has wiped is painted again", async ({ page, show }) => {
  await show(tag("fling", "BB."));
  const board = boardIn(page);
  await expect.poll(() => board.hueAt([0, 0])).toBe("blue");
  await board.canvas.evaluate((canvas) => canvas.getContext("2d").reset());
  expect(await board.hueAt([0, 0])).toBe("blank");
  await board.canvas.dispatchEvent("contextrestored");
  await expect.poll(() => board.hueAt([0, 0])).toBe("blue");
});

test.describe("a program's output", () => {
  const FILE = "3\n1 5\nB.B.B\n1 2\nBB\n1 1\nB\n";
  const comparison = (board) => board.element.locator(".comparison");

  test("is compared line by line, smallest board first, and never with the next file", async ({
    show,
  }) => {
    const board = await show(tag("fling", FILE));
    await board.report();
    await open(board, "Case #1: No\nYse\nNo\n");
    await expect(comparison(board)).toContainText(
      "Compared 2 of 3 boards. It differs on 2 boards.",
    );
    await expect(board.element.locator(".answers.wide button")).toHaveText([
      "3 Yes, yours No",
      "2 No, yours Yse",
      "1 Yes, yours No",
    ]);
    await expect(board.element.locator("[part=answers] .differs")).toHaveCount(3);
    await open(board, "1\n0\n1\n");
    await expect(comparison(board)).toContainText("Compared 0 of 3");
    await board.element.evaluate((element) => element.setAttribute("mode", "play"));
    await expect(comparison(board)).toContainText("give the answers away");
    await open(board, "2\n1 3\nB.B\n1 2\nBB\n");
    await expect(board.element.getByLabel("Your program’s output")).toHaveValue("");
  });

  test("blames no right board for an extra line, and shows a difference in red", async ({
    show,
  }) => {
    const board = await show(tag("fling", FILE));
    await board.report();
    const differences = board.element.locator(".answers.wide button");
    await open(board, "debug 5\nYes\nNo\nYes\n");
    await expect(comparison(board)).toContainText('No verdict differs. Line 1 has "debug 5"');
    await expect(differences).toHaveCount(0);
    await open(board, "Yes No No");
    await expect(differences).toHaveText(["3 Yes, yours No"]);
    const right = board.element.locator("[part=answers] button").first();
    const green = await right.evaluate((button) => getComputedStyle(button).color);
    await expect(differences).not.toHaveCSS("color", green);
    await open(board, "Yes No Yes");
    await expect(comparison(board)).toHaveCSS("color", green);
  });

  test("is taken for one board too", async ({ show }) => {
    const board = await show(tag("maze", LOOP));
    await board.report();
    await open(board, "YES\n");
    await expect(comparison(board)).toContainText("Compared 1 of 1 board. It differs on 1 board.");
  });
});
