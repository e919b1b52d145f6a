// The part of an address after `#`: `/fling?board=…`, or a view's name first, as in `/lesson/fling`.

import type { PuzzleKind } from "../engine/index.ts";
import { toPuzzleKind } from "./puzzles.ts";

/** Longer addresses get cut off by mail and chat programs, and slow the browser's history. */
export const LONGEST_LINK = 16_000;

const NAMED_VIEWS = ["lesson", "judge", "sheet", "embed"] as const;

export type Query = Record<string, string | undefined>;

export interface Route {
  view: "board" | (typeof NAMED_VIEWS)[number];
  puzzle: PuzzleKind | undefined;
  query: Query;
}

/** A link that ends a sentence often arrives with the sentence's punctuation. */
function unpunctuated(text: string): string {
  return text.replace(/(%[0-9a-f]{2}|[^a-z0-9]){1,20}$/i, "");
}

export function routeOf(hash: string): Route {
  const [path = "", ...rest] = unpunctuated(hash).slice(1).split("?");
  const [first, second] = path.toLowerCase().split("/").filter(Boolean);
  // A link copied out of HTML keeps its escapes.
  const query = Object.fromEntries(new URLSearchParams(rest.join("?").replaceAll("&amp;", "&")));
  const view = NAMED_VIEWS.find((name) => name === first);
  return { view: view ?? "board", puzzle: toPuzzleKind(view ? second : first), query };
}

export function hashFor(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => !!pair[1]);
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

/** Where `text` leads on this site, if it is a link to any copy of Gridproof. */
export function hashOfLink(text: string): string | undefined {
  // Mail programs wrap long links, and put brackets round them.
  const [, hash] = /^\s*[<("']?(?:https?|file):[^#\n]*(#\/.*)$/is.exec(text) ?? [];
  const { view, puzzle, query } = routeOf(hash?.replace(/\s/g, "") ?? "");
  return (
    puzzle && hashFor(view === "board" || view === "embed" ? puzzle : `${view}/${puzzle}`, query)
  );
}

export function linkTo(hash: string): string {
  return location.href.split("#")[0] + hash;
}

/** Whether other people could load this page's address. */
export function isPublished(): boolean {
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  return location.protocol.startsWith("http") && !isLocal;
}
