// Inputs with answers, on which to try one's own program. The state holds which one is chosen.

import { nothing } from "lit";
import type { Context } from "../../context.ts";
import type { Tool } from "../tool.ts";
import { PasteRoute, pasteRouteStyles } from "./route.ts";

export function start(context: Context): Tool {
  const route = new PasteRoute(context.puzzle.kind, {
    changed: context.refresh,
    chosen: (value) => context.dispatch({ type: "set-tool", tool: "test-set", value }),
    async show(text) {
      if (await context.opener.open({ text })) context.showBoard();
    },
  });
  return {
    styles: pasteRouteStyles,
    follow() {
      route.chosen = context.state.tools["test-set"] as string | undefined;
      route.follow();
    },
    pause: () => route.task.pause(),
    panel: () => (context.controls.has("tests") ? route.render() : nothing),
  };
}
