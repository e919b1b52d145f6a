// How esbuild compiles web/, for every kind of output.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { OLDEST_BROWSERS } from "../../web/engine/platform/support.ts";
import { type Core, PUZZLES } from "../cores.ts";

export type Content = string | Buffer;
export type Files = Record<string, Content>;

export const baseOptions = {
  bundle: true,
  target: [
    "es2022",
    ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.toLowerCase() + version),
  ],
  loader: { ".txt": "text" },
  // The glue mentions `import.meta.url` only in a default that is never used.
  logOverride: { "empty-import-meta": "silent" },
} satisfies BuildOptions;

export function digest(content: Content, encoding: "hex" | "base64" = "hex"): string {
  return createHash("sha256").update(content).digest(encoding);
}

/** Names that follow the content keep two releases from ever mixing in a cache. */
export function hashed(stem: string, content: Content): string {
  return `${stem}-${digest(content).slice(0, 10)}`;
}

/** One minified file, as text. */
export async function compile(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...baseOptions,
    entryPoints: [entry],
    minify: true,
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** Provides modules named `gridproof:…` from their source text. */
export function generated(modules: Record<string, string>): Plugin {
  const namespace = "gridproof";
  return {
    name: "generated",
    setup(builder) {
      builder.onResolve({ filter: /^gridproof:/ }, ({ path }) =>
        path in modules ? { path: path.slice(namespace.length + 1), namespace } : undefined,
      );
      builder.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: modules[`${namespace}:${path}`],
        resolveDir: process.cwd(),
      }));
    },
  };
}

/** A script that has a core's `bindings` and the worker's `serve` in scope for `body`. */
export function compileWithCore(core: Core, body: string, options?: BuildOptions): Promise<string> {
  const source = `import * as bindings from ${JSON.stringify(core.glue)};
    import { serve } from "./web/engine/worker.ts";
    ${body}`;
  const entry = "gridproof:core";
  return compile(entry, { ...options, plugins: [generated({ [entry]: source })] });
}

/** A core's wasm for `compilePacked`, as a string literal. */
export async function packedWasm({ name, wasm }: Core, quick: boolean): Promise<string> {
  const bytes = readFileSync(wasm);
  // Zopfli's gzip is 5% smaller and far slower to write, so it is for what a first visit downloads.
  const packed =
    !quick && PUZZLES.some((puzzle) => puzzle === name)
      ? await (await import("@gfx/zopfli")).gzipAsync(bytes, { numiterations: 3 })
      : gzipSync(bytes, { level: quick ? 1 : 9 });
  return JSON.stringify(Buffer.from(packed).toString("base64"));
}
