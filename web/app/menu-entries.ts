// What the menu offers: files, links, and ways to teach with a board.

import { html } from "lit";
import {
  Archive,
  Code,
  FolderOpen,
  type IconNode,
  Image,
  LayoutGrid,
  Link,
  Presentation,
  Printer,
  Shapes,
} from "lucide";
import { button, type Markup } from "../elements/kit/index.ts";
import { t } from "../words/index.ts";
import type { Tab } from "./boards/tab.ts";
import type { DialogHost } from "./dialogs/host.ts";
import { copyLink, savePicture } from "./exports.ts";
import { chooseFile } from "./incoming.ts";
import { languageSwitch } from "./language.ts";
import type { Notices } from "./notices.ts";
import { printSheet } from "./print.ts";
import { hashFor, linkTo } from "./routes.ts";
import type { Workspace } from "./workspace.ts";

function copyBoardLink(tab: Tab, notices: Notices): void {
  tab.flush();
  if (tab.fitsLink) copyLink(tab.hash, notices);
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
  const { notices } = workspace;
  const { element } = tab;
  const unsolved = !element.report;
  const embed = (): unknown => dialogs.open(import("./dialogs/embed.ts"), tab);
  const picture = (): unknown =>
    savePicture(element).catch((error) => notices.failed("saved", error));
  const figure = (): unknown => dialogs.open(import("./dialogs/figure.ts"), tab);
  const progress = (): unknown => dialogs.open(import("./dialogs/progress.ts"), workspace);
  const worksheet = (): void => location.assign(linkTo(hashFor(`sheet/${tab.kind}`)));
  return html`
    ${group(t("menu-open"), [
      entry(t("menu-file"), FolderOpen, () => chooseFile(workspace)),
      entry(t("menu-progress"), Archive, progress),
    ])}
    ${group(t("menu-teach"), [
      entry(t("menu-worksheet"), LayoutGrid, worksheet),
      entry(t("menu-projector"), Presentation, project),
      entry(t("menu-print"), Printer, () => printSheet(element, false)),
      entry(t("menu-print-answer"), Printer, () => printSheet(element, true), unsolved),
    ])}
    ${group(t("menu-share"), [
      entry(t("menu-link"), Link, () => copyBoardLink(tab, notices)),
      entry(t("menu-embed"), Code, embed),
    ])}
    ${group(t("menu-save"), [
      entry(t("menu-picture"), Image, picture),
      entry(t("menu-figure"), Shapes, figure),
    ])}
    ${languageSwitch()}`;
}
