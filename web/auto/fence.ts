// The text of a fenced block: lines of `attribute: value` above `---`, and then the board.

/** What a fence or an iframe's address may set. Either may come from a stranger, so not `onclick`. */
export const FENCE_ATTRIBUTES = [
  "mode",
  "reading",
  "answer",
  "chequer",
  "goal",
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
  "puzzle",
  "language",
];

export interface Fence {
  attributes: [name: string, value: string][];
  body: string;
}

const SETTING = /^\s*([a-z][\w-]*)\s*:\s*(.*?)\s*$/i;

const isRule = (line: string | undefined): boolean => line?.trim() === "---";

export function readFence(text: string): Fence {
  const lines = text.split(/\r?\n/);
  // Those who know front matter put a rule above the settings too.
  const start = isRule(lines[0]) ? 1 : 0;
  const attributes: Fence["attributes"] = [];
  let end = start;
  for (const line of lines.slice(start)) {
    const [, name, value = ""] = SETTING.exec(line) ?? [];
    if (!name && line.trim() !== "") break;
    // Those who know YAML put quotes round a value.
    if (name) attributes.push([name.toLowerCase(), value.replace(/^(["'])(.*)\1$/, "$2")]);
    end++;
  }
  // A board's own top wall may be a row of dashes, and its title may have a colon.
  const areSettings = isRule(lines[end])
    ? attributes.length > 0
    : attributes.some(([name]) => FENCE_ATTRIBUTES.includes(name));
  if (!areSettings) return { attributes: [], body: text };
  return { attributes, body: lines.slice(isRule(lines[end]) ? end + 1 : end).join("\n") };
}

export function writeFence(tag: string, { attributes, body }: Fence): string {
  const settings = attributes.map(([name, value]) => `${name}: ${value.replace(/\n/g, "; ")}\n`);
  return `\`\`\`${tag}\n${settings.join("")}${settings.length > 0 ? "---\n" : ""}${body.trimEnd()}\n\`\`\`\n`;
}
