// What the menu offers: files, links, and ways to teach with a board.

import { html } from "lit";
import {
  Archive,
  Code,
  Copy,
  Download,
  FolderOpen,
  type IconNode,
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

function entry(label: string, icon: IconNode, act: () => unknown, disabled = false): Markup {
  return button(label, act, { icon, look: "plain", disabled });
}

function group(name: string, entries: Markup[]): Markup {
  return html`<div role="group" aria-label=${name}><p aria-hidden="true">${name}</p>${entries}</div>`;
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
  return html`
    ${group("Open", [
      entry("Open a file…", FolderOpen, () => chooseFile(workspace)),
      entry("Your progress…", Archive, progress),
    ])}
    ${group("Teach", [
      entry("Make a worksheet", LayoutGrid, worksheet),
      entry("Projector", Presentation, project),
      entry("Print the puzzle", Printer, () => printSheet(element, false)),
      entry("Print with the answer", Printer, () => printSheet(element, true), unsolved),
    ])}
    ${group("Share", [
      entry("Copy the link", Link, () => copyBoardLink(tab, messages)),
      entry("Embed…", Code, embed),
    ])}
    ${group("Save", [
      entry("Save the picture", Image, picture),
      entry("Figure: SVG, PNG, TikZ…", Shapes, figure),
      textRow("Judge format", "judge"),
      textRow("Plain grid", "grid"),
      reportRow,
    ])}`;
}
