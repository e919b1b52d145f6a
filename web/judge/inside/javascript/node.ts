// The part of Node that judges' programs use.

// biome-ignore-all lint/style/useNodejsImportProtocol: these are the npm packages for browsers.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { clock } from "../serve.ts";
import { Lines, Stdin } from "./input.ts";
import { FILE, type Process } from "./process.ts";

/** A program that asks for one of these is not at fault. */
const ABSENT_MODULES =
  /^(child_process|cluster|crypto|https?|module|net|path|stream|string_decoder|timers|tty|url|v8|vm|worker_threads|zlib)\b/;
const STREAMS: Record<string, number> = { "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2 };

type Path = string | number;
type Encoding = BufferEncoding | { encoding?: BufferEncoding };
type Callback = (...args: unknown[]) => void;

function shown(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const plain = (_: string, item: unknown): unknown =>
    item instanceof Set || item instanceof Map
      ? [...item]
      : typeof item === "bigint"
        ? `${item}n`
        : item;
  try {
    return JSON.stringify(value, plain);
  } catch {
    return String(value);
  }
}

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(shown).join(" ");
  const filled = first.replace(/%[sdifjoO]/g, (gap) =>
    rest.length > 0 ? shown(rest.shift()) : gap,
  );
  return [filled, ...rest.map(shown)].join(" ");
}

function assert(holds: unknown, why = "Assertion failed"): void {
  if (!holds) throw Object.assign(new Error(why), { name: "AssertionError" });
}

function fileSystem(stdin: Stdin, process: Process): object {
  const open = (path: Path): number => {
    const stream = typeof path === "number" ? path : STREAMS[path];
    if (stream === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return stream;
  };
  const read = (path: Path, how?: Encoding): Buffer | string => {
    open(path);
    const encoding = typeof how === "string" ? how : how?.encoding;
    return encoding ? stdin.take().toString(encoding) : stdin.take();
  };
  const write = (
    path: Path,
    data: string | Uint8Array,
    offset = 0,
    length = data.length,
  ): number => {
    const part = typeof data === "string" ? data : data.subarray(offset, offset + length);
    process.write(open(path) === 2 ? 2 : 1, part);
    return part.length;
  };
  const writeFile = (path: Path, data: string | Uint8Array): number => write(path, data);
  return {
    openSync: open,
    closeSync() {},
    fstatSync: () => ({ size: stdin.size }),
    existsSync: (path: string) => path in STREAMS,
    readFileSync: read,
    readFile: (path: Path, ...rest: unknown[]) =>
      process.later(() => (rest.pop() as Callback)(null, read(path, rest[0] as Encoding))),
    readSync(_: number, into: Uint8Array, offset = 0, length = into.length - offset) {
      const taken = stdin.take(length);
      into.set(taken, offset);
      return taken.length;
    },
    createReadStream(path: Path) {
      open(path);
      return stdin;
    },
    writeSync: write,
    writeFileSync: writeFile,
    appendFileSync: writeFile,
    promises: { readFile: async (path: Path, how?: Encoding) => read(path, how) },
  };
}

function timers(process: Process): object {
  const clear = (handle?: { cancel(): void }): void => handle?.cancel();
  const set =
    (repeats: boolean) =>
    (act: Callback, ms?: number, ...args: unknown[]) => {
      const fire = (): void => {
        if (repeats) timer = process.later(fire, ms);
        act(...args);
      };
      let timer = process.later(fire, ms);
      const cancel = (): void => process.cancel(timer);
      return { cancel, unref: cancel };
    };
  return {
    setTimeout: set(false),
    setInterval: set(true),
    setImmediate: (act: Callback, ...args: unknown[]) => set(false)(act, 0, ...args),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}

/** The globals of one run, and what to do once nothing is left to happen in it. */
export function nodeFor(input: string, run: Process): { globals: object; finish(): void } {
  const stdin = new Stdin(input, run);
  const stream = (fd: 1 | 2) =>
    Object.assign(new EventEmitter(), {
      fd,
      cork() {},
      uncork() {},
      end: (data = "") => run.write(fd, data),
      write(data: string | Uint8Array, ...rest: unknown[]): boolean {
        if (typeof data !== "string" && !(data instanceof Uint8Array))
          throw new TypeError('The "chunk" argument must be a string or a Buffer.');
        run.write(fd, data);
        const written = rest.at(-1);
        if (typeof written === "function") run.later(written as Callback);
        return true;
      },
    });
  const printer =
    (fd: 1 | 2) =>
    (...values: unknown[]): void =>
      run.write(fd, `${format(...values)}\n`);
  const nanoseconds = (): bigint => BigInt(Math.round(clock() * 1e6));
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: stream(1),
    stderr: stream(2),
    argv: ["node", FILE],
    env: { ONLINE_JUDGE: "true" },
    platform: "linux",
    exitCode: 0,
    cwd: () => ".",
    uptime: () => clock() / 1000,
    openStdin: () => stdin,
    hrtime: Object.assign(() => [Math.floor(clock() / 1000), (clock() % 1000) * 1e6], {
      bigint: nanoseconds,
    }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    nextTick: (act: Callback, ...args: unknown[]) =>
      void Promise.resolve().then(() => act(...args)),
    exit(code?: number): never {
      const listeners = process.listeners("exit");
      process.removeAllListeners("exit");
      for (const listener of listeners) listener(code);
      const status = code ?? process.exitCode;
      return status ? run.end("crashed", String(status)) : run.end("finished");
    },
  });
  const readline = {
    createInterface: (given: Stdin | { input: Stdin; output?: typeof process.stdout }) =>
      "input" in given ? new Lines(given.input, given.output) : new Lines(given),
  };
  const fs = fileSystem(stdin, run);
  const equal = (one: unknown, other: unknown, why?: string): void => assert(one === other, why);
  const modules: Record<string, unknown> = {
    fs,
    "fs/promises": Reflect.get(fs, "promises"),
    readline,
    "readline/promises": readline,
    process,
    buffer: { Buffer },
    events: EventEmitter,
    os: { EOL: "\n" },
    util: { format, inspect: shown },
    perf_hooks: { performance },
    assert: Object.assign(assert.bind(undefined), { ok: assert, equal, strictEqual: equal }),
  };
  const module = { exports: {} };
  const require = (name: string): unknown => {
    const bare = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, bare)) return modules[bare];
    if (ABSENT_MODULES.test(bare) || bare !== name) run.end("unsupported", bare);
    throw new Error(`Cannot find module '${name}'`);
  };
  const [log, error, ignore] = [printer(1), printer(2), (): void => {}];
  const globals = {
    ...timers(run),
    ...{ process, Buffer, module, exports: module.exports, global: globalThis },
    ...{ __filename: FILE, __dirname: "." },
    require: Object.assign(require, { main: module }),
    console: {
      log,
      info: log,
      debug: log,
      error,
      warn: error,
      assert: ignore,
      time: ignore,
      timeEnd: ignore,
    },
    queueMicrotask: process.nextTick,
    // The judges that run V8's own shell have these instead.
    readline: () => stdin.takeLine(),
    print: log,
  };
  const finish = (): void => {
    process.emit("beforeExit");
    process.exit();
  };
  return { globals, finish };
}
