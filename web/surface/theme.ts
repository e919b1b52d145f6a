// Reads the palette that CSS gives an element, and notices when it changes.

import { COLOUR_NAMES, type Palette, paletteOf, type Rgba } from "./palette.ts";

/**
 * Fills `container` with a probe per colour. The probes' colours have a transition, so any cause of
 * change (a media query, an attribute, the host's own rules) ends in an event.
 */
export function watchPalette(container: HTMLElement, changed: () => void): () => Palette {
  const probes = new Map(
    COLOUR_NAMES.map((name) => {
      const probe = container.appendChild(document.createElement("i"));
      probe.className = `tone-${name}`;
      return [name, probe];
    }),
  );
  container.addEventListener("transitionend", changed);
  return () => paletteOf((name) => colourOf(probes.get(name) ?? container));
}

/** CSS does the converting, since some browsers scramble what is read back from a canvas. */
export function colourOf(probe: HTMLElement): Rgba {
  const { color } = getComputedStyle(probe);
  if (color.startsWith("rgb")) return parsed(color, 1);
  probe.style.floodColor = `color-mix(in srgb, ${color}, ${color})`;
  return parsed(getComputedStyle(probe).floodColor, 255);
}

/** Reads `rgb(…)` or `color(srgb …)`, whose channels are to be multiplied by `scale`. */
function parsed(colour: string, scale: number): Rgba {
  const numbers = colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  const [red = 0, green = 0, blue = 0, alpha = 1] = numbers;
  return [red * scale, green * scale, blue * scale, alpha * 255];
}
