import { t } from "../words/index.ts";

/** How long ago `time` was, in words. */
export function ago(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return t("recent-just-now");
  if (minutes < 60) return t("recent-minutes-ago", { minutes });
  if (minutes < 24 * 60) return t("recent-hours-ago", { hours: Math.floor(minutes / 60) });
  return t("recent-days-ago", { days: Math.floor(minutes / (24 * 60)) });
}
