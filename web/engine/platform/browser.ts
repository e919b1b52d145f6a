// The npm package in a browser, where the page's bundler decides how the cores are fetched.

import { type CoreModule, cores } from "gridproof:core-modules";
import { blobWorker, compilePacked, once, start } from "./loading.ts";
import type { Platform } from "./platform.ts";

const load = once(async (fetchCore: () => Promise<CoreModule>) => {
  const core = await fetchCore();
  const { packed, startWorker, workerSource } = core;
  return start(core, await compilePacked(packed), [startWorker, blobWorker(workerSource)]);
});

export const platform: Platform = {
  coreFor: (puzzle) => puzzle,
  load: (name) => load(cores[name]),
};
