/** The build lowers scripts and styles to these. */
export const OLDEST_BROWSERS = { Chrome: "111", Firefox: "115", Safari: "16.4" };

const NAMES = Object.entries(OLDEST_BROWSERS).map((each) => each.join(" "));

export const TOO_OLD = `This browser is too old for Gridproof, which needs at least ${NAMES.join(" or ")}.`;

/** Asks for the two newest features that a board cannot do without. */
export function isTooOld(): boolean {
  return (
    typeof DecompressionStream === "undefined" ||
    (typeof CSS === "object" && CSS.supports?.("color", "color-mix(in srgb, red, red)") === false)
  );
}
