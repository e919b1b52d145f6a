// The one archive that an author unpacks into a site, with no need of Rust or Node.

import { zipSync } from "fflate";
import type { Files } from "./compile.ts";

export const ARCHIVE = "gridproof.zip";

/** It unpacks to a folder `gridproof`. The same files always give the same archive. */
export function archiveOf(files: Files, quick: boolean): Buffer {
  const entries = Object.entries(files).map(([name, content]) => [
    `gridproof/${name}`,
    Buffer.from(content),
  ]);
  const options = { level: quick ? 0 : 6, mtime: "2026-01-01T12:00" } as const;
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}
