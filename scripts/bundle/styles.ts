// Lowers, prefixes and minifies CSS for the oldest browsers, in style sheets and in Lit's templates.

import type { Node } from "estree";
import { walk } from "estree-walker";
import { browserslistToTargets, Features, transform } from "lightningcss";
import MagicString from "magic-string";
import { parseAst } from "rollup/parseAst";
import { OLDEST_BROWSERS } from "../../web/engine/platform/support.ts";
import { TaskError } from "../shell.ts";

const targets = browserslistToTargets([
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name.toLowerCase()} ${version}`),
  `ios_saf ${OLDEST_BROWSERS.Safari}`,
]);

export function lowerCss(css: string, filename: string): string {
  // Lowered, light-dark() would not follow a color-scheme that the host sets. The palette has its
  // own fallback.
  const exclude = Features.LightDark;
  try {
    return String(
      transform({ filename, code: Buffer.from(css), minify: true, targets, exclude }).code,
    );
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const line = loc ? css.split("\n")[loc.line - 1] : "";
    throw new TaskError(`The CSS in ${filename} is not understood: ${message}\n${line}`);
  }
}

function isWholeRules(css: string): boolean {
  return css.split("{").length === css.split("}").length && /(^|\}|\*\/)\s*$/.test(css);
}

/** A template with `${}` inside a rule is not CSS until it runs, and is left as it is. */
export function lowerTemplates(script: string, filename: string): string {
  const edited = new MagicString(script);
  walk(parseAst(script) as Node, {
    enter(node) {
      if (node.type !== "TaggedTemplateExpression") return;
      if (node.tag.type !== "Identifier" || node.tag.name !== "css") return;
      const { quasis } = node.quasi;
      if (!quasis.every(({ value }) => isWholeRules(value.raw))) return;
      for (const piece of quasis) {
        const { start, end } = piece as unknown as { start: number; end: number };
        const css = lowerCss(piece.value.cooked ?? "", filename);
        if (start < end) edited.update(start, end, css.replace(/\\|`|\$\{/g, "\\$&"));
      }
    },
  });
  return edited.toString();
}
