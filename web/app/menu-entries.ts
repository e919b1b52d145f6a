// What the menu offers: files, copies and printing.

import { html } from "lit";
import {
  Archive,
  Code,
  Copy,
  Download,
  FolderOpen,
  Image,
  LayoutGrid,
  Link,
  Presentation,
  Printer,
  Shapes,
} from "lucide";
import { button, copyResult, copyText, iconButton, type Markup } from "../elements/kit/index.ts";
import type { Format } from "../engine/index.ts";
import type { Tab } from "./boards/tab.ts";
import type { DialogHost } from "./dialogs/host.ts";
import { copyLink, reportText, savePicture, saveReport, saveText } from "./exports.ts";
import { chooseFile } from "./incoming.ts";
import type { Messages } from "./messages.ts";
import { printSheet } from "./print.ts";
import { hashFor, linkTo } from "./routes.ts";
import type { Workspace } from "./workspace.ts";

function copyBoardLink(tab: Tab, messages: Messages): void {
  tab.keeper.flush();
  if (tab.fitsLink) copyLink(tab.hash, messages);
  else tab.offerFile();
}

export function menuEntries(
  workspace: Workspace,
  tab: Tab,
  dialogs: DialogHost,
  project: () => void,
): Markup {
  const { messages } = workspace;
  const { element } = tab;
  const unsolved = !element.report;
  const copy = (text: string | Promise<string>): Promise<void> =>
    copyText(text).then(
      (isCopied) => messages.brief(copyResult(isCopied, "the text")),
      (error) => messages.failed("be copied", error),
    );
  const row = (name: string, onCopy: () => unknown, onSave: () => unknown, off = false): Markup =>
    html`<div class="menu-row"><span>${name}</span>
      ${iconButton(`Copy: ${name}`, Copy, onCopy, off)}
      ${iconButton(`Save: ${name}`, Download, onSave, off)}</div>`;
  const textRow = (name: string, format: Format): Markup =>
    row(
      name,
      () => copy(element.write(format)),
      () => saveText(element, format).catch((error) => messages.failed("be saved", error)),
    );
  const reportRow = row(
    "JSON report",
    () => copy(reportText(element)),
    () => saveReport(element),
    unsolved,
  );
  const embed = (): unknown => dialogs.open(import("./dialogs/embed.ts"), tab);
  const picture = (): unknown =>
    savePicture(element).catch((error) => messages.failed("be saved", error));
  const figure = (): unknown => dialogs.open(import("./dialogs/figure.ts"), tab);
  const progress = (): unknown => dialogs.open(import("./dialogs/progress.ts"), workspace);
  const worksheet = (): void => location.assign(linkTo(hashFor(`sheet/${tab.kind}`)));
  const look = "plain";
  return html`
    ${button("Open a file…", () => chooseFile(workspace), { icon: FolderOpen, look })}
    ${button("Copy the link", () => copyBoardLink(tab, messages), { icon: Link, look })}
    ${button("Embed…", embed, { icon: Code, look })}
    <hr />
    ${textRow("Judge format", "judge")}${textRow("Plain grid", "grid")}${reportRow}
    <hr />
    ${button("Save the picture", picture, { icon: Image, look })}
    ${button("Figure: SVG, PNG, TikZ…", figure, { icon: Shapes, look })}
    ${button("Print the puzzle", () => printSheet(element, false), { icon: Printer, look })}
    ${button("Print with the answer", () => printSheet(element, true), { icon: Printer, look, disabled: unsolved })}
    ${button("Make a worksheet", worksheet, { icon: LayoutGrid, look })}
    ${button("Projector", project, { icon: Presentation, look })}
    <hr />
    ${button("Your progress…", progress, { icon: Archive, look })}`;
}
