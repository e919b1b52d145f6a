// Photographs through the built package. Each gets a process, so that its memory is its own.

import type { PictureRuns } from "./pictures-process.ts";
import { processOf } from "./programs.ts";
import { memory, quantile, table, time } from "./table.ts";

export async function pictures(): Promise<void> {
  const measure = await processOf("pictures");
  const row = table(
    "12-megapixel photographs in wasm, from pixels to board. The targets are 1 s and 300 MB.",
    ["picture", "cold", "median", "process", "outcome"],
  );
  for (let index = 0; ; index++) {
    const printed = measure([`${index}`]);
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
