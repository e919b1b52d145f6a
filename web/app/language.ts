// The site's language: the one that was chosen here, or else the first of the browser's that it has.

import { html } from "lit";
import { Languages } from "lucide";
import { icon, LANGUAGES, loadLanguage, type Markup, ownLanguage } from "../elements/kit/index.ts";
import { t } from "../words/index.ts";

const KEY = "gridproof-language";

function chosen(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return new URLSearchParams(location.search).get("lang");
  }
}

/** Every word that is on show or cached changes, so the page starts afresh. Work outlasts that. */
function choose(tag: string): void {
  try {
    localStorage.setItem(KEY, tag);
    location.reload();
  } catch {
    // Where nothing can be stored, the address remembers it.
    location.search = `lang=${tag}`;
  }
}

/** `asked` is an embedded board's own language. */
export function startLanguage(asked?: string): Promise<void> | undefined {
  const isOurs = (tag: string): boolean => ownLanguage(tag) !== "en" || /^en\b/i.test(tag);
  const tag = ownLanguage([asked ?? chosen() ?? [], navigator.languages].flat().find(isOurs) ?? "");
  document.documentElement.lang = tag;
  return loadLanguage(tag);
}

/** Each language's name for itself. */
export function languageOptions(selected: string): Markup[] {
  return LANGUAGES.map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    const capitalised = name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
    return html`<option value=${tag} lang=${tag} .selected=${tag === selected}>${capitalised}</option>`;
  });
}

export function languageSwitch(): Markup {
  const changed = ({ target }: Event): void => choose((target as HTMLSelectElement).value);
  return html`<label class="language">${icon(Languages)}
    <select aria-label=${t("site-language")} title=${t("site-language")} @change=${changed}>
      ${languageOptions(document.documentElement.lang)}</select></label>`;
}
