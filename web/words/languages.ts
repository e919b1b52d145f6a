// The words that have arrived in each language, and which language is being spoken.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { markTags } from "./markup.ts";

/** @internal The package's types must not need Fluent's. */
export interface Language {
  bundle: FluentBundle;
  /** Its Fluent text, less the English that the full core has for itself. */
  source: string;
}

/** By tags in lower case. */
const languages = new Map<string, Language>();
let spoken: string | undefined;

/** Each is called when words have arrived that may change what is on show. */
export const wordListeners = new Set<() => void>();

function languageNamed(tag: string): Language {
  const language = languages.get(tag.toLowerCase()) ?? {
    // Isolation marks would end up in copied text and in the API's strings.
    bundle: new FluentBundle(tag, { useIsolating: false, transform: markTags }),
    source: "",
  };
  languages.set(tag.toLowerCase(), language);
  return language;
}

/** Adds Gridproof's own words, which never replace a host's. */
export function addOwnMessages(source: string, tag = "en"): void {
  const language = languageNamed(tag);
  language.bundle.addResource(new FluentResource(source));
  if (tag === "en") return;
  language.source = `${source}\n${language.source}`;
  for (const listener of wordListeners) listener();
}

/** Rewords messages, or adds a language. `source` is Fluent text, and `lang` a tag such as `de`. */
export function addMessages(lang: string, source: string): void {
  if (typeof source !== "string") throw new TypeError("Messages must be a string.");
  const language = languageNamed(new Intl.Locale(lang).baseName);
  language.bundle.addResource(new FluentResource(source), { allowOverrides: true });
  language.source += `\n${source}`;
  for (const listener of wordListeners) listener();
}

/** Where to look for the words of a tag, best first: `es-MX` gives `es-mx`, `es` and `en`. */
export function lookupOrder(tag: string): string[] {
  const subtags = tag.trim().toLowerCase().split(/[-_]/);
  return [...subtags.map((_, dropped) => subtags.slice(0, -dropped || undefined).join("-")), "en"];
}

/** The tag of the language in which messages are worded now. By default it is the page's. */
export function spokenTag(): string {
  return spoken ?? globalThis.document?.documentElement.lang ?? "en";
}

/** @internal The languages that have words for `tag`, best first. */
export function languagesFor(tag = spokenTag()): Language[] {
  return lookupOrder(tag).flatMap((each) => languages.get(each) ?? []);
}

/** Runs `work`, which words its messages in the language `tag`. */
export function inLanguage<Value>(tag = "en", work: () => Value): Value {
  const before = spoken;
  spoken = tag;
  try {
    return work();
  } finally {
    spoken = before;
  }
}
