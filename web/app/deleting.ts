import { causeOf } from "../elements/kit/index.ts";
import { type Message, message } from "../words/index.ts";
import type { Notices } from "./notices.ts";
import type { Library } from "./storage/library.ts";
import { deleteWork } from "./storage/listing.ts";
import type { Work } from "./storage/work.ts";

/** Deletes work, says so with `text`, and offers to put it back. */
export async function deleteWithUndo(
  library: Library,
  notices: Notices,
  works: readonly Work[],
  text: Message,
): Promise<void> {
  try {
    const act = await deleteWork(library, works);
    notices.show("removed", { text, action: { label: message("recent-put-back"), act } });
  } catch (error) {
    notices.show("removed", { text: message("recent-not-removed", { cause: causeOf(error) }) });
  }
}
