// The `#/embed/…` view for iframes: one element, and no use of storage or the address.

import { FENCE_ATTRIBUTES } from "../auto/fence.ts";
import { causeOf } from "../elements/kit/index.ts";
import { t } from "../words/index.ts";
import { createBoardElement, FIRST_PUZZLE } from "./puzzles.ts";
import type { Route } from "./routes.ts";

export async function showEmbedded({ puzzle = FIRST_PUZZLE, query }: Route): Promise<void> {
  const main = Object.assign(document.createElement("main"), { className: "embedded" });
  const title = Object.assign(document.createElement("h1"), { textContent: document.title });
  document.body.replaceChildren(main);
  const element = createBoardElement(puzzle);
  try {
    if (query.board !== undefined) await element.open({ code: query.board });
  } catch (error) {
    main.append(title, t("site-embedded-failed", { cause: causeOf(error) }));
    return;
  }
  for (const name of FENCE_ATTRIBUTES) {
    const value = query[name];
    if (value !== undefined) element.setAttribute(name, value);
  }
  main.append(title, element);
}
