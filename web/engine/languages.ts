// Fetches a language's words, and hands them to the full core, which words figures and tables.

import { languages, names } from "gridproof:languages";
import type { Words } from "#wasm";
import { addOwnMessages, languagesFor, lookupOrder } from "../words/languages.ts";

/** The tag of each of Gridproof's own languages, and its name for itself. */
export const LANGUAGE_NAMES = names;

const loading = new Map<string, Promise<void>>();

/** Gridproof's own language for a tag such as `es-MX`. */
export function ownLanguage(tag: string): string {
  const known = lookupOrder(tag).map((asked) => names.find(([own]) => own.toLowerCase() === asked));
  return known.find(Boolean)?.[0] ?? "en";
}

/** If the words cannot be fetched, English stands in for them, and the next call tries again. */
export function loadLanguage(asked: string): Promise<void> | undefined {
  const tag = ownLanguage(asked);
  const arriving =
    loading.get(tag) ??
    languages[tag]?.().then(
      (words) => addOwnMessages(words.default, tag),
      () => void loading.delete(tag),
    );
  if (arriving) loading.set(tag, arriving);
  return arriving;
}

export function wordsOf(tag = "en"): Words {
  const known = languagesFor(tag);
  const sources = known.map(({ source }) => source).reverse();
  return { tag: known[0]?.bundle.locales[0] ?? "en", source: sources.join("\n") };
}
