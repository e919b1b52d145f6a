// What every sandboxed worker shares.

import {
  MOST_OUTPUT,
  type Reply,
  type Request,
  type Runtime,
  type RuntimeFiles,
} from "./protocol.ts";

/** The end of the error output is kept, since a traceback comes last. */
const MOST_ERRORS = 16_000;
/** Where a runtime believes that its files are. Nothing is ever asked of this address. */
export const FILES_URL = "file:///runtime/";

const { now } = performance;
export const clock: () => number = now.bind(performance);

export function serve(runtime: Runtime): void {
  const connect = ({ ports: [port] }: MessageEvent): void => {
    if (!port) return;
    const reply: (reply: Reply) => void = port.postMessage.bind(port);
    port.onmessage = async ({ data: { method, args } }: MessageEvent<Request>) => {
      try {
        const start = clock();
        const value = await Reflect.apply(runtime[method] ?? (() => {}), runtime, args);
        reply({ value: method === "run" ? { ...Object(value), ms: clock() - start } : value });
      } catch (error) {
        reply({ failure: String(error) });
      }
    };
    reply({ value: undefined });
  };
  addEventListener("message", connect, { once: true });
}

/** Runtimes fetch their own files, and the sandbox has no network. So `fetch` gives the page's copies. */
export function provideFiles(files: RuntimeFiles): void {
  globalThis.fetch = async (url) => {
    const name = String(url).slice(FILES_URL.length);
    const file = files[name];
    if (!file) throw new TypeError("There is no network here.");
    delete files[name];
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** A run's two streams. */
export class Streams {
  output = "";
  errors = "";
  private readonly decoders = [new TextDecoder(), new TextDecoder()] as const;

  get isFlooded(): boolean {
    return this.output.length > MOST_OUTPUT;
  }

  write(stream: 1 | 2, data: string | Uint8Array): void {
    const text =
      typeof data === "string" ? data : this.decoders[stream - 1]?.decode(data, { stream: true });
    if (stream === 2) this.errors = (this.errors + text).slice(-MOST_ERRORS);
    else if (!this.isFlooded) this.output += text?.slice(0, MOST_OUTPUT + 1);
  }
}

/** Whether the browser's own stack ran out. Each browser says so in its own way. */
export function isOverflow(error: unknown): boolean {
  return error instanceof Error && /Maximum call stack|too much recursion/.test(error.message);
}
