// The steps of loading a core that all platforms share.

import type { LoadedCore } from "./platform.ts";

/** Remembers what `load` gives for each key, but not a failure. */
export function once<Key>(
  load: (key: Key) => Promise<LoadedCore>,
): (key: Key) => Promise<LoadedCore> {
  const known = new Map<Key, Promise<LoadedCore>>();
  return (key) => {
    const loading =
      known.get(key) ??
      load(key).catch((error: unknown) => {
        known.delete(key);
        throw error;
      });
    known.set(key, loading);
    return loading;
  };
}

export async function start(
  bindings: LoadedCore["bindings"],
  module: WebAssembly.Module,
  workers: LoadedCore["workers"],
): Promise<LoadedCore> {
  const { memory } = await bindings.default({ module_or_path: module });
  return { bindings, module, memory, workers };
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
