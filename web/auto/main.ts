// gridproof-auto.js: one small script for a whole site. It turns fenced blocks into elements, and
// loads an element's script only when a page has one. See docs/markdown.md.

import { ownTag, runScript } from "../engine/platform/script-tag.ts";
import { isTooOld } from "../engine/platform/support.ts";
import { convertBlocks, forgetRemovedBlocks } from "./blocks.ts";
import { reserveRoom } from "./reserve.ts";
import { adoptStyles } from "./styles.ts";

/** Set by the build. Each element has a script of the same name beside this one. */
declare const TAGS: string[];

const STARTED = Symbol.for("gridproof.auto");

function start(script: HTMLScriptElement): void {
  // Read now, since a relative address means something else after instant navigation.
  const { src } = script;
  const requested = new Set<string>();
  const hasRoom = new WeakSet<Element>();
  const update = (): void => {
    forgetRemovedBlocks();
    for (const tag of TAGS) {
      convertBlocks(tag);
      const elements = [...document.querySelectorAll<HTMLElement>(tag)];
      for (const element of elements.filter((each) => !hasRoom.has(each))) {
        reserveRoom(element);
        // While the page is arriving, an element may not have all its text yet.
        if (document.readyState !== "loading") hasRoom.add(element);
      }
      if (requested.has(tag) || customElements.get(tag) || elements.length === 0) continue;
      requested.add(tag);
      runScript(new URL(`${tag}.js`, src).href, script);
    }
  };
  adoptStyles(TAGS);
  // Instant navigation replaces a page's content without loading this script again.
  new MutationObserver(update).observe(document, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  // Until its script arrives a board shows as text, so a failure needs only another try.
  addEventListener("online", () => {
    requested.clear();
    update();
  });
  // Another width needs other room, as when a phone is turned.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth !== width)
      document.querySelectorAll<HTMLElement>(TAGS.join()).forEach(reserveRoom);
    width = innerWidth;
  });
  update();
}

const script = ownTag("gridproof-auto.js");
if (script && !(STARTED in globalThis) && !isTooOld()) {
  Reflect.set(globalThis, STARTED, true);
  start(script);
}
