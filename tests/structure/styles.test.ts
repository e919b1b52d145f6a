import assert from "node:assert/strict";
import { test } from "node:test";
import { lowerTemplates } from "../../scripts/bundle/styles.ts";

/** What Lit would be given by the script, once it is lowered. */
function lowered(template: string): string {
  const script = lowerTemplates(`result = css\`${template}\``, "test");
  const css = (strings, ...values) => String.raw({ raw: strings }, ...values);
  return new Function("css", `let result; ${script}; return result`)(css);
}

test("styles get the prefixes that Safari needs", () => {
  const css = lowered("a { user-select: none; text-decoration: underline dotted red; }");
  assert.match(css, /-webkit-user-select:none/);
  assert.match(css, /-webkit-text-decoration:underline dotted red/);
});

test("nested rules are flattened", () => {
  assert.equal(lowered("a { & b { top: 0 } }"), "a b{top:0}");
});

test("escapes and light-dark() come through unchanged", () => {
  assert.equal(lowered('a::after { content: "\\\\\\\\ \\`" }'), 'a:after{content:"\\\\ `"}');
  assert.equal(lowered("a { color: light-dark(red, tan) }"), "a{color:light-dark(red,tan)}");
});

test("rules are lowered round a value that stands between rules, but not round one inside", () => {
  assert.equal(lowered(`a { top: 0 } \${"b{}"} c { top: 0 }`), "a{top:0}b{}c{top:0}");
  assert.equal(lowered(`a { top: \${0} }`), "a { top: 0 }");
});
