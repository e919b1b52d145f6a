import { processOf } from "./programs.ts";

export async function figures(): Promise<void> {
  const measure = await processOf("figures");
  process.stdout.write(measure());
}
