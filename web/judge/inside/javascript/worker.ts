// JavaScript, run by the browser's own engine as Node would run it.

// biome-ignore-all lint/style/useNodejsImportProtocol: these are the npm packages for browsers.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { serve } from "../serve.ts";
import { nodeFor } from "./node.ts";
import { FILE, Process } from "./process.ts";
import { Realm } from "./realm.ts";

const IMPORT = /^[ \t]*import\s+([\w$*{][^;"'()]*?)\s*from\s*(["'][^"']+["'])/gm;
const SETTLED = Symbol("settled");

// The realm removes these from the globals.
const timeout = setTimeout.bind(globalThis);
// biome-ignore lint/security/noGlobalEval: running the program is this worker's job.
const evaluate: (code: string) => () => Promise<void> = globalThis.eval;

let source = "";
let current: Process | undefined;
let settled = (): void => {};
let refused = (_: ErrorEvent): void => {};

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason === SETTLED) settled();
  else current?.fail(event.reason);
});
addEventListener("error", (event) => {
  event.preventDefault();
  refused(event);
});

/** Rejections are reported in order, so this one comes after all that the program has left unhandled. */
function promisesSettled(): Promise<void> {
  return new Promise((resolve) => {
    settled = resolve;
    Promise.reject(SETTLED);
  });
}

/** Makes `import` a call of `require`, with every line kept in its place. */
function asFunction(program: string): string {
  const body = program.replace(/^\ufeff?#!.*/, "").replace(IMPORT, (whole, names: string, from) => {
    const patterns = names.match(/\{[^}]*\}|[\w$]+(?=\s*(,|$))/g) ?? [];
    const bindings = patterns.map(
      (pattern) => `${pattern.replace(/\s+as\s+/g, ": ").replace(/\n/g, " ")} = require(${from})`,
    );
    return `const ${bindings.join(", ")};${whole.replace(/.+/g, "")}`;
  });
  return `(async function () {${body}\n})\n//# sourceURL=${FILE}`;
}

let realm: Realm;

serve({
  async start() {
    realm = new Realm([Buffer, EventEmitter]);
    return {};
  },

  // Only an error that is not caught tells the line of a fault in the syntax.
  load: (program) =>
    new Promise((resolve) => {
      source = asFunction(String(program));
      refused = ({ error, message, lineno }) => {
        const lines = String(program).split("\n");
        const line = Math.min(lineno, lines.length);
        resolve({ errors: `${FILE}:${line}\n${lines[line - 1] ?? ""}\n\n${error ?? message}\n` });
      };
      timeout(() => {
        evaluate(source);
        resolve({});
      });
    }),

  async run(input) {
    const process = new Process();
    const { globals, finish } = nodeFor(input, process);
    current = process;
    Object.assign(globalThis, globals);
    evaluate(source)().catch((error) => process.fail(error));
    do await promisesSettled();
    while (process.step());
    // What the last promises rejected is reported after the wait that let them run.
    await promisesSettled();
    process.later(finish);
    process.step();
    const isSpent = !realm.reset();
    const { output, errors } = process.streams;
    return { ending: "finished", cause: "", ...process.ended, output, errors, isSpent };
  },
});
