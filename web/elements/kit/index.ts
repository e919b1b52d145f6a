// Buttons, styles and small helpers that know no board. The site shares them to look the same.

export { causeOf, sayError } from "../../engine/errors.ts";
export { LANGUAGE_NAMES, loadLanguage, ownLanguage } from "../../engine/languages.ts";
export { base } from "./base-styles.ts";
export { copyAndTell, copyText } from "./clipboard.ts";
export { guardDoubleTaps } from "./double-tap.ts";
export { download } from "./download.ts";
export { handleUndoKeys, isTyping } from "./keys.ts";
export {
  button,
  group,
  icon,
  iconButton,
  isTouch,
  type Markup,
  problem,
  section,
  withMentions,
} from "./parts.ts";
export { pngOf } from "./png.ts";
export { tokens } from "./tokens.ts";
