// The pages other than a board. Each is loaded when its address is first opened.

import type { Route } from "./routes.ts";
import type { View } from "./view.ts";
import type { Workspace } from "./workspace.ts";

type ViewModule = { default(workspace: Workspace, changed: () => void): View | Promise<View> };

export const VIEWS: Partial<Record<Route["view"], () => Promise<ViewModule>>> = {
  lesson: () => import("./lesson.ts"),
  judge: () => import("./judge/view.ts"),
  sheet: () => import("./sheet/view.ts"),
};
