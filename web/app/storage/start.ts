// Starts the site's library, and tells the person when the browser will not keep their work.

import { causeOf, download } from "../../elements/kit/index.ts";
import { message } from "../../words/index.ts";
import type { Notices } from "../notices.ts";
import { browserDatabase } from "./database.ts";
import { Library, type Trouble } from "./library.ts";
import { forgetIdleViews } from "./listing.ts";
import { local } from "./local.ts";

const VERSION_1_KEY = /^(ladder$|(board|work|lesson|sheet)\.(?!.*\.unreadable\.))/;
/** With this many records to lose, the browser is asked not to clear them. */
const WORTH_PERSISTING = 10;

let hasAskedToPersist = false;

/** Firefox puts this question to the person, so it waits until there is work worth keeping. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Pages on plain HTTP have no `storage`, and sandboxed ones are refused.
  navigator.storage?.persist().catch(() => {});
}

export async function saveProgress(library: Library, notices: Notices): Promise<void> {
  const loaded = await notices.loading(import("./progress-file.ts"));
  try {
    if (loaded) download("gridproof-progress.json", await loaded.exportProgress(library));
  } catch (error) {
    notices.show("export", { text: message("progress-not-exported", { cause: causeOf(error) }) });
  }
}

/** `ready` resolves once the library holds what was stored, by this release or an earlier one. */
export function startLibrary(notices: Notices): { library: Library; ready: Promise<void> } {
  const troubled = (trouble: Trouble | undefined): void => {
    const text = trouble === "full" ? message("storage-full") : message("storage-blocked");
    const action = {
      label: message("progress-export"),
      act: () => saveProgress(library, notices),
    };
    if (trouble) notices.show("storage", { text, action });
    else notices.dismiss("storage");
  };
  const library: Library = new Library(browserDatabase(), local, troubled);
  library.subscribe(() => {
    if (hasAskedToPersist) return;
    if (library.all("level").length > 0 || library.all().length >= WORTH_PERSISTING) askToPersist();
  });
  const ready = Promise.all([library.settled(), upgradeIfNeeded(library, notices)]).then(() => {
    forgetIdleViews(library);
  });
  return { library, ready };
}

async function upgradeIfNeeded(library: Library, notices: Notices): Promise<void> {
  const keys = local.keys().filter((key) => VERSION_1_KEY.test(key));
  if (keys.length === 0) return;
  const unreadable = (part: string, error: unknown): void =>
    notices.show(`unreadable ${part}`, {
      text: message("storage-unreadable", { part, cause: causeOf(error) }),
    });
  const run = async (): Promise<void> =>
    (await import("./upgrade.ts")).upgrade(library, local, keys, unreadable);
  // Windows that start together take turns, or each would add its own copy of everything.
  // Browsers may refuse locks to a file.
  const locks = location.protocol === "file:" ? undefined : navigator.locks;
  await notices.loading(locks?.request("gridproof-upgrade", run) ?? run());
}
