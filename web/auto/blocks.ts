// Finds the fenced blocks in what Markdown tools write, and puts an element in place of each.

import { textIn } from "../elements/host/text-in.ts";
import { readFence } from "./fence.ts";
import { mistakeIn } from "./mistakes.ts";

/** Each block that has been converted, with the text that it had and what stands in for it. */
const converted = new Map<HTMLElement, { text: string; standIn: Element }>();

/** CommonMark names the language on `code`, and other tools on `pre` or on a `div` round that. */
function blocksOf(tag: string): Set<HTMLElement> {
  const wrapper = `div:is(.language-${tag}, .highlight-${tag})`;
  const named = `${wrapper} pre, :is(pre, pre > code):is(.language-${tag}, .lang-${tag}, .${tag})`;
  const blocks = Array.from(
    document.querySelectorAll(named),
    (found) => found.closest<HTMLElement>(wrapper) ?? found.closest("pre") ?? [],
  );
  return new Set(blocks.flat());
}

function elementFor(tag: string, text: string): Element {
  // Jupyter's nbconvert repeats a language that it does not know as the block's first line.
  const { attributes, body } = readFence(text.replace(new RegExp(`^${tag}\n`), ""));
  const mistake = attributes.map(mistakeIn).find(Boolean);
  const element = document.createElement(mistake ? "div" : tag);
  if (mistake) {
    const complaint = element.appendChild(document.createElement("p"));
    complaint.setAttribute("role", "alert");
    complaint.textContent = mistake;
  } else {
    for (const [name, value] of attributes) element.setAttribute(name, value);
  }
  element.appendChild(document.createElement("pre")).textContent = mistake ? text : body;
  element.setAttribute("data-gridproof-fence", "");
  return element;
}

/**
 * The block stays, hidden by styles.ts, because a framework that rendered it expects to find it.
 * Vue counts a page's blocks as it takes over, so a stand-in goes inside its block if it can.
 */
export function convertBlocks(tag: string): void {
  for (const block of blocksOf(tag)) {
    const text = textIn(block.querySelector("code") ?? block.querySelector("pre") ?? block);
    const before = converted.get(block);
    if (before?.text === text && before.standIn.isConnected) continue;
    before?.standIn.remove();
    const standIn = before?.text === text ? before.standIn : elementFor(tag, text);
    converted.set(block, { text, standIn });
    block.setAttribute("data-gridproof-block", "");
    if (block.localName === "div") block.append(standIn);
    else block.after(standIn);
  }
}

export function forgetRemovedBlocks(): void {
  for (const [block, { standIn }] of converted) {
    if (block.isConnected) continue;
    standIn.remove();
    converted.delete(block);
  }
}
