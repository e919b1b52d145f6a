// Photographs through the built package. Each gets a process, so that its memory is its own.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../scripts/bundle/compile.ts";
import type { PictureRuns } from "./pictures-process.ts";
import { FOLDER } from "./programs.ts";
import { memory, quantile, table, time } from "./table.ts";

export async function pictures(): Promise<void> {
  const script = join(FOLDER, "pictures-process.mjs");
  const options = { platform: "node", format: "esm" } as const;
  writeFileSync(script, await compile("bench/pictures-process.ts", options));
  const row = table(
    "12-megapixel photographs in wasm, from pixels to board. The targets are 1 s and 300 MB.",
    ["picture", "cold", "median", "process", "outcome"],
  );
  for (let index = 0; ; index++) {
    const printed = execFileSync(process.execPath, [script, `${index}`], { encoding: "utf8" });
    if (!printed) return;
    const [name, { times, bytes, isRight }]: [string, PictureRuns] = JSON.parse(printed);
    row(
      name,
      time(times[0]),
      time(quantile(times, 0.5)),
      memory(bytes),
      isRight ? "right" : "WRONG",
    );
  }
}
