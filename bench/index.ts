// `npm run bench`, or `npm run bench -- GROUP...` for some of its groups.

import { cpus } from "node:os";
import { TaskError } from "../scripts/shell.ts";
import { engines, growth, hardFling } from "./engines.ts";
import { exploring } from "./exploring.ts";
import { figures } from "./figures.ts";
import { judging } from "./judging.ts";
import { load } from "./load.ts";
import { download, firstVisit } from "./loading.ts";
import { largeBoards, response } from "./page.ts";
import { pictures } from "./pictures.ts";
import { buildPrograms } from "./programs.ts";
import { flingCounts, proofs, slowFling } from "./proofs.ts";
import { refusals } from "./reading.ts";
import { sampling } from "./sampling.ts";
import { stress } from "./stress.ts";
import { walkthroughs } from "./walkthroughs.ts";

const GROUPS: Record<string, () => void | Promise<void>> = {
  engines,
  "hard-fling": hardFling,
  "slow-fling": slowFling,
  proofs,
  "fling-counts": flingCounts,
  growth,
  exploring,
  stress,
  judging,
  sampling,
  load,
  walkthroughs,
  figures,
  pictures,
  refusals,
  download,
  "first-visit": firstVisit,
  response,
  "large-boards": largeBoards,
};

export async function bench(names: string[], buildSite: () => Promise<void>): Promise<void> {
  const groups = (names.length > 0 ? names : Object.keys(GROUPS)).map((name) => {
    const group = Object.hasOwn(GROUPS, name) && GROUPS[name];
    if (!group) throw new TaskError(`The groups are: ${Object.keys(GROUPS).join(", ")}.`);
    return group;
  });
  await buildSite();
  await buildPrograms();
  console.log(`\n${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const group of groups) await group();
}
