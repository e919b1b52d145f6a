// The names in the `controls` and `layers` attributes.

/** Every control that an element can show. */
export const CONTROLS = [
  "question",
  "mode",
  "history",
  "size",
  "timeline",
  "hints",
  "answer",
  "why-not",
  "chequer",
  "explore",
  "new",
  "picture",
  "tests",
  "text",
  "data",
  "code",
  "table",
] as const;

export type Control = (typeof CONTROLS)[number];

export const DEFAULT_CONTROLS: Control[] = [
  "history",
  "size",
  "timeline",
  "hints",
  "answer",
  "data",
  "code",
  "why-not",
];

/** The layers that show a random tiling. The first stands for them all. */
export const RANDOM_LAYERS = ["another", "heights", "chances", "growth"];

/** The names in an attribute, with spaces or commas between them. */
export function namesIn(list: string): string[] {
  return list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
}

export function controlsIn(list: string | null | undefined): Set<Control> {
  const names = list == null ? DEFAULT_CONTROLS : namesIn(list);
  return new Set(
    CONTROLS.filter((control) => names.some((name) => name === control || name === "all")),
  );
}
