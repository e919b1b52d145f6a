// The ways to install a program into a folder of its own, with the program in `bin`.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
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
  /** Where the archives are, under the host of releases. */
  folder: string;
  /** Each archive's name and SHA-256, by `platform-arch` as Node names them. */
  archives: Record<string, [name: string, checksum: string]>;
  /** How many folders the archive wraps its files in. */
  wrappers: number;
  /** Where those files belong under the root. */
  into: "bin" | ".";
}

/** Git Bash puts GNU tar first, which reads no zip file and takes `C:` for a host. */
const TAR = process.env.SystemRoot ? join(process.env.SystemRoot, "System32", "tar.exe") : "tar";

/** The makers' own binary. curl and tar come with all three systems, and curl knows proxies. */
export function fromRelease({ folder, archives, wrappers, into }: Release): Installer {
  return (root) => {
    const host = process.env.GRIDPROOF_RELEASES ?? "https://github.com";
    const [name, checksum] = archives[`${process.platform}-${process.arch}`] ?? [];
    if (!host || !name) return;
    const [url, file, target] = [`${host}/${folder}/${name}`, join(root, name), join(root, into)];
    mkdirSync(target, { recursive: true });
    const curl = ["curl", "--fail", "--silent", "--show-error", "--location"];
    if (!attempt([...curl, "--connect-timeout", "15", "--output", file, url])) return;
    const actual = createHash("sha256").update(readFileSync(file)).digest("hex");
    if (actual === checksum)
      attempt([TAR, "-xf", file, "-C", target, `--strip-components=${wrappers}`]);
    else console.error(`${url} is not used: its SHA-256 is ${actual}, and should be ${checksum}.`);
    rmSync(file);
  };
}
