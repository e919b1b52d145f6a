// An element ignores a value that it does not know, so `mode: paly` would give an exercise's answer
// away. A block with such a mistake is shown as text instead, under a sentence that names it.

import { CONTROLS, namesIn } from "../elements/controls.ts";
import { FENCE_ATTRIBUTES } from "./fence.ts";

/** Set by the build, from the catalogue. It names an `{attribute}`. */
declare const UNKNOWN_ATTRIBUTE: string;
/** The same, with a `{value}` and the `{choices}`. */
declare const UNKNOWN_VALUE: string;

/** Those of all three puzzles. A test compares them with the core's. */
const LAYERS = namesIn(
  "what-if first-moves count forced another heights chances growth tour route dead-ends repair",
);

const CHOICES: Record<string, string[]> = {
  mode: ["edit", "play", "view"],
  answer: ["hidden", "shown"],
  chequer: ["hidden", "shown"],
  goal: ["loop", "route"],
  theme: ["light", "dark", "auto"],
  layout: ["figure"],
  puzzle: ["fling", "domino", "maze"],
  language: ["python", "javascript", "cpp"],
  step: ["0", "1", "…", "key", "end"],
  controls: [...CONTROLS, "all", "none"],
  layer: LAYERS,
  layers: [...LAYERS, "all", "none"],
};

/** The words of a value that must each be among its attribute's choices. */
function wordsOf(attribute: string, value: string): string[] {
  if (attribute === "controls" || attribute === "layers") return namesIn(value);
  if (value === "" || (attribute === "step" && /^\d+$/.test(value))) return [];
  return [attribute === "mode" ? value.toLowerCase() : value];
}

function filled(sentence: string, words: Record<string, string>): string {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => words[name] ?? "");
}

export function mistakeIn([attribute, written]: [string, string]): string | undefined {
  if (!FENCE_ATTRIBUTES.includes(attribute)) return filled(UNKNOWN_ATTRIBUTE, { attribute });
  const choices = CHOICES[attribute];
  if (!choices) return undefined;
  const value = wordsOf(attribute, written).find((word) => !choices.includes(word));
  return value && filled(UNKNOWN_VALUE, { attribute, value, choices: choices.join(", ") });
}
