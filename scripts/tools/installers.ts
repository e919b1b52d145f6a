// The ways to install a program into a folder of its own, with the program in `bin`.

import { mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { attempt, output } from "../shell.ts";

/** Tries to install into `root`. Whether it worked is seen by running the program. */
export type Installer = (root: string) => void;

/** Runs a command, if its program is there. */
export function fromCommand(command: (root: string) => string[]): Installer {
  return (root) => {
    const [program = "", ...args] = command(root);
    if (output([program, "--version"]) !== undefined) attempt([program, ...args]);
  };
}

export function fromConda(...packages: string[]): Installer {
  const create = ["micromamba", "create", "-qy", "-c", "conda-forge"];
  return fromCommand((root) => [...create, "-p", root, ...packages]);
}

export function fromCargo(...how: string[]): Installer {
  return fromCommand((root) => ["cargo", "install", ...how, "--root", root]);
}

export interface Release {
  /** The path of the archive under the host of releases, by `platform-arch` as Node names them. */
  archives: Record<string, string>;
  /** How many folders the archive wraps its files in. */
  wrappers: number;
  /** Where those files belong under the root. */
  into: "bin" | ".";
}

/** The makers' own binary. curl and tar come with all three systems, and curl knows proxies. */
export function fromRelease({ archives, wrappers, into }: Release): Installer {
  return (root) => {
    const host = process.env.GRIDPROOF_RELEASES ?? "https://github.com";
    const archive = archives[`${process.platform}-${process.arch}`];
    if (!host || !archive) return;
    const [folder, file] = [join(root, into), join(root, basename(archive))];
    mkdirSync(folder, { recursive: true });
    const curl = ["curl", "--fail", "--silent", "--show-error", "--location"];
    if (attempt([...curl, "--connect-timeout", "15", "--output", file, `${host}/${archive}`])) {
      attempt(["tar", "-xf", file, "-C", folder, `--strip-components=${wrappers}`]);
    }
    rmSync(file, { force: true });
  };
}
