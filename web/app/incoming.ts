// Boards, links, programs and saved progress that arrive by paste, by drop or from the file picker.

import type { BoardSource } from "../elements/interface.ts";
import { causeOf, isTyping } from "../elements/kit/index.ts";
import { LONGEST_CODE, languageOfCode, readsInput } from "../judge/recognise.ts";
import { message } from "../words/index.ts";
import { hashOfLink, linkTo } from "./routes.ts";
import type { Workspace } from "./workspace.ts";

/** A text is brought for its verdict, whatever game was on. A picture chooses its own mode. */
const AS_OWN_BOARD = { mode: "edit" } as const;

/** Opens `source` in the tab on show or, if it is plainly another puzzle's, in that one's. */
async function openBoard(workspace: Workspace, source: BoardSource): Promise<void> {
  const tab = await workspace.switchTo(workspace.puzzle);
  // The verdict, or the reason that there is none, appears at the top.
  scrollTo(0, 0);
  let elsewhere: Promise<unknown> | undefined;
  tab?.flush();
  await tab?.element.open(source, {
    ...AS_OWN_BOARD,
    onOtherPuzzle(puzzle, identified) {
      elsewhere = workspace
        .switchTo(puzzle)
        .then((other) => other?.element.open(identified, AS_OWN_BOARD));
    },
  });
  await elsewhere;
}

/** Takes source code to the judge, and anything else to `open`. */
async function openProgramOr(
  workspace: Workspace,
  text: string,
  open: () => Promise<void>,
): Promise<void> {
  const language = languageOfCode(text);
  if (!language) return open();
  // Code that reads no input may be a board, written as a literal.
  if (!readsInput(text) && workspace.route.view !== "judge") {
    if (
      await open().then(
        () => true,
        () => false,
      )
    )
      return;
    workspace.tab?.element.discardText();
  }
  const loaded = await workspace.notices.loading(import("./judge/incoming.ts"));
  await loaded?.openProgram(workspace, language, text.replace(/\r\n/g, "\n"));
}

export function openText(workspace: Workspace, text: string): void {
  const hash = hashOfLink(text);
  if (hash) location.assign(linkTo(hash));
  // The element shows why a text could not be read.
  else openProgramOr(workspace, text, () => openBoard(workspace, { text })).catch(() => {});
}

export async function openFile(workspace: Workspace, file: File): Promise<void> {
  const { notices } = workspace;
  notices.dismiss("file");
  try {
    const start = await file.slice(0, LONGEST_CODE + 1).text();
    if (/^\s*\{\s*"gridproof":\s*"progress"/.test(start))
      return await workspace.importProgress(file);
    const isText = file.size <= LONGEST_CODE && !start.includes("\0");
    await openProgramOr(workspace, isText ? start : "", () => openBoard(workspace, { file }));
  } catch (error) {
    notices.show("file", {
      text: message("reading-file-failed", { name: file.name, cause: causeOf(error) }),
    });
  }
}

export function openSource(
  workspace: Workspace,
  source: { text: string } | { file: File } | undefined,
): void {
  if (source && "file" in source) openFile(workspace, source.file);
  else if (source) openText(workspace, source.text);
}

function take(workspace: Workspace, data: DataTransfer | null): void {
  const text = data?.getData("text/plain");
  const file = data?.files[0];
  // A spreadsheet puts a picture of the copied cells beside their text, but a copied picture has at
  // most its name or address beside it.
  const isCells = file?.type.startsWith("image/") && /[\t\n]/.test(text?.trim() ?? "");
  if (file && !isCells) openFile(workspace, file);
  else if (text) openText(workspace, text);
}

/** `hovering` hears whether a drag is over the page. */
export function listenForBoards(workspace: Workspace, hovering: (isOver: boolean) => void): void {
  addEventListener("paste", (event) => {
    if (isTyping(event) && !event.clipboardData?.files.length) return;
    if (event.defaultPrevented) return;
    event.preventDefault();
    take(workspace, event.clipboardData);
  });
  addEventListener("gridproof-paste", (event) => {
    if (event.composedPath()[0] !== workspace.tab?.element) return;
    event.preventDefault();
    openSource(workspace, event.detail);
  });
  const isOurs = (event: DragEvent): boolean =>
    !isTyping(event) || !!event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (isOurs(event)) event.preventDefault();
    hovering(isOurs(event));
  });
  addEventListener("dragleave", (event) => event.relatedTarget || hovering(false));
  addEventListener("drop", (event) => {
    hovering(false);
    if (!isOurs(event)) return;
    event.preventDefault();
    take(workspace, event.dataTransfer);
  });
}

let picker: HTMLInputElement | undefined;

/** The input stays in the page, since iOS may discard a loose one before it reports its file. */
export function chooseFile(workspace: Workspace): void {
  picker?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.onchange = () => input.files?.[0] && openFile(workspace, input.files[0]);
  picker = document.body.appendChild(input);
  input.click();
}
