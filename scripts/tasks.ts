// What each npm script does. Arguments after `--` go to the task's last program.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { optimise, QUICK, stage, start } from "./serve.ts";
import { packageBin, run, TaskError } from "./shell.ts";

const biome = packageBin("@biomejs/biome", "biome");

async function build(args: string[] = []): Promise<void> {
  await (await import("./bundle/index.ts")).build(args.includes(QUICK));
}

function nodeTests(): void {
  const files = readdirSync("tests", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.ts"))
    .map((name) => join("tests", name));
  run([
    process.execPath,
    "--import",
    "tsx",
    "--import",
    "./tests/support/words.ts",
    "--test",
    "--test-reporter",
    "spec",
    ...files,
  ]);
}

function playwright(project: "quick" | "release", args: string[]): void {
  run([...packageBin("@playwright/test", "playwright"), "test", `--project=${project}`, ...args]);
}

async function test(args: string[]): Promise<void> {
  run(["cargo", "fmt", "--check"]);
  run([...biome, "ci", "--error-on-warnings"]);
  run(["cargo", "clippy", "--locked", "--all-targets", "--all-features", "--", "-D", "warnings"]);
  run(["cargo", "check", "--manifest-path", "fuzz/Cargo.toml", "--target-dir", "target"]);
  run(["cargo", "test", "--locked", "--workspace", "--exclude", "gridproof-wasm"]);
  await build();
  run(packageBin("typescript", "tsc"));
  nodeTests();
  playwright("quick", args);
}

async function testRelease(args: string[]): Promise<void> {
  await build();
  // Installed now, so that no test has to wait for them.
  const { firefoxPath, oldestFirefox, webkitPrograms } = await import("./browsers.ts");
  process.env.FIREFOX_PATH = firefoxPath();
  oldestFirefox();
  webkitPrograms();
  for (const install of Object.values(await import("./site-generators.ts"))) install();
  await (await import("./cpp.ts")).cppAddOn();
  playwright("release", args);
}

function format(): void {
  run(["cargo", "fmt"]);
  run([...biome, "check", "--write"]);
}

const tasks: Record<string, (args: string[]) => void | Promise<void>> = {
  start,
  stage,
  optimise,
  build,
  test,
  "test:release": testRelease,
  bench: async (args) => (await import("../bench/index.ts")).bench(args, build),
  format,
  "add-cpp": async ([site]) => (await import("./cpp.ts")).addCpp(site),
};

const [name = "", ...args] = process.argv.slice(2);
try {
  const task = tasks[name];
  if (!task) throw new TaskError(`The tasks are: ${Object.keys(tasks).join(", ")}.`);
  await task(args);
} catch (error) {
  // esbuild has already said what it could not compile.
  const isReported = error instanceof Error && "errors" in error && "warnings" in error;
  if (!isReported) console.error(error instanceof TaskError ? error.message : error);
  process.exitCode = 1;
}
