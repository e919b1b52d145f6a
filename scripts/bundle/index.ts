// Turns the cores and the code in web/ into the site (dist/) and the npm package (lib/).

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { areOptimised, compileCores, distinct, PUZZLES } from "../cores.ts";
import { readCatalogue } from "./messages.ts";
import { NOTICES_FILE, notices } from "./notices.ts";
import { writeModules, writeTypes } from "./package.ts";
import { writeSite } from "./site.ts";

export async function build(quick: boolean): Promise<void> {
  const cores = compileCores(quick);
  for (const folder of ["dist", "lib"]) rmSync(folder, { recursive: true, force: true });
  const catalogue = readCatalogue();
  await writeModules(cores, catalogue, quick);
  const licences = await notices();
  writeFileSync(join("lib", NOTICES_FILE), licences);
  await writeSite("dist", cores, { catalogue, notices: licences, quick, offline: true });
  if (quick) return;
  await writeTypes(cores.full);

  for (const { name, wasm } of distinct(cores)) printSize(`the ${name} core`, wasm);
  const scripts = [...PUZZLES.map((puzzle) => `-${puzzle}.js`), "-auto.js", ".js", ".html"];
  for (const path of scripts.map((end) => `dist/gridproof${end}`)) printSize(path, path);
}

/**
 * Writes the site for the development server: with the optimised cores if they are up to date, and
 * otherwise with a quick one. That has its own folder, as the others may be being compiled meanwhile.
 */
export async function stage(folder: string, alwaysQuick: boolean): Promise<void> {
  const quick = alwaysQuick || !areOptimised();
  await writeSite(folder, compileCores(quick, alwaysQuick ? undefined : "stand-in"), {
    catalogue: readCatalogue(),
    notices: await notices(),
    quick,
    offline: false,
  });
}

function printSize(name: string, path: string): void {
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`.padStart(9);
  const content = readFileSync(path);
  const [raw, gzipped] = [content.length, gzipSync(content).length].map(kilobytes);
  console.error(`${name.padEnd(24)} ${raw}, gzipped ${gzipped}`);
}
