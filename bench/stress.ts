// How long `gridproof stress` takes to find and shrink each bug of the solutions in `solutions/`.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { run, TaskError } from "../scripts/shell.ts";
import { compiler, FOLDER, NATIVE } from "./programs.ts";
import { table, time } from "./table.ts";

const FOUND_A_FAILURE = 4;
const SAVED = join(FOLDER, "failing.txt");

export function stress(): void {
  if (!compiler) return;
  const row = table("Bugs found and shrunk, with seed 1.", ["bug", "time", "bytes", "failure"]);
  for (const puzzle of ["fling", "domino", "maze"]) {
    const source = join("bench", "solutions", `${puzzle}.cpp`);
    const program = join(FOLDER, `${puzzle}_solution`);
    run([compiler, "-std=c++17", "-O2", "-o", program, source]);
    for (const bug of new Set(readFileSync(source, "utf8").match(/(?<=bug [=!]= ")[^"]+/g))) {
      const args = ["stress", puzzle, "--seed", "1", "--save", SAVED, "--", program, bug];
      const start = performance.now();
      const { status, stdout } = spawnSync(NATIVE, args, { encoding: "utf8" });
      const ms = performance.now() - start;
      if (status !== FOUND_A_FAILURE) throw new TaskError(`${puzzle}: ${bug} was not found.`);
      const [failure = ""] = stdout.split(/[.,]/, 1);
      row(`${puzzle}: ${bug}`, time(ms), String(readFileSync(SAVED).length), failure);
    }
  }
}
