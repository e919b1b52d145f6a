// The npm package in Node, where work shares the calling thread in short slices. The wasm is inside
// a module, so that it goes wherever a bundler takes the code.

import { type CoreModule, cores } from "gridproof:core-modules";
import { gunzipSync } from "node:zlib";
import { once, start } from "./loading.ts";
import type { Platform } from "./platform.ts";

const load = once(async (fetchCore: () => Promise<CoreModule>) => {
  const core = await fetchCore();
  const bytes = new Uint8Array(gunzipSync(Buffer.from(core.packed, "base64")));
  return start(core, await WebAssembly.compile(bytes), []);
});

export const platform: Platform = {
  coreFor: () => "full",
  load: (name) => load(cores[name]),
};
