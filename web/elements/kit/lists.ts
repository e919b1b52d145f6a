import { message, type Sayable } from "../../words/index.ts";

/** One or more phrases, with commas between them. */
export function listed(phrases: Sayable[]): Sayable {
  return phrases.reduce((first, next) => message("join-comma", { first, next }));
}
