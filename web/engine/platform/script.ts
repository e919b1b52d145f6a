// Classic scripts: the site, the one-file app and the one-tag scripts. They differ only in which
// parts they bring with them.

import { type CoreParts, cores } from "gridproof:core-parts";
import { parts } from "gridproof:parts";
import { blobWorker, compilePacked, once, start } from "./loading.ts";
import type { CoreName, LoadedCore, Platform } from "./platform.ts";

function isSameOrigin(url: string | undefined): url is string {
  return globalThis.origin.startsWith("http") && url?.startsWith(`${globalThis.origin}/`) === true;
}

async function compileFile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  // Streaming insists on this type, which some hosts do not know.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

function compile({ wasm, packed }: CoreParts): Promise<WebAssembly.Module> {
  const fromScript = async (): Promise<WebAssembly.Module> =>
    compilePacked((await parts.load(packed)) as string);
  const url = parts.fileUrl(wasm);
  // A policy may forbid fetching even from the page's own origin.
  return isSameOrigin(url) && !parts.has(packed)
    ? compileFile(url).catch(fromScript)
    : fromScript();
}

const load = once(async (core: CoreParts) => {
  const [code, module] = await Promise.all([parts.load(core.code), compile(core)]);
  const { messages } = code as Pick<LoadedCore, "messages">;
  const script = parts.scriptOf(core.code);
  const make = parts.factoryOf(core.code) as () => Pick<LoadedCore, "bindings">;
  const workers = [blobWorker(`(${make})().work()`)];
  if (isSameOrigin(script)) workers.unshift(() => new Worker(script, { name: core.code }));
  return start({ newBindings: () => make().bindings, messages }, module, workers);
});

const chosen: Partial<Record<CoreName, CoreName>> = {};

export const platform: Platform = {
  coreFor(puzzle) {
    chosen[puzzle] ??= parts.has(cores.full.packed) ? "full" : puzzle;
    return chosen[puzzle];
  },
  load: (name) => load(cores[name]),
};
