import { message } from "../words/index.ts";
import type { TurnWords } from "./puzzle.ts";

export const MOVE_WORDS: TurnWords = {
  yours: message("game-panel-your-move"),
  which: message("game-panel-which"),
  make: message("game-panel-make-move"),
  none: message("game-panel-no-move"),
  noneLeft: message("game-panel-no-move-left"),
  noneAtAll: message("game-panel-no-move-at-all"),
  fromStart: message("game-panel-from-start"),
  takeBack: (count) => message("game-panel-take-back", { count }),
  wonIn: (count) => message("game-panel-won-in", { count }),
};
