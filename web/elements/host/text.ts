// The board that the host page wrote inside the element.

import type { ReactiveController } from "lit";

/** Page editors turn line ends into `<br>`, and documentation tools add a Copy button to code. */
function textIn(parent: Node): string {
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches("[slot], button")) return "";
    return node.matches("br") ? "\n" : textIn(node);
  };
  return Array.from(parent.childNodes, textOf).join("");
}

/** White space round a `<pre>` is no part of the board. */
export function writtenIn(host: HTMLElement): string {
  return textIn(host.querySelector(":scope > pre:not([slot]), :scope > :not([slot]) pre") ?? host);
}

/** While the page is still arriving, a node is known to be whole only if something follows it. */
export function isParsed(node: Node | null): boolean {
  if (document.readyState !== "loading") return true;
  return node !== null && (node.nextSibling !== null || isParsed(node.parentNode));
}

/** Calls `changed` whenever the text may be new, or newly whole. */
export function watchText(host: HTMLElement, changed: () => void): ReactiveController {
  let inside: MutationObserver | undefined;
  let outside: MutationObserver | undefined;
  const checkIfWhole = (): void => {
    if (!isParsed(host)) return;
    outside?.disconnect();
    changed();
  };
  return {
    hostConnected() {
      inside = new MutationObserver(changed);
      inside.observe(host, { childList: true, characterData: true, subtree: true });
      if (isParsed(host)) return;
      outside = new MutationObserver(checkIfWhole);
      outside.observe(document, { childList: true, subtree: true });
      document.addEventListener("readystatechange", checkIfWhole);
    },
    hostDisconnected() {
      inside?.disconnect();
      outside?.disconnect();
      document.removeEventListener("readystatechange", checkIfWhole);
    },
  };
}
