// Lets Node import the site's source, without the wasm and the text files that the build gives it.

import { register } from "node:module";

const hooks = `export function resolve(specifier, context, next) {
  const stub = (source) => ({ url: "data:text/javascript," + source, shortCircuit: true });
  if (specifier === "#platform") return stub("export const platform = {}");
  return specifier.endsWith(".txt") ? stub("export default ''") : next(specifier, context);
}`;

register(`data:text/javascript,${encodeURIComponent(hooks)}`);
