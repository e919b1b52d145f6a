// The pages other than a board. Each is loaded when its address is first opened.

import type { CSSResult } from "lit";
import type { BoardElement } from "../elements/interface.ts";
import type { Markup } from "../elements/kit/index.ts";
import type { Route } from "./routes.ts";
import type { Workspace } from "./workspace.ts";

/** What a projector can show. */
export interface Deck {
  slides(): Slide[] | Promise<Slide[]>;
  /** The projector has ended. */
  resume?(): void;
}

export interface View extends Deck {
  title: string;
  styles?: CSSResult;
  render(): Markup;
  /** The address has gone elsewhere. */
  leave?(): void;
}

export interface Slide {
  words?: Element[];
  board?: BoardElement;
  /** The board is for the class to play, so a clicker passes on without showing its answer. */
  isExercise?: boolean;
}

type ViewModule = { default(workspace: Workspace, changed: () => void): View | Promise<View> };

export const VIEWS: Partial<Record<Route["view"], () => Promise<ViewModule>>> = {
  lesson: () => import("./lesson.ts"),
  sheet: () => import("./sheet/view.ts"),
};
