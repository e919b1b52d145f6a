// Buttons, styles and small helpers that know no board. The site shares them to look the same.

export { base } from "./base-styles.ts";
export { copyResult, copyText } from "./clipboard.ts";
export { download } from "./download.ts";
export { handleUndoKeys, isTyping } from "./keys.ts";
export { button, icon, iconButton, type Markup, problem, section } from "./parts.ts";
export { tokens } from "./tokens.ts";
