// The site's language: the one that was chosen here, or else the first of the browser's that it has.

import { html } from "lit";
import { Languages } from "lucide";
import {
  icon,
  LANGUAGE_NAMES,
  loadLanguage,
  type Markup,
  ownLanguage,
} from "../elements/kit/index.ts";
import { spokenTag, t } from "../words/index.ts";
import type { View } from "./view.ts";

const KEY = "gridproof-language";

function chosen(): string | null {
  try {
    return new URLSearchParams(location.search).get("lang") ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Every word that is on show or cached changes, so the page starts afresh. Work outlasts that. */
function choose(tag: string): void {
  const address = new URL(location.href);
  try {
    localStorage.setItem(KEY, tag);
    address.searchParams.delete("lang");
  } catch {
    // Where nothing can be stored, the address remembers it.
    address.searchParams.set("lang", tag);
  }
  history.replaceState(history.state, "", address);
  location.reload();
}

/** `asked` is an embedded board's own language. */
export function startLanguage(asked?: string): Promise<void> | undefined {
  const isOurs = (tag: string): boolean => ownLanguage(tag) !== "en" || /^en\b/i.test(tag);
  const tag = ownLanguage([asked ?? chosen() ?? [], navigator.languages].flat().find(isOurs) ?? "");
  document.documentElement.lang = tag;
  return loadLanguage(tag);
}

export function languageSwitch(view?: View): Markup {
  const changed = async ({ target }: Event): Promise<void> => {
    const tag = (target as HTMLSelectElement).value;
    await view?.setLanguage?.(tag);
    choose(tag);
  };
  const options = LANGUAGE_NAMES.map(
    ([tag, name]) =>
      html`<option value=${tag} lang=${tag} .selected=${tag === spokenTag()}>${name}</option>`,
  );
  return html`<label class="language">${icon(Languages)}
    <select aria-label=${t("site-language")} title=${t("site-language")} @change=${changed}>${options}</select></label>`;
}
