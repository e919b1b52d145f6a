import { type Message, message } from "../../words/index.ts";

/** One or more phrases, with commas between them. */
export function listed(phrases: Message[]): Message {
  return phrases.reduce((first, next) => message("join-comma", { first, next }));
}
