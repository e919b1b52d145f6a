/** The build lowers scripts and styles to these. */
export const OLDEST_BROWSERS = { Chrome: "111", Firefox: "115", Safari: "16.4" };

/** Asks for the two newest features that a board cannot do without. */
export function isTooOld(): boolean {
  return (
    typeof DecompressionStream === "undefined" ||
    (typeof CSS === "object" && CSS.supports?.("color", "color-mix(in srgb, red, red)") === false)
  );
}
