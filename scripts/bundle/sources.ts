// What is done to each file of web/ before esbuild bundles it.

import { readFile } from "node:fs/promises";
import { type Plugin, transform } from "esbuild";
import { type Catalogue, withMessages } from "./messages.ts";
import { lowerTemplates } from "./styles.ts";

export function sources(catalogue: Catalogue): Plugin {
  return {
    name: "sources",
    setup(builder) {
      builder.onLoad({ filter: /\.ts$/, namespace: "file" }, async ({ path }) => {
        const source = withMessages(catalogue, await readFile(path, "utf8"));
        if (!source.includes("css`")) return { contents: source, loader: "ts" };
        const { code } = await transform(source, { loader: "ts", sourcefile: path });
        return { contents: lowerTemplates(code, path), loader: "js" };
      });
    },
  };
}
