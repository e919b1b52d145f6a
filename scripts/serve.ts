// `npm start`: serves the site with one quick core, and with the optimised ones once they are built.

import { spawn } from "node:child_process";
import { constants, setPriority } from "node:os";
import { areOptimised } from "./cores.ts";
import { run, TaskError } from "./shell.ts";
import { withTrunk } from "./toolchain.ts";

export const QUICK = "--quick";
/** The `dist` of Trunk.toml. */
const SERVED = "build/served";

const bundler = () => import("./bundle/index.ts");

export async function start(args: string[]): Promise<void> {
  const quick = args.includes(QUICK);
  // Trunk would go on serving after a failed build, so the first build is made before it starts.
  await (await bundler()).stage(SERVED, quick);
  const env = { ...withTrunk(), GRIDPROOF_BUILD: quick ? QUICK : "" };
  const optimiser =
    quick || areOptimised()
      ? undefined
      : spawn(process.execPath, ["scripts/run.js", "optimise"], { stdio: "inherit" });
  try {
    run(["trunk", "serve", ...args.filter((arg) => arg !== QUICK)], env);
  } finally {
    optimiser?.kill();
  }
}

/** The hook of `trunk serve`. */
export async function stage(): Promise<void> {
  const { TRUNK_STAGING_DIR: staging, GRIDPROOF_BUILD: build } = process.env;
  if (!staging) throw new TaskError("Trunk runs this step. Use `npm start`.");
  await (await bundler()).stage(staging, build === QUICK);
}

/** Runs beside the server. It adds to what is served, so that an open page still finds its parts. */
export async function optimise(): Promise<void> {
  setPriority(constants.priority.PRIORITY_LOW);
  const { build, stage } = await bundler();
  await build(false);
  // If the Rust has changed meanwhile, Trunk is already serving a newer quick core.
  if (!areOptimised()) return;
  await stage(SERVED, false);
  console.error("The optimised cores are ready. Reload the page to use them.");
}
