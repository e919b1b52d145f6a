// Which of a crate's top-level modules name which others. It relies on rustfmt's layout.

/** A crate's files, by their path under `src`. */
export type Sources = Record<string, string>;

/** For each module, the modules that it names, each with a file that does so. */
export type Imports = Map<string, Map<string, string>>;

/** The code without comments, and without the test module that may end it. */
function withoutTests(source: string): string {
  return source.replace(/^#\[cfg\(test\)\]\nmod \w+ \{[\s\S]*/m, "").replace(/\/\/.*/g, "");
}

/** The first name of each path in `text`, which starts with one path or a group in braces. */
function firstNames(text: string): string[] {
  if (!text.startsWith("{")) return text.match(/^\w+/) ?? [];
  const names: string[] = [];
  let depth = 0;
  for (const [, sign, name] of text.matchAll(/([{},])\s*(\w*)/g)) {
    depth += { "{": 1, "}": -1, ",": 0 }[sign];
    if (depth === 0) break;
    if (depth === 1 && name) names.push(name);
  }
  return names;
}

/** The module that each name at the crate's root comes from. */
function homes(root: string): Map<string, string> {
  const found = new Map<string, string>();
  for (const [, name] of root.matchAll(/\bmod (\w+);/g)) found.set(name, name);
  for (const [, home, names] of root.matchAll(/\buse (?:crate::)?(\w+)::([^;]+);/g)) {
    for (const [name] of names.matchAll(/\w+/g)) if (!found.has(name)) found.set(name, home);
  }
  return found;
}

export function importsOf(sources: Sources): Imports {
  const home = homes(withoutTests(sources["lib.rs"]));
  const imports: Imports = new Map();
  for (const [path, source] of Object.entries(sources)) {
    if (path === "lib.rs" || /(^|\/)test(s|ing)\b/.test(path)) continue;
    const steps = path.replace(/(\/mod)?\.rs$/, "").split("/");
    const named = imports.get(steps[0]) ?? new Map();
    imports.set(steps[0], named);
    const code = withoutTests(source);
    const toRoot = new RegExp(`(?<![\\w:])(crate::|(super::){${steps.length}})`, "g");
    for (const { index, 0: prefix } of code.matchAll(toRoot)) {
      for (const name of firstNames(code.slice(index + prefix.length))) {
        const other = home.get(name);
        if (other && other !== steps[0]) named.set(other, path);
      }
    }
  }
  return imports;
}

/** The files by which `from` comes to depend on `to`, if it does. */
export function chain(imports: Imports, from: string, to: string): string | undefined {
  const reached = new Map([[from, ""]]);
  for (const [module, way] of reached) {
    for (const [other, path] of imports.get(module) ?? []) {
      const further = `${way}${way && ", "}${path} names ${other}`;
      if (other === to) return further;
      if (!reached.has(other)) reached.set(other, further);
    }
  }
  return undefined;
}
