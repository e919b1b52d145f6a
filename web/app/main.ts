// Starts the site or, inside someone's iframe, a single element.

import "../elements/index.ts";
import { App } from "./app.ts";
import { showEmbedded } from "./embedded.ts";
import { routeOf } from "./routes.ts";

const route = routeOf(location.hash);
const isEmbedded = route.view === "embed";

addEventListener("hashchange", () => {
  if (isEmbedded || routeOf(location.hash).view === "embed") location.reload();
});

if (isEmbedded) showEmbedded(route);
else customElements.define("gridproof-app", App);
