// Programs for the domino problem, which has the simplest input, and what the judge must say of each.

const PYTHON = "n, a, b, c, d = map(int, open(0).read().split())\n";
const PYTHON_RIGHT = 'print("Yes" if (a + b + c + d) % 2 else "No")\n';
const SOLVE = `const solve = (text) => {
  const [, a, b, c, d] = text.trim().split(/\\s+/).map(Number);
  return (a + b + c + d) % 2 ? "Yes" : "No";
};\n`;
const NODE = `${SOLVE}const text = require("fs").readFileSync(0, "utf8"), n = parseInt(text);\n`;
const NODE_RIGHT = "console.log(solve(text));\n";

export const python = (before = "") => `${PYTHON}${before}\n${PYTHON_RIGHT}`;
export const node = (before = "") => `${NODE}${before}\n${NODE_RIGHT}`;
export const cpp = (before = "", above = "") => `#include <bits/stdc++.h>
using namespace std;
${above}
int main() {
  int n, a, b, c, d;
  cin >> n >> a >> b >> c >> d;
  ${before}
  puts((a + b + c + d) % 2 ? "Yes" : "No");
}
`;

/** It fails only late in the search, so it shows that all before passed without the wait for a whole pass. */
const LATE = { outcome: "crash", input: /^12\n/ };
const PYTHON_LATE = "assert n < 12\n";
const NODE_LATE = 'if (parseInt(text) >= 12) throw new Error("late");';

export const PYTHON_PROGRAMS = {
  "a crash shows its line": [
    python("x = 1 // (n - 6)"),
    { outcome: "crash", input: /^6\n/, errors: /line 2.*ZeroDivisionError/s },
  ],
  "bad syntax": [python("if n"), { outcome: "compile-error", errors: /line 2/ }],
  "a prompt": [python('print("Size?")'), { outcome: "unreadable", got: /^Size/ }],
  "a flood": [python("while True: print('Yes' * 99)"), { outcome: "unreadable" }],
  "a status": [python("exit(3)"), { outcome: "crash" }],
  "runaway memory": [
    python("x = []\nwhile True: x.append(bytes(10**8))"),
    { outcome: "crash", errors: /MemoryError/ },
  ],
  "a module that judges have": [python("if n == 100: import numpy"), { outcome: "browser-limit" }],
  "a misspelt module": [python("import colections"), { outcome: "crash" }],
  "each run starts clean": [
    python(`import builtins, collections, os, sys
assert not hasattr(builtins, "mark") and not hasattr(collections.Counter, "mark")
assert not os.path.exists("mark") and sys.getrecursionlimit() < 2000
builtins.mark = collections.Counter.mark = open("mark", "w")
sys.setrecursionlimit(9999)
${PYTHON_LATE}`),
    LATE,
  ],
  "contest habits": [
    `import atexit, io, os, resource, sys, threading
sys.setrecursionlimit(10**6)
resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))
threading.stack_size(1 << 27)
sys.stdout = io.StringIO()
atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))
def depth(k): return k and 1 + depth(k - 1)
def main():
    n, a, b, c, d = map(int, os.read(0, os.fstat(0).st_size).split())
    depth(20000)
    ${PYTHON_LATE}    ${PYTHON_RIGHT}threading.Thread(target=main).start()`,
    LATE,
  ],
  "the browser's stack": [
    python(`import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def depth(k): return k and 1 + depth(k - 1)
depth(n * n * 5 if n == 100 else 1)`),
    { outcome: "browser-limit", input: /^100\n/ },
  ],
};

export const NODE_PROGRAMS = {
  "a crash shows its line": [
    node("if (n === 6) null.x;"),
    { outcome: "crash", input: /^6\n/, errors: /TypeError.*solution\.js:6:/s },
  ],
  "bad syntax": [node("if (n"), { outcome: "compile-error", errors: /solution\.js:[67]/ }],
  "a flood": [node("for (;;) console.log('Yes'.repeat(99));"), { outcome: "unreadable" }],
  "a rejected promise": [
    node("(async () => { await 0; if (n === 4) null.x; })();"),
    { outcome: "crash", input: /^4\n/ },
  ],
  "runaway buffers": [
    node("const kept = []; for (;;) kept.push(new Uint8Array(2e8));"),
    { outcome: "crash" },
  ],
  "an endless recursion": [node("const f = () => 1 + f(); f();"), { outcome: "crash" }],
  "the browser's stack": [
    node("const f = (k) => k && 1 + f(k - 1); if (n === 100) f(1e6);"),
    { outcome: "browser-limit" },
  ],
  "each run starts clean": [
    node(`if (globalThis.mark || [].mark || Math.abs(-1) !== 1) process.exit(1);
mark = Array.prototype.mark = true; Math.abs = () => 0; ${NODE_LATE}`),
    LATE,
  ],
  "stdin's events": [
    `${SOLVE}let text = "";
process.stdin.on("data", (chunk) => (text += chunk)).on("end", () => {
  ${NODE_LATE} process.stdout.write(solve(text) + "\\n"); process.exit(); });`,
    LATE,
  ],
  "readline's events": [
    `${SOLVE}let text = "";
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => (text += line + "\\n")).on("close", () => { ${NODE_LATE} ${NODE_RIGHT} });`,
    LATE,
  ],
  "a module with await": [
    `import * as readline from "node:readline";
import { stdin as input } from "process";
${SOLVE}let text = "";
for await (const line of readline.createInterface({ input })) text += line + " ";
${NODE_LATE} ${NODE_RIGHT}`,
    LATE,
  ],
};

export const CPP_PROGRAMS = {
  "GCC's habits": [
    cpp(
      `rlimit r; setrlimit(RLIMIT_STACK, &r);
  try { thread([&] { n = __gcd(n, n) + __lg(1); }).join(); } catch (...) {}
  assert(n < 12);`,
      "#include <sys/resource.h>",
    ).replace("\nint main", " \n#define int long long\nmain"),
    { ...LATE, errors: /solution\.cpp.*10/ },
  ],
  "a crash shows its line": [
    cpp("vector<int> v(5);\n  v.at(n) = 1;"),
    { outcome: "crash", input: /^6\n/, errors: /at solution\.cpp:8/ },
  ],
  "runaway memory": [
    cpp("for (;;) { char *volatile block = (char *)malloc(1e8); *block = 1; }"),
    { outcome: "crash", errors: /^out of memory.*solution\.cpp:7/s },
  ],
  "bad syntax": [cpp("oops;"), { outcome: "compile-error", errors: /solution\.cpp:7:.*oops/ }],
  "the browser's stack": [
    cpp("if (n == 100) deep(400000);", "void deep(volatile int k) { if (k) deep(k - 1); k = 0; }"),
    { outcome: "browser-limit", input: /^100\n/ },
  ],
};
