// The three ways to write a board into someone's page.

import { writeFence } from "../../auto/fence.ts";
import type { BoardElement } from "../../elements/interface.ts";
import { spokenTag, t } from "../../words/index.ts";
import { PUZZLES } from "../puzzles.ts";
import { hashFor, isPublished, linkTo } from "../routes.ts";

export type Attributes = [name: string, value: string][];

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&${ENTITIES[character]};`);
}

export function fenceCode({ puzzle, board }: BoardElement, attributes: Attributes): string {
  return writeFence(`gridproof-${puzzle}`, { attributes, body: board });
}

export function tagCode({ puzzle, board }: BoardElement, attributes: Attributes): string {
  const script = isPublished() ? new URL("gridproof.js", location.href).href : "gridproof.js";
  const tag = `gridproof-${puzzle}`;
  const written = attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  // The div keeps Markdown from taking a maze's underscores for emphasis.
  return `<script src="${escaped(script)}" defer></script>\n<div><${tag}${written}><pre>\n${escaped(board)}</pre></${tag}></div>`;
}

export function frameCode(element: BoardElement, attributes: Attributes): string {
  const { puzzle } = element;
  // A frame cannot see its page's language, so it keeps the author's.
  const lang = spokenTag() === "en" ? undefined : spokenTag();
  const query = { board: element.linkCode() ?? "", ...Object.fromEntries(attributes), lang };
  const source = linkTo(hashFor(`embed/${puzzle}`, query));
  const title = t("embed-frame-title", { puzzle: PUZZLES[puzzle].title });
  return `<iframe src="${escaped(source)}" title="${escaped(title)}" width="100%" height="560" frameborder="0" allow="clipboard-write"></iframe>`;
}
