// Unit tests run the source as it is, without the build that gives each module its messages.

import { register } from "node:module";
import { Resource, serialize } from "@fluent/syntax";
import { readCatalogue } from "../../scripts/bundle/messages.ts";
import { addOwnMessages } from "../../web/words/languages.ts";

addOwnMessages(serialize(new Resource([...readCatalogue().values()]), {}));

const hooks = `export function resolve(specifier, context, next) {
  const url = "data:text/javascript,export const languages = {}, names = [], lessons = {}";
  const isBuilt = /^gridproof:(languages|lessons)$/.test(specifier);
  return isBuilt ? { url, shortCircuit: true } : next(specifier, context);
}`;
register(`data:text/javascript,${encodeURIComponent(hooks)}`);
