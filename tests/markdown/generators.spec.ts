// Real sites, built from the snippets in docs/markdown.md and the archive that authors get.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { mkdocs, vitepressModules, withMdbook } from "../../scripts/site-generators.ts";
import { FLING, LOOP } from "../hosts/boards.ts";
import { boardIn, expect, test, win } from "../hosts/pages.ts";
import { fence } from "./pages.ts";

const MANUAL = readFileSync("docs/markdown.md", "utf8");
const EDITORIAL = readFileSync("examples/editorial.md", "utf8");
const GAME = fence("fling", FLING, "mode: play");
const MAZE = fence("maze", LOOP);
const HOME = "# Home\n\n[To the exercise](exercise.md)\n";

/** The folder to unpack into, and the file that a recipe adds to, with its snippet. */
function recipe(name: string) {
  const pattern = `### ${name}\n.*?into \`(.*?)\`.*?Add to \`(.*?)\`:\n\n\`\`\`\\w+\n(.*?)\`\`\``;
  const [, folder, file, snippet] = new RegExp(pattern, "s").exec(MANUAL);
  return { folder, file, snippet };
}

const indented = (text: string) => text.replace(/^(?=.)/gm, "    ");

const MKDOCS_THEME = `
  - admonition
  - pymdownx.details
  - pymdownx.tabbed: { alternate_style: true }
site_name: Lessons
site_url: SITE_URL
plugins: []
theme:
  name: material
  font: false
  features: [navigation.instant, content.code.copy]
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Go dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Go light } }
`;

const GENERATORS = {
  "MkDocs Material": {
    files: (file, snippet, url) => ({
      [file]: snippet + MKDOCS_THEME.replace("SITE_URL", url),
      "docs/index.md": HOME,
      "docs/editorial.md": EDITORIAL,
      "docs/exercise.md": `# Exercise\n\n=== "Maze"\n\n${indented(MAZE)}\n=== "Game"\n\n${indented(`!!! note\n\n${indented(GAME)}`)}`,
    }),
    build: () => [[...mkdocs(), "build", "--strict", "--site-dir", "out"]],
    isInstant: true,
    editorial: "editorial/",
    openTab: (page) => page.locator("label", { hasText: "Game" }).click(),
    goDark: (page) => page.getByTitle("Go dark").click(),
  },
  mdBook: {
    files: (file, snippet) => ({
      [file]: snippet,
      "book.toml": '[book]\ntitle = "Lessons"\n',
      "src/SUMMARY.md": "- [Home](index.md)\n- [One](exercise.md)\n- [Two](deep/editorial.md)\n",
      "src/index.md": HOME,
      "src/deep/editorial.md": EDITORIAL,
      // mdBook has no tabs, so the game is in a fold.
      "src/exercise.md": `# Exercise\n\n${MAZE}\n<details><summary>Game</summary>\n\n${GAME}\n</details>\n`,
    }),
    build: () => [["mdbook", "build", "--dest-dir", "out"], withMdbook()],
    isInstant: false,
    editorial: "deep/editorial.html",
    openTab: (page) => page.locator("main summary", { hasText: "Game" }).click(),
    async goDark(page) {
      await page.getByRole("button", { name: "Change theme" }).click();
      await page.getByRole("menuitem", { name: "Navy" }).click();
    },
  },
  VitePress: {
    files: (file, snippet) => ({
      [file]: snippet,
      "index.md": HOME,
      "editorial.md": EDITORIAL,
      "exercise.md": `# Exercise\n\n::: code-group\n\n${MAZE.replace("\n", " [Maze]\n")}\n${GAME.replace("\n", " [Game]\n")}\n:::\n`,
    }),
    build(folder) {
      symlinkSync(vitepressModules(), join(folder, "node_modules"), "junction");
      const program = "node_modules/vitepress/bin/vitepress.js";
      return [[process.execPath, program, "build", "--outDir", "out"]];
    },
    isInstant: true,
    editorial: "editorial.html",
    openTab: (page) => page.locator("label", { hasText: "Game" }).click(),
    goDark: (page) => page.getByRole("switch").first().click(),
  },
};

const panelBrightness = (board) =>
  board.element
    .locator("[part=frame]")
    .evaluate((frame) => Number(getComputedStyle(frame).backgroundColor.match(/\d+/)[0]));

for (const [name, generator] of Object.entries(GENERATORS)) {
  test(`the recipe for ${name} gives boards that work`, async ({ page, host }, info) => {
    test.setTimeout(600_000);
    const site = mkdtempSync(join(tmpdir(), "gridproof-site-"));
    const { url } = await host({ folder: join(site, "out") });
    const { folder, file, snippet } = recipe(name);
    const archive = Object.entries(unzipSync(readFileSync("dist/gridproof.zip")));
    for (const [path, content] of [
      ...Object.entries(generator.files(file, snippet, url)),
      ...archive.map(([path, content]) => [folder + path, content]),
    ]) {
      mkdirSync(dirname(join(site, path)), { recursive: true });
      writeFileSync(join(site, path), content);
    }
    const [[program, ...args], env] = generator.build(site);
    execFileSync(program, args, { cwd: site, env, stdio: "pipe" });

    const ours = [];
    page.on("request", (request) => ours.push(...(request.url().match(/gridproof-.*/) ?? [])));
    await page.goto(url, { waitUntil: "networkidle" });
    expect(ours).toEqual(["gridproof-auto.js"]);
    await page.evaluate(() => Object.assign(window, { isFirstPage: true }).isFirstPage);
    await page.getByRole("link", { name: "To the exercise" }).click();
    const [maze, game] = [boardIn(page), boardIn(page, 1)];
    expect((await maze.report()).status).toBe("has-loop");
    expect(await page.evaluate(() => "isFirstPage" in window)).toBe(generator.isInstant);
    await expect(game.element).toBeHidden();
    expect(await panelBrightness(maze)).toBeGreaterThan(200);

    await generator.goDark(page);
    await generator.openTab(page);
    await win(game);
    await page.screenshot({ path: info.outputPath("dark.png") });
    await expect.poll(() => panelBrightness(game)).toBeLessThan(60);

    await page.goto(url + generator.editorial, { waitUntil: "networkidle" });
    const boards = page.locator("gridproof-domino");
    await expect(boards).toHaveCount(EDITORIAL.match(/```gridproof/g).length);
    await boardIn(page).drag([0, 0], [0, 1]);
    expect((await boardIn(page).status()).moves).toBe(1);
    for (const board of await boards.all()) await board.scrollIntoViewIfNeeded();
    await expect(page.locator("[part=code]")).toBeVisible();
    await expect(page.getByText("mode: play").locator("visible=true")).toHaveCount(0);
    await page.screenshot({ path: info.outputPath("editorial.png"), fullPage: true });
    rmSync(site, { recursive: true });
  });
}
