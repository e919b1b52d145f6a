// The loader at the head of every classic script. Such a script is a list of parts, which are AMD
// modules named after their content, and all scripts on a page share them. A part that no script
// has brought is fetched with a script tag, as that needs no CORS and works from a file.

import { ownTag, runScript } from "./script-tag.ts";

/** Set by the build, from the catalogue. Each sentence names a `{file}`. */
declare const FAULTS: Record<"damaged" | "missing" | "untagged", string>;

type Factory = (...needs: unknown[]) => unknown;

/** What a part can ask of the loader, as "gridproof:parts". */
export interface Parts {
  /** Whether some script has brought the part already. */
  has(id: string): boolean;
  load(id: string): Promise<unknown>;
  /** The address of the script that brought a part, if it has one. */
  scriptOf(id: string): string | undefined;
  /** A function that makes a part anew, if the part needs no other. */
  factoryOf(id: string): () => unknown;
  /** The address of a file in the folder of parts, if that is known. */
  fileUrl(name: string): string | undefined;
}

interface Part {
  needs: string[];
  factory: Factory;
  script: string | undefined;
  /** What the loader gives it besides other parts. */
  given: Record<string, unknown>;
  made?: { exports: unknown };
}

interface Registry {
  parts: Map<string, Part>;
  fetching: Map<string, Promise<boolean>>;
}

/** Releases on one page share this too, so a change to `Registry` needs a new number. */
const REGISTRY = Symbol.for("gridproof.parts.2");
const shared = globalThis as { [REGISTRY]?: Registry };
shared[REGISTRY] ??= { parts: new Map(), fetching: new Map() };
const { parts, fetching } = shared[REGISTRY];

const isPage = typeof document === "object";

function fault(kind: keyof typeof FAULTS, file: string): Error {
  return new Error(FAULTS[kind].replace("{file}", () => file));
}

function partNamed(id: string): Part {
  const part = parts.get(id);
  if (!part) throw fault("damaged", `${id}.js`);
  return part;
}

/** Runs a part, once, after all that it needs. */
function make(id: string): unknown {
  const part = partNamed(id);
  if (!part.made) {
    const exports = {};
    const given: Part["given"] = { ...part.given, exports };
    const needs = part.needs.map((need) => given[need] ?? make(need));
    part.made = { exports: part.factory(...needs) ?? exports };
  }
  return part.made.exports;
}

const idOf = (path: string): string => path.replace(/^\.\//, "");

/**
 * Runs one script: `list` defines its parts, and `main` is then made. In a worker that is named
 * after a core's part, that part serves instead. On a server nothing runs.
 */
export function runParts(
  file: { name: string; folder: string; main?: string },
  list: (define: (id: string, needs: string[], factory: Factory) => void) => void,
): void {
  const tag = ownTag(file.name);
  const script = tag?.src || undefined;
  const fileUrl = (name: string): string | undefined =>
    script && !/^(blob|data):/.test(script) ? new URL(file.folder + name, script).href : undefined;

  async function fetchPart(id: string): Promise<void> {
    const url = fileUrl(`${id}.js`);
    if (!tag || !url) throw fault("untagged", file.name);
    const arriving = fetching.get(id) ?? runScript(url, tag).finally(() => fetching.delete(id));
    fetching.set(id, arriving);
    if (!(await arriving)) throw fault("missing", url);
  }

  async function fetchWithNeeds(id: string): Promise<void> {
    if (!parts.has(id)) await fetchPart(id);
    const { needs, made } = partNamed(id);
    if (made) return;
    await Promise.all(needs.filter((need) => !(need in given)).map(fetchWithNeeds));
  }

  const load = (id: string): Promise<unknown> => fetchWithNeeds(id).then(() => make(id));
  const api: Parts = {
    has: (id) => parts.has(id),
    load,
    scriptOf: (id) => partNamed(id).script,
    factoryOf: (id) => partNamed(id).factory,
    fileUrl,
  };
  const given = {
    exports: {},
    require: ([path = ""]: string[], resolve: () => void, reject: () => void) =>
      load(idOf(path)).then(resolve, reject),
    "gridproof:parts": { parts: api },
  };

  list((id, needs, factory) => {
    if (!parts.has(id)) parts.set(id, { needs: needs.map(idOf), factory, script, given });
  });
  if (isPage && file.main) make(file.main);
  else if ("importScripts" in globalThis && parts.has(self.name)) {
    (make(self.name) as { work(): void }).work();
  }
}
