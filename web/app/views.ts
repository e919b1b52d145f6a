// The pages other than a board. Each is loaded when its address is first opened.

import type { Markup } from "../elements/kit/index.ts";
import type { Route } from "./routes.ts";
import type { Workspace } from "./workspace.ts";

export interface View {
  title: string;
  render(): Markup;
}

type ViewModule = { default(workspace: Workspace, changed: () => void): View | Promise<View> };

export const VIEWS: Partial<Record<Route["view"], () => Promise<ViewModule>>> = {
  lesson: () => import("./lesson.ts"),
};
