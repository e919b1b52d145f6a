// The page's colours, in the order of the core's roles. Each is the property `--gridproof-<name>`.

/**
 * Light, dark, and the system colour that stands in when colours are forced. The squares have none,
 * since sentences call them dark and light.
 */
export const COLOURS = {
  page: ["#f5f3ee", "#131519", "Canvas"],
  panel: ["#ffffff", "#1d2026", "Canvas"],
  ink: ["#1f2430", "#e9ebf0", "CanvasText"],
  muted: ["#5a6170", "#a2a9b8", "CanvasText"],
  line: ["#e2ded4", "#31363f", "GrayText"],
  accent: ["#2456c4", "#8fb4ff", "Highlight"],
  yes: ["#16703d", "#62cf8e", "CanvasText"],
  no: ["#b8380f", "#ff9a70", "CanvasText"],
  floor: ["#fbf8f0", "#252a33", "Canvas"],
  wall: ["#2b3140", "#c3cad8", "CanvasText"],
  "light-square": ["#f2e9d6", "#778091", undefined],
  "dark-square": ["#c2a274", "#2f3540", undefined],
  piece: ["#2f63cf", "#6c9bf5", "LinkText"],
  "second-piece": ["#12837b", "#45bfb2", "LinkText"],
  mark: ["#d4480b", "#ff8f52", "Highlight"],
  "second-mark": ["#7440c9", "#c3a2ff", "LinkText"],
  "third-mark": ["#a06c00", "#ecc04c", "CanvasText"],
  "fourth-mark": ["#c22f78", "#f78dbf", "CanvasText"],
} as const;

export type ColourName = keyof typeof COLOURS;
/** Red, green, blue and alpha, each from 0 to 255. */
export type Rgba = [number, number, number, number];
export type Palette = Record<ColourName, Rgba>;

export const COLOUR_NAMES = Object.keys(COLOURS) as ColourName[];

export const BLACK: Rgba = [0, 0, 0, 255];
export const WHITE: Rgba = [255, 255, 255, 255];

export function paletteOf(colour: (name: ColourName) => Rgba): Palette {
  return Object.fromEntries(COLOUR_NAMES.map((name) => [name, colour(name)])) as Palette;
}

export const LIGHT_PALETTE = paletteOf((name) => {
  const number = Number.parseInt(COLOURS[name][0].slice(1), 16);
  return [number >> 16, (number >> 8) & 255, number & 255, 255];
});

/** `base` with a `share` of `tint`, from 0 to 1. */
export function mixed(base: Rgba, tint: Rgba, share: number): Rgba {
  return base.map((part, index) => Math.round(part + ((tint[index] ?? 0) - part) * share)) as Rgba;
}

export function cssColour([red, green, blue, alpha]: Rgba, opacity = 1): string {
  return `rgb(${red} ${green} ${blue} / ${(alpha / 255) * opacity})`;
}
