// Runs a compiled solution, in a new instance each time.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Ran } from "../protocol.ts";
import { isOverflow, Streams, serve } from "../serve.ts";

const FLOODED = Symbol("flooded");

// The program's own frames lie under many of the library's.
Object.assign(Error, { stackTraceLimit: 30 });

let module: WebAssembly.Module;

function endingOf(error: unknown, streams: Streams): Pick<Ran, "ending" | "cause"> {
  if (error === FLOODED) return { ending: "flooded", cause: "" };
  if (isOverflow(error)) return { ending: "overflowed", cause: "" };
  const isThrow = /terminate called|was thrown in -fno-exceptions/.test(streams.errors);
  const isOutOfMemory = /bad_alloc|^out of memory$/m.test(streams.errors);
  const cause = isOutOfMemory ? "memory" : isThrow ? "exception" : "";
  // `abort()` ends in this trap, and has said why.
  if (!/unreachable/i.test(String(error))) streams.write(2, `${error}\n`);
  // The compiler turns these into lines, for the one run that is shown.
  for (const [, address] of String((error as Error).stack).matchAll(
    /wasm-function\[\d+\]:(0x\w+)/g,
  ))
    streams.write(2, `    at ${address}\n`);
  return { ending: "crashed", cause };
}

serve({
  async load(binary) {
    module = await WebAssembly.compile(binary as Uint8Array<ArrayBuffer>);
    return {};
  },

  run(input) {
    const streams = new Streams();
    const stream = (number: 1 | 2): ConsoleStdout =>
      new ConsoleStdout((bytes) => {
        streams.write(number, bytes);
        if (streams.isFlooded) throw FLOODED;
      });
    const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
    const files = [stdin, stream(1), stream(2), new PreopenDirectory(".", new Map())];
    const wasi = new WASI(["solution"], [], files, { debug: false });
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
    let ended: Pick<Ran, "ending" | "cause">;
    try {
      const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
      ended =
        status === 0
          ? { ending: "finished", cause: "" }
          : { ending: "crashed", cause: `${status}` };
    } catch (error) {
      ended = endingOf(error, streams);
    }
    return { ...ended, output: streams.output, errors: streams.errors };
  },
});
