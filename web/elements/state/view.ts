// How the view follows settings, modes and boards.

import type { Mode, Step } from "../interface.ts";
import { type LayerChoice, layerOf, type Settings, type View } from "./state.ts";

/** A mode as it opens, with nothing asked for. */
export function freshView(mode: Mode, isHidden: boolean, layer?: LayerChoice): View {
  if (mode === "play") return { shows: "game", mode };
  return { shows: isHidden ? "board" : "answer", mode, layer };
}

/** Only a walkthrough has named steps. */
export function numbered(step: Step | undefined): number | undefined {
  return typeof step === "number" ? step : undefined;
}

export function viewFor(settings: Settings, isSecret: boolean): View {
  const { mode, algorithm, step, layer: id, picks = [], seed = 0 } = settings;
  if (algorithm && mode !== "play") {
    return { shows: "walkthrough", mode, algorithm, step: step ?? 0 };
  }
  const layer = id ? { id, picks, seed } : undefined;
  const view = freshView(mode, settings.hidesAnswers || isSecret, layer);
  return view.shows === "answer" ? { ...view, step: numbered(step) } : view;
}

/** A layer or a walkthrough stays between editing and looking, but never enters or leaves Play. */
export function inMode(view: View, mode: Mode, isHidden: boolean): View {
  if (mode === view.mode) return view;
  if (mode === "play" || view.mode === "play") return freshView(mode, isHidden);
  return view.shows === "walkthrough"
    ? { ...view, mode }
    : freshView(mode, isHidden, layerOf(view));
}

/** The view once the board is another. Steps and picks belonged to the old one. */
export function restarted(view: View, isHidden: boolean): View {
  if (view.mode === "play") return freshView("play", true);
  if (view.shows === "walkthrough") return { ...view, step: 0 };
  return freshView(view.mode, isHidden, view.layer && { ...view.layer, picks: [] });
}
