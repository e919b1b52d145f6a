// Fetches a runtime from the site's own folder, and keeps it for offline use.

import { parts } from "gridproof:parts";
import { runtimes } from "gridproof:runtimes";
import { WordedError } from "../../engine/errors.ts";
import { message } from "../../words/index.ts";
import { type RuntimeFiles, SNAPSHOT } from "../inside/protocol.ts";

type Downloaded = keyof typeof runtimes.folders;

const LIST = "files.json";

/** The address of a file in the folder of runtimes, if the page can fetch from there at all. */
export function runtimeUrl(name: string): string | undefined {
  const url = parts.fileUrl(`../${runtimes.root}${name}`);
  return url?.startsWith("http") ? url : undefined;
}

/** Plain HTTP and sandboxed frames have no caches, and rely on the browser's own. */
async function openCache(folder: string): Promise<Cache | undefined> {
  try {
    // The folders of one runtime's releases differ only after the last hyphen.
    const name = `gridproof-runtime ${folder}`;
    const family = name.slice(0, name.lastIndexOf("-") + 1);
    const others = (await caches.keys()).filter((each) => each.startsWith(family) && each !== name);
    await Promise.all(others.map((each) => caches.delete(each)));
    return await caches.open(name);
  } catch {
    return undefined;
  }
}

async function readAll(response: Response, arrived: (bytes: number) => void): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      arrived(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

function unpacked(packed: Blob): Promise<ArrayBuffer> {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** `progress` hears of the bytes so far and in all, but only if some have to be downloaded. */
export async function fetchRuntime(
  language: Downloaded,
  signal: AbortSignal,
  progress: (done: number, total: number) => void,
): Promise<RuntimeFiles> {
  const folder = runtimeUrl(`${runtimes.folders[language]}/`);
  if (!folder) throw new WordedError(message("program-needs-server", { language }));
  const cache = await openCache(folder);
  const keep = (name: string, content: BodyInit): Promise<void> | undefined =>
    cache?.put(folder + name, new Response(content)).catch(() => {});
  try {
    const list = (await cache?.match(folder + LIST)) ?? (await fetch(folder + LIST, { signal }));
    // Some hosts answer with their front page for any file that they lack.
    const sizes: Record<string, number> = list.ok && (await list.json().catch(() => {}));
    if (!sizes) throw new WordedError(message("program-runtime-absent", { language }));
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    let done = 0;
    const download = async (name: string, size: number): Promise<Blob> => {
      const response = await fetch(folder + name, { signal });
      const content = await readAll(response, (bytes) => {
        done += bytes;
        progress(done, total);
      });
      if (content.size !== size) throw new Error(folder + name);
      await keep(name, content);
      return content;
    };
    const files = Object.entries(sizes).map(async ([name, size]) => {
      const kept = await (await cache?.match(`${folder}${name}.bin`))?.blob();
      if (kept) done += size;
      return [name, await unpacked(kept ?? (await download(`${name}.bin`, size)))];
    });
    const whole = Object.fromEntries(await Promise.all(files));
    await keep(LIST, JSON.stringify(sizes));
    const snapshot = await (await cache?.match(folder + SNAPSHOT))?.arrayBuffer();
    return snapshot ? { ...whole, [SNAPSHOT]: snapshot } : whole;
  } catch (cause) {
    if (cause instanceof WordedError || signal.aborted) throw cause;
    throw new WordedError(message("program-download-failed", { language }), { cause });
  }
}

/** Keeps what a runtime made as it started, before any program had run in it. */
export async function keepWithRuntime(language: Downloaded, files: RuntimeFiles): Promise<void> {
  const folder = runtimeUrl(`${runtimes.folders[language]}/`) ?? "";
  const cache = await openCache(folder);
  for (const [name, content] of Object.entries(files))
    await cache?.put(folder + name, new Response(content)).catch(() => {});
}
