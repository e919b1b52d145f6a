export { hasWords, say, t, wording } from "./catalogue.ts";
export { inLanguage, spokenTag } from "./languages.ts";
export type { Mention, Wording } from "./markup.ts";
export { type Argument, isMessage, type Message, message } from "./message.ts";
export { type Worded, worded } from "./worded.ts";
