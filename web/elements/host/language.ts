// An element speaks the language of the nearest `lang` attribute, as the text round it does.

import type { ReactiveController, ReactiveElement } from "lit";
import { loadLanguage } from "../../engine/languages.ts";
import { addMessages, wordListeners } from "../../words/languages.ts";

const takenScripts = new WeakSet<Element>();

/** `element`, and the host of each shadow root that it is inside. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? withHosts(root.host) : [])];
}

/** An element that is not in the page yet speaks as the page does. */
export function languageOf(element: Element): string {
  const marked = withHosts(element).map((each) => each.closest("[lang]"));
  return (marked.find(Boolean) ?? document.documentElement).getAttribute("lang") ?? "";
}

/** The words that a page brings in its own markup. */
function takeHostWords(): void {
  for (const script of document.querySelectorAll('script[type="text/fluent"]')) {
    if (takenScripts.has(script)) continue;
    takenScripts.add(script);
    // Fluent's messages start at the margin, and HTML is often indented.
    const text = script.textContent ?? "";
    const margin = /^[ \t]*(?=\S)/m.exec(text)?.[0];
    addMessages(languageOf(script) || "en", text.replace(new RegExp(`^${margin}`, "gm"), ""));
  }
}

/** Renders its host again whenever the language, or that language's words, change. */
export class HostLanguage implements ReactiveController {
  /** Counts those changes, so that no words are kept from before one. */
  version = 0;
  private tag?: string;
  private readonly attributes = new MutationObserver(() => this.follow());

  private readonly changed = (): void => {
    this.version++;
    this.host.requestUpdate();
  };

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    for (const each of withHosts(this.host))
      this.attributes.observe(each.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    wordListeners.add(this.changed);
    takeHostWords();
    this.follow();
  }

  hostDisconnected(): void {
    this.attributes.disconnect();
    wordListeners.delete(this.changed);
  }

  private follow(): void {
    const [before, tag] = [this.tag, languageOf(this.host)];
    this.tag = tag;
    loadLanguage(tag);
    if (tag !== (before ?? tag)) this.changed();
  }
}
