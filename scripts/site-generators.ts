// Finds or installs the site generators that the manual has recipes for, so that tests can run them.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Environment, run } from "./shell.ts";
import { cacheFolder, withTool } from "./toolchain.ts";
import { fromCargo, fromConda } from "./tools/installers.ts";
import { program } from "./tools/programs.ts";

const MKDOCS_MATERIAL = "9.8.3";
const MDBOOK = "0.5.2";
const VITEPRESS = "1.6.4";

/** The command that runs MkDocs. It needs `python3`. */
export function mkdocs(): string[] {
  const root = join(cacheFolder, `mkdocs-material-${MKDOCS_MATERIAL}`);
  const programs = join(root, process.platform === "win32" ? "Scripts" : "bin");
  if (!["mkdocs", "mkdocs.exe"].some((name) => existsSync(join(programs, name)))) {
    run(["python3", "-m", "venv", root]);
    run([join(programs, "pip"), "install", "--quiet", `mkdocs-material==${MKDOCS_MATERIAL}`]);
  }
  return [join(programs, "mkdocs")];
}

/** An environment in which `mdbook` runs. */
export function withMdbook(): Environment {
  const routes = [fromConda(`mdbook=${MDBOOK}`), fromCargo("--locked", `mdbook@${MDBOOK}`)];
  return withTool(process.env, program("mdbook", `v${MDBOOK}`, routes));
}

/** A `node_modules` folder that has VitePress. */
export function vitepressModules(): string {
  const root = join(cacheFolder, `vitepress-${VITEPRESS}`);
  if (!existsSync(join(root, "node_modules", ".package-lock.json"))) {
    run(["npm", "install", "--prefix", root, "--no-audit", "--no-fund", `vitepress@${VITEPRESS}`]);
  }
  return join(root, "node_modules");
}
