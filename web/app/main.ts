// Starts the site or, inside someone's iframe, a single element.

import "../elements/index.ts";
import { App } from "./app.ts";
import { showEmbedded } from "./embedded.ts";
import { startLanguage } from "./language.ts";
import { routeOf } from "./routes.ts";

const route = routeOf(location.hash);
const isEmbedded = route.view === "embed";

addEventListener("hashchange", () => {
  if (isEmbedded || routeOf(location.hash).view === "embed") location.reload();
});

function start(): void {
  if (isEmbedded) showEmbedded(route);
  else customElements.define("gridproof-app", App);
}

// English is here already, and need not wait.
const words = startLanguage(isEmbedded ? (route.query.lang ?? "en") : undefined);
if (words) words.then(start);
else start();
