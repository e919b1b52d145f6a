// What each npm script does. Arguments after `--` go to the task's last program.

import { packageBin, run, TaskError } from "./shell.ts";
import { wasmToolchain } from "./toolchain.ts";

const biome = packageBin("@biomejs/biome", "biome");

async function build(args: string[] = []): Promise<void> {
  await (await import("./bundle/index.ts")).build(args.includes("--quick"));
}

async function test(args: string[]): Promise<void> {
  run(["cargo", "fmt", "--check"]);
  run([...biome, "ci", "--error-on-warnings"]);
  run(["cargo", "clippy", "--locked", "--all-targets", "--all-features", "--", "-D", "warnings"]);
  run(["cargo", "test", "--locked", "--workspace", "--exclude", "gridproof-wasm"]);
  await build();
  run(packageBin("typescript", "tsc"));
  const { chromiumPath, firefoxPath } = await import("./browsers.ts");
  const browsers = { CHROMIUM_PATH: chromiumPath(), FIREFOX_PATH: firefoxPath() };
  const playwright = packageBin("@playwright/test", "playwright");
  run([...playwright, "test", ...args], { ...process.env, ...browsers });
}

function format(): void {
  run(["cargo", "fmt"]);
  run([...biome, "check", "--write"]);
}

const tasks: Record<string, (args: string[]) => void | Promise<void>> = {
  start: (args) => run(["trunk", "serve", ...args], wasmToolchain()),
  build,
  // The hook of `trunk serve`.
  stage: async () => (await import("./bundle/index.ts")).stage(),
  test,
  bench: async (args) => (await import("../bench/index.ts")).bench(args, build),
  format,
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
