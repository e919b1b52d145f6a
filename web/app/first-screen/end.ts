// Takes away the still first screen that show.ts may have put over the site.

import type { Workspace } from "../workspace.ts";

export function endFirstScreen({ tab, failure, isAtFirstRoute }: Workspace): void {
  const still = document.querySelector(".first-screen");
  if (!still) return;
  if (failure || !isAtFirstRoute) still.remove();
  // An element learns in one frame that it is in sight, and paints its board in the next.
  else if (tab) requestAnimationFrame(() => requestAnimationFrame(() => still.remove()));
}
