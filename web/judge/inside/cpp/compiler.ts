// Compiles C++ to wasm with clang. Another worker runs the result, so stopping that loses no compiler.

import type { RuntimeFiles } from "../protocol.ts";
import { provideFiles, Streams, serve } from "../serve.ts";
import { COMPILING, LINKING } from "./flags.ts";

/** Errors that GCC on a judge would not give. The first group, if any, names what is lacking. */
const BEYOND_CLANG = [
  /'((?:ext|bits|tr1|tr2|sys|atcoder|boost)\/[^']+|\w*intrin\.h|windows\.h|conio\.h)' file not found/,
  /error: .*'(__gnu_\w+|_Find_first|_Find_next|__float128|__builtin_ia32\w+)'/,
  /error: (variable-sized object may not be initialized|initial memory too small|maximum memory too small)/,
  /error: .*(setjmp|Setjmp)/,
];

const FRAMES_SHOWN = 8;

let clang: typeof import("@yowasp/clang");
let own: RuntimeFiles;
let binary: Uint8Array;

const bytesOf = (name: string): Uint8Array => new Uint8Array(own[name] ?? new ArrayBuffer(0));

/** What one of LLVM's tools prints about the compiled program. */
async function tool(...args: string[]): Promise<string> {
  const streams = new Streams();
  const stdout = (bytes: Uint8Array | null): unknown => bytes && streams.write(1, bytes);
  await clang.runLLVM(args, { solution: binary }, { stdout, stderr: stdout, decodeASCII: false });
  return streams.output;
}

serve({
  async start(files) {
    own = files;
    provideFiles(files);
    // It takes `fetch` as it loads.
    clang = await import("@yowasp/clang");
    await clang.runClang(null, {}, { fetchProgress() {} });
    return {};
  },

  async load(program) {
    // GCC lets `main` go without a type. Contest code often redefines `int`.
    const source = String(program).replace(/(?<=(?:^|[;}>])\s*)^main(?=\s*\()/m, "signed main");
    const files = {
      "solution.cpp": source,
      "support.o": bytesOf("support.o"),
      "stdc++.pch": bytesOf("stdc++.pch"),
      include: {
        bits: { "stdc++.h": bytesOf("stdc++.h") },
        sys: { "resource.h": bytesOf("resource.h") },
      },
    };
    const header = /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h/m.test(source)
      ? ["-include-pch", "stdc++.pch", "-Xclang", "-fno-validate-pch"]
      : [];
    const streams = new Streams();
    const stderr = (bytes: Uint8Array | null): unknown => bytes && streams.write(1, bytes);
    const args = [
      ...COMPILING,
      "-ferror-limit=3",
      "-gline-tables-only",
      ...header,
      "solution.cpp",
      ...LINKING,
      "-o",
      "solution",
    ];
    try {
      const made = await clang.runClang(args, files, {
        stdout: stderr,
        stderr,
        decodeASCII: false,
      });
      binary = made.solution as Uint8Array;
      return { binary };
    } catch (error) {
      if (!(error instanceof clang.Exit)) throw error;
      const errors = streams.output;
      return { errors, lacks: BEYOND_CLANG.map((sign) => sign.exec(errors)?.[1]).find(Boolean) };
    }
  },

  async locate(errors) {
    const frames = /^ {4}at 0x([0-9a-f]+)\n/gm;
    // A browser counts from the start of the file, and the line tables from that of its code.
    const sections = await tool("objdump", "-h", "solution");
    const codeStart = Number.parseInt(/CODE\s+\w+\s+(\w+)/.exec(sections)?.[1] ?? "0", 16);
    const addresses = [...errors.matchAll(frames)].map(
      ([, hex = ""]) => `0x${(Number.parseInt(hex, 16) - codeStart).toString(16)}`,
    );
    const places = await tool("addr2line", "-i", "-e", "solution", ...addresses);
    const lines =
      places.match(/solution\.cpp:[1-9]\d*/g)?.map((place) => `    at ${place}\n`) ?? [];
    return errors.replace(frames, "") + lines.slice(0, FRAMES_SHOWN).join("");
  },
});
