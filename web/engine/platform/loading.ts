// The steps of loading a core that all platforms share.

import { type Message, message } from "../../words/index.ts";
import { EngineError } from "../errors.ts";
import type { LoadedCore } from "./platform.ts";
import { isTooOld, OLDEST_BROWSERS } from "./support.ts";

function tooOld(): Message {
  const { Chrome: chrome, Firefox: firefox, Safari: safari } = OLDEST_BROWSERS;
  return message("site-browser-too-old", { chrome, firefox, safari });
}

function explain(cause: unknown): Message {
  if (typeof WebAssembly === "undefined") return message("engine-no-wasm");
  // Browsers tell of a policy only in the error's text.
  if (/Content.Security|CSP|unsafe-eval/i.test(String(cause)))
    return message("engine-wasm-forbidden");
  return message("engine-part-missing", {
    cause: cause instanceof Error ? cause.message : String(cause),
  });
}

/** Remembers what `load` gives for each key, but not a failure, which it puts in plain words. */
export function once<Key>(
  load: (key: Key) => Promise<LoadedCore>,
): (key: Key) => Promise<LoadedCore> {
  const known = new Map<Key, Promise<LoadedCore>>();
  return (key) => {
    if (isTooOld()) return Promise.reject(new EngineError(tooOld()));
    const loading =
      known.get(key) ??
      load(key).catch((cause: unknown) => {
        known.delete(key);
        throw new EngineError(explain(cause), { cause });
      });
    known.set(key, loading);
    return loading;
  };
}

export async function start(
  { newBindings, messages }: Pick<LoadedCore, "newBindings" | "messages">,
  module: WebAssembly.Module,
  workers: LoadedCore["workers"],
): Promise<LoadedCore> {
  const bindings = newBindings();
  await bindings.default({ module_or_path: module });
  return { bindings, messages, module, newBindings, workers };
}

/** Compiles wasm that a script holds as text, which no MIME type, path or origin can break. */
export async function compilePacked(base64: string): Promise<WebAssembly.Module> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** A way to start a worker that needs no file, and so no particular origin. */
export function blobWorker(source: string): () => Worker {
  let url: string | undefined;
  return () => {
    url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Worker(url);
  };
}
