// The text of a fenced block: lines of `attribute: value` above `---`, and then the board.

/** What a fence or an iframe's address may set. Either may come from a stranger, so not `onclick`. */
export const FENCE_ATTRIBUTES = [
  "mode",
  "reading",
  "answer",
  "chequer",
  "theme",
  "controls",
  "layers",
  "layer",
  "picks",
  "seed",
  "algorithm",
  "step",
  "marks",
  "layout",
  "caption",
  "name",
  "lang",
];

export interface Fence {
  attributes: [name: string, value: string][];
  body: string;
}

const SETTING = /^\s*([a-z][\w-]*)\s*:\s*(.*?)\s*$/i;

export function readFence(text: string): Fence {
  const lines = text.split(/\r?\n/);
  const end = lines.findIndex((line) => line.trim() !== "" && !SETTING.test(line));
  const settings = lines.slice(0, end).filter((line) => line.trim() !== "");
  // A board's own top wall may be a row of dashes.
  if (settings.length === 0 || lines[end]?.trim() !== "---") return { attributes: [], body: text };
  const attributes = settings.map((line): [string, string] => {
    const [, name = "", value = ""] = SETTING.exec(line) ?? [];
    // Those who know YAML put quotes round a value.
    return [name.toLowerCase(), value.replace(/^(["'])(.*)\1$/, "$2")];
  });
  return { attributes, body: lines.slice(end + 1).join("\n") };
}

export function writeFence(tag: string, { attributes, body }: Fence): string {
  const settings = attributes.map(([name, value]) => `${name}: ${value.replace(/\n/g, "; ")}\n`);
  return `\`\`\`${tag}\n${settings.join("")}${settings.length > 0 ? "---\n" : ""}${body.trimEnd()}\n\`\`\`\n`;
}
