// Python, through Pyodide.
//
// Starting it takes a second or two, so one interpreter serves every run. Its whole memory is copied
// once the program is loaded, and put back before each run. No run can then see what another did, and
// even an overflow of the browser's stack, which Pyodide cannot survive, costs nothing.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { RunEnding } from "#wasm";
import { MOST_MEMORY, type Ran, type RuntimeFiles, SNAPSHOT } from "../protocol.ts";
import { clock, FILES_URL, isOverflow, provideFiles, Streams, serve } from "../serve.ts";
import harness from "./harness.py";

/** The parts of Emscripten's module that are used here. The pinned version has them. */
interface Interpreter {
  HEAPU8: Uint8Array;
  // biome-ignore lint/suspicious/noExplicitAny: Pyodide's types lack most of the file system.
  FS: any;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _PyRun_SimpleString(code: number): number;
  _sbrk(more: number): number;
  _emscripten_stack_get_end(): number;
}

const SIGINT = 2;
const BROKEN_PIPE = 64;
const PAGE_BYTES = 1 << 16;
/** Python asks for signals far more often than the clock need be read. */
const CHECKS_PER_READING = 32;
/** A program that caught the interrupt gets another after this long. */
const INTERRUPT_AGAIN_MS = 250;
const WRITABLE_FOLDERS = ["/tmp", "/home/pyodide"];

let python: Interpreter;
let streams = new Streams();
let restore = (): void => {};
let interruptAt = Infinity;

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError("memory");
    return grow.call(this, pages);
  };
}

/** Stands in for the shared buffer through which another thread would interrupt Python. */
function interrupts(): Int32Array {
  let checks = 0;
  const signal = (): number => {
    if (++checks % CHECKS_PER_READING !== 0 || clock() < interruptAt) return 0;
    interruptAt = clock() + INTERRUPT_AGAIN_MS;
    return SIGINT;
  };
  return Object.defineProperty({}, 0, { get: signal, set() {} }) as Int32Array;
}

function addStream(number: 1 | 2, name: string): void {
  const { FS } = python;
  const device = FS.makedev(100, number);
  FS.registerDevice(device, {
    write(_: unknown, bytes: Int8Array, offset: number, length: number) {
      if (number === 1 && streams.isFlooded) {
        interruptAt = Math.min(interruptAt, clock());
        throw new FS.ErrnoError(BROKEN_PIPE);
      }
      streams.write(number, new Uint8Array(bytes.buffer, bytes.byteOffset + offset, length));
      return length;
    },
  });
  FS.unlink(name);
  FS.mkdev(name, device);
}

function takeSnapshot(): void {
  const [stackEnd, stackTop] = [python._emscripten_stack_get_end(), python.stackSave()];
  // The unused part of the stack lies between the two.
  const low = python.HEAPU8.slice(0, stackEnd);
  const high = python.HEAPU8.slice(stackTop, python._sbrk(0));
  restore = () => {
    python.HEAPU8.set(low);
    python.HEAPU8.set(high, stackTop);
    python.stackRestore(stackTop);
  };
}

/** Standard input is a real file, since contest code often asks for its size. */
function resetFiles(input: string): void {
  const { FS } = python;
  streams = new Streams();
  for (const stream of FS.streams) if (stream) FS.close(stream);
  FS.chdir("/");
  for (const folder of WRITABLE_FOLDERS) {
    if (FS.isMountpoint(FS.lookupPath(folder, { follow_mount: false }).node)) FS.unmount(folder);
    FS.mount(FS.filesystems.MEMFS, {}, folder);
  }
  FS.chdir(WRITABLE_FOLDERS.at(-1));
  FS.writeFile("/dev/stdin", input);
  FS.writeFile("/ending", "crashed ");
  FS.open("/dev/stdin", "r");
  FS.open("/dev/stdout", "w");
  FS.open("/dev/stderr", "w");
}

/** Calls the harness directly, as Pyodide's own calls keep state outside the interpreter's memory. */
function callHarness(name: "load" | "run", input: string): Pick<Ran, "ending" | "cause"> {
  restore();
  resetFiles(input);
  try {
    python._PyRun_SimpleString(python.stringToNewUTF8(`__import__("_judge").${name}()`));
  } catch (error) {
    if (isOverflow(error)) return { ending: "overflowed", cause: "" };
    streams.write(2, String(error));
    return { ending: "crashed", cause: "" };
  }
  const [ending, cause = ""] = python.FS.readFile("/ending", { encoding: "utf8" }).split(" ");
  return { ending: ending as RunEnding, cause };
}

serve({
  async start(files): Promise<RuntimeFiles> {
    const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
    const snapshot = files[SNAPSHOT];
    provideFiles(files);
    limitMemory();
    // Pyodide refuses a worker that has this, because it expects to import its own code.
    Object.assign(globalThis, { importScripts: undefined });
    const pyodide = await loadPyodide({
      indexURL: FILES_URL,
      packageBaseUrl: FILES_URL,
      lockFileContents,
      createPyodideModule,
      jsglobals: {},
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
      env: { PYTHONINSPECT: "" },
    });
    python = Reflect.get(pyodide, "_module");
    python.FS.writeFile("/lib/_judge.py", harness);
    pyodide.runPython("import sys; sys.path.append('/lib'); import _judge; sys.path.pop()");
    // Most of a first start goes on compiling the standard library, which a later one can skip.
    const made = snapshot ? undefined : pyodide.makeMemorySnapshot();
    pyodide.setInterruptBuffer(interrupts());
    python.FS.unlink("/dev/stdin");
    addStream(1, "/dev/stdout");
    addStream(2, "/dev/stderr");
    takeSnapshot();
    return made ? { [SNAPSHOT]: made.buffer as ArrayBuffer } : {};
  },

  load(program) {
    python.FS.writeFile("/source", program);
    if (callHarness("load", "").ending !== "finished") return { errors: streams.errors };
    takeSnapshot();
    return {};
  },

  run(input, limitMs) {
    const deadline = clock() + limitMs;
    interruptAt = deadline;
    const ended = callHarness("run", input);
    interruptAt = Infinity;
    const { output, errors, isFlooded } = streams;
    if (isFlooded) return { ending: "flooded", cause: "", output, errors: "" };
    if (clock() < deadline || ended.cause === "memory") return { ...ended, output, errors };
    // The traceback shows where the program was when its time ran out.
    const place = errors.replace(/KeyboardInterrupt\n$/, "");
    return { ending: "timed-out", cause: "", output, errors: place };
  },
});
