// The packages as users get them, installed outside the checkout.

import { spawn, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { packageBin } from "../../scripts/shell.ts";
import { MUTILATED } from "../hosts/boards.ts";
import { boardIn, workersOf } from "../hosts/pages.ts";
import { expect, test } from "../support/fixtures.ts";

const VITE = "vite@8.4.5";
const REACT = ["react@19", "react-dom@19", "@types/react@19"];
const VITE_BIN = "node_modules/vite/bin/vite.js";
const TSC = resolve(packageBin("typescript", "tsc")[1]);
const PAGE_SAYS = "No untileable has-loop";

// The installs get nothing that npm says of the checkout's package. They keep their compiled crates
// apart from its own, which would otherwise look for their words in a copy that is gone.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
    ),
  ),
  CARGO_TARGET_DIR: resolve(process.env.CARGO_TARGET_DIR ?? "target", "installs"),
};

function run(cwd: string, [program, ...args]: string[], input = ""): string {
  const shell = program === "npm" && process.platform === "win32";
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    input,
    shell,
    encoding: "utf8",
  });
  expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout.trim();
}

const node = (cwd: string, ...args: string[]) => run(cwd, [process.execPath, ...args]);

test.describe.configure({ mode: "default", timeout: 1_800_000 });

let scratch: string;
test.beforeAll(() => {
  scratch = realpathSync(mkdtempSync(join(tmpdir(), "gridproof-package-")));
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A copy of the sources as they stand, committed or not, with the `built` folders too. */
function copyOfProject(...built: string[]): string {
  const folder = mkdtempSync(join(scratch, "project-"));
  const ignored = [".git", ...readFileSync(".gitignore", "utf8").match(/(?<=^\/)[\w-]+/gm)];
  for (const name of readdirSync(".").filter(
    (name) => !ignored.includes(name) || built.includes(name),
  )) {
    cpSync(name, join(folder, name), { recursive: true });
  }
  return folder;
}

function repositoryUrl(): string {
  const folder = copyOfProject();
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = ["git", ...settings.flatMap((setting) => ["-c", setting])];
  for (const step of [["init"], ["add", "."], ["commit", "--no-verify", "-m", "Sources"]])
    run(folder, [...git, ...step]);
  return pathToFileURL(folder).href;
}

function consumerOf(source: string): string {
  const folder = mkdtempSync(join(scratch, "consumer-"));
  cpSync("tests/package/consumer", folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  run(folder, [
    "npm",
    "install",
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
    "--allow-git=all",
    source,
    VITE,
    "@types/node@20",
    ...REACT,
  ]);
  return folder;
}

function tsc(consumer: string, ...args: string[]): void {
  node(consumer, TSC, "--strict", "--skipLibCheck", "false", "--target", "es2022", ...args);
}

function expectNodeToSolve(consumer: string): void {
  // A server has no DOM types.
  tsc(consumer, "--module", "nodenext", "--lib", "es2022", "--types", "node", "server.ts");
  expect(stripVTControlCharacters(node(consumer, "server.js"))).toBe("1 2 1");
}

async function expectBuiltPageToSolve(consumer: string, page, host): Promise<void> {
  node(consumer, VITE_BIN, "build", "--base", "./");
  await page.goto((await host({ folder: join(consumer, "dist"), base: "/app/" })).url);
  await expect(page.locator("output")).toHaveText(PAGE_SAYS);
  await expect(page.locator("[part=verdict]")).toContainText("30 dark squares");
}

test.describe("the packed file", () => {
  let tarball: string;
  let consumer: string;

  test.beforeAll(() => {
    test.setTimeout(1_800_000);
    const project = copyOfProject("lib", "dist");
    run(project, ["npm", "pack", "--ignore-scripts"]);
    tarball = join(
      project,
      readdirSync(project).find((name) => name.endsWith(".tgz")),
    );
    consumer = consumerOf(tarball);
  });

  test("passes publint", async () => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
    expect((await publint({ pack, strict: true })).messages).toEqual([]);
  });

  test("holds what was built, and nothing to build", () => {
    const installed = join(consumer, "node_modules/gridproof");
    expect(
      readdirSync(installed)
        .filter((name) => name !== "README.md")
        .sort(),
    ).toEqual(["LICENSE", "dist", "lib", "package.json"]);
    const { scripts, exports, customElements } = JSON.parse(
      readFileSync(join(installed, "package.json"), "utf8"),
    );
    expect(Object.keys(scripts).filter((name) => name.endsWith("install"))).toEqual([]);
    for (const file of [customElements, exports["./gridproof.js"], "dist/gridproof-maze.js"]) {
      expect(readFileSync(join(installed, file)).equals(readFileSync(file)), file).toBe(true);
    }
  });

  test("solves boards in Node", () => expectNodeToSolve(consumer));

  for (const format of ["esm", "cjs"]) {
    test(`solves boards in Node once esbuild has bundled it as ${format}, far from the package`, () => {
      const program = `import { domino } from "gridproof/domino";
        domino.solve("8", { count: true }).then(({ tilings }) => console.log(tilings));`;
      const outfile = join(scratch, format === "esm" ? "bundle.mjs" : "bundle.cjs");
      const stdin = { contents: program, resolveDir: consumer };
      const { warnings } = buildSync({ stdin, bundle: true, platform: "node", format, outfile });
      expect(warnings).toEqual([]);
      expect(node(scratch, outfile)).toBe("12988816");
    });
  }

  test("gives a page that imports one puzzle only that puzzle's core", async ({ page, host }) => {
    node(consumer, VITE_BIN, "build", "one-puzzle", "--base", "./");
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto((await host({ folder: join(consumer, "one-puzzle", "dist") })).url);
    await expect(page.locator("output")).toHaveText("has-loop has-loop");
    expect(asked.flatMap((url) => url.match(/core-[a-z]+/) ?? [])).toEqual(["core-maze"]);
    expect(await page.evaluate(() => !!customElements.get("gridproof-fling"))).toBe(false);
  });

  test("has a React recipe that type-checks, and hears events after rendering on a server", async ({
    page,
    host,
  }) => {
    const [, recipe] = /```tsx\n(.*?)```/s.exec(readFileSync("docs/embedding.md", "utf8"));
    const folder = join(consumer, "react");
    writeFileSync(join(folder, "App.tsx"), recipe);
    tsc(consumer, "--noEmit", "--jsx", "react-jsx", "--module", "preserve", "react/App.tsx");
    const bundle = (name, platform, outfile) =>
      buildSync({
        entryPoints: [join(folder, name)],
        bundle: true,
        jsx: "automatic",
        platform,
        outfile: join(folder, outfile),
        logLevel: "error",
      });
    bundle("server.jsx", "node", "server.cjs");
    bundle("client.jsx", "browser", "client.js");
    const markup = node(folder, "server.cjs");
    const files = {
      "index.html": `<!doctype html><meta charset="utf-8"><main>${markup}</main><script src="client.js"></script>`,
    };
    await page.goto((await host({ folder, files })).url);
    const summary = page.locator("main > p");
    const board = boardIn(page);
    await expect(summary).toHaveText((await board.report()).summary);
    const before = await summary.textContent();
    await board.click([0, 1]);
    await expect(summary).not.toHaveText(before);
    await expect(summary).toHaveText((await board.report()).summary);
    expect(await board.text()).toContain("BBB.B");
  });

  test("lets a server import the elements and the script", () => {
    const program = `import "gridproof/gridproof.js";
      import "gridproof/elements/maze";
      import * as elements from "gridproof/elements";
      console.log(Object.keys(elements).join());`;
    expect(node(consumer, "--input-type=module", "-e", program)).toBe(
      "DominoElement,FlingElement,MazeElement",
    );
  });

  test("has types that a strict page accepts, with either module resolution", () => {
    for (const [module, resolution] of [
      ["preserve", "bundler"],
      ["nodenext", "nodenext"],
    ]) {
      tsc(
        consumer,
        "--noEmit",
        "--module",
        module,
        "--moduleResolution",
        resolution,
        "page.ts",
        "one-puzzle/page.ts",
        "server.ts",
      );
    }
  });

  test("solves boards in a page that Vite built, in a worker of that page's own", async ({
    page,
    host,
  }) => {
    await expectBuiltPageToSolve(consumer, page, host);
    expect(new Set(workersOf(page))).toEqual(new Set(["http"]));
  });

  test("solves boards under Vite's dev server", async ({ page }) => {
    const args = [VITE_BIN, "--host", "127.0.0.1", "--port", "0"];
    const server = spawn(process.execPath, args, { cwd: consumer, env });
    try {
      let printed = "";
      server.stdout.on("data", (text) => {
        printed += stripVTControlCharacters(String(text));
      });
      const address = /http:\/\/127\.0\.0\.1:\d+\//;
      await expect.poll(() => printed, { timeout: 60_000 }).toMatch(address);
      await page.goto(address.exec(printed)[0]);
      await expect(page.locator("output")).toHaveText(PAGE_SAYS, { timeout: 60_000 });
      expect(page.workers()).not.toEqual([]);
    } finally {
      server.kill();
    }
  });
});

test("from a git URL, npm builds a package that solves boards in Node and in a page", async ({
  page,
  host,
}) => {
  const consumer = consumerOf(`git+${repositoryUrl()}`);
  expectNodeToSolve(consumer);
  await expectBuiltPageToSolve(consumer, page, host);
});

test("from a git URL, cargo installs the command", () => {
  const source = ["--git", repositoryUrl(), "gridproof-cli"];
  run(scratch, ["cargo", "install", "--locked", "--debug", "--root", scratch, ...source]);
  expect(run(scratch, [join(scratch, "bin", "gridproof"), "domino"], MUTILATED)).toBe("No");
});
