// The custom-elements manifest: what the analyzer finds in the elements' classes and their comments,
// cut down to what the package exports.

import { readdirSync, readFileSync } from "node:fs";
import { create, ts } from "@custom-elements-manifest/analyzer/index.js";
import { litPlugin } from "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js";
import type { ClassDeclaration, ClassMember, CustomElement } from "custom-elements-manifest/schema";

const MODULE = "lib/elements.js";
const FOLDER = "web/elements";

const isPublic = (member: ClassMember): boolean =>
  !member.static && (member.privacy ?? "public") === "public";

export function elementManifest(): string {
  const modules = readdirSync(FOLDER)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `${FOLDER}/${name}`)
    .map((path) =>
      ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.ES2022, true),
    );
  const found = create({ modules, plugins: litPlugin() });
  const declarations = found.modules
    .flatMap((module) => (module.declarations ?? []) as (ClassDeclaration & CustomElement)[])
    .filter(({ tagName }) => tagName)
    .map((element) => ({ ...element, members: element.members?.filter(isPublic) }));
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: "js", name, declaration: { name, module: MODULE } },
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: MODULE } },
  ]);
  const module = { kind: "javascript-module", path: MODULE, declarations, exports };
  // These name source files, which the package does not have.
  const withoutSources = (key: string, value: unknown): unknown =>
    key === "inheritedFrom" || key === "superclass" ? undefined : value;
  return JSON.stringify({ ...found, modules: [module] }, withoutSources, 2);
}
