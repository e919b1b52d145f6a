// Inputs with answers, on which to try one's own program. The state holds the progress.

import { nothing } from "lit";
import type { Context } from "../../context.ts";
import type { Tool } from "../tool.ts";
import { PasteRoute, pasteRouteStyles } from "./route.ts";

export function start(context: Context): Tool {
  const route = new PasteRoute(context.puzzle.kind, {
    changed: context.refresh,
    keep: (value) => context.dispatch({ type: "set-tool", tool: "test-set", value }),
    async show(text) {
      if (await context.opener.open({ text })) context.showBoard();
    },
  });
  return {
    styles: pasteRouteStyles,
    follow() {
      const kept = context.state.tools["test-set"];
      // Older states hold only the name.
      route.progress = typeof kept === "string" ? { chosen: kept } : Object(kept);
      route.follow();
    },
    pause: () => route.task.pause(),
    panel: () => (context.controls.has("tests") ? route.render() : nothing),
  };
}
