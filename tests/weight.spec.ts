// What a page downloads.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { gzipSync } from "node:zlib";
import { CORE_NAMES, coreFiles, PUZZLES } from "../scripts/cores.ts";
import { FLING, FULL_DOMINO, NO_LOOP } from "./hosts/boards.ts";
import { boardIn, expect, pageOf, tag, test } from "./hosts/pages.ts";

/** Just above what each script weighs gzipped, so that a tool which slips into a light core is noticed. */
const CEILINGS = { fling: 166_000, domino: 155_000, maze: 161_000 };
const BOARDS = { fling: FLING, domino: FULL_DOMINO, maze: NO_LOOP };

for (const puzzle of PUZZLES) {
  test(`playing ${puzzle} with a hint takes one script, which has not grown`, {
    tag: "@quick",
  }, async ({ page, host }) => {
    const script = `gridproof-${puzzle}.js`;
    const lesson = pageOf(
      tag(puzzle, BOARDS[puzzle], 'mode="play"'),
      `<script src="${script}" defer></script>`,
    );
    const { url } = await host({ files: { "index.html": lesson } });
    const asked = new Set<string>();
    page.context().on("request", (request) => asked.add(request.url().slice(url.length)));
    await page.goto(url);
    const board = boardIn(page);
    await board.report();
    await board.button("Hint").click();
    await expect(board.element.locator("[part=hint]")).not.toBeEmpty();
    expect([...asked]).toEqual(["", script]);
    expect(gzipSync(readFileSync(`dist/${script}`), { level: 6 }).length).toBeLessThan(
      CEILINGS[puzzle],
    );
  });
}

test("no core names a folder of the machine that built it", { tag: "@quick" }, () => {
  for (const name of CORE_NAMES) {
    const wasm = readFileSync(coreFiles(name).wasm, "latin1");
    const named = [homedir(), process.cwd()].filter((folder) => wasm.includes(`${folder}/`));
    expect(named, name).toEqual([]);
    expect(wasm.match(/registry[\\/]src/), name).toBeNull();
  }
});
