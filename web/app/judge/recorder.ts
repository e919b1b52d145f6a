// Joins a judge to the library, and adds the site's tools under its editor.

import { html, nothing, render } from "lit";
import { live } from "lit/directives/live.js";
import { Link, Trash2 } from "lucide";
import { iconButton } from "../../elements/kit/index.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import { LANGUAGES } from "../../judge/interface.ts";
import type { JudgeElement } from "../../judge/judge.ts";
import { message, t } from "../../words/index.ts";
import { ago } from "../ago.ts";
import { deleteWithUndo } from "../deleting.ts";
import { copyLink } from "../exports.ts";
import { hashFor, LONGEST_LINK } from "../routes.ts";
import type { Workspace } from "../workspace.ts";
import { LibraryStore } from "./store.ts";

/** Says whether it came. The one-file app does not have it. */
export function loadJudge(): Promise<boolean> {
  return import("../../judge/judge.ts").then(
    () => true,
    () => false,
  );
}

export class JudgeRecorder {
  readonly store: LibraryStore;
  private readonly leaving = new AbortController();
  private readonly languages = new MutationObserver(() => this.renderTools());

  constructor(
    readonly element: JudgeElement,
    private readonly puzzle: PuzzleKind,
    private readonly workspace: Workspace,
  ) {
    this.store = new LibraryStore(workspace.library, puzzle);
    element.store = this.store;
    const latest = LANGUAGES.find((language) => language === this.store.copies()[0]?.name);
    element.setAttribute("language", latest ?? "python");
    this.store.listen(() => this.renderTools(), this.leaving.signal);
    this.languages.observe(element, { attributeFilter: ["language"] });
    queueMicrotask(() => this.renderTools());
  }

  leave(): void {
    this.leaving.abort();
    this.languages.disconnect();
  }

  private renderTools(): void {
    const { element, store } = this;
    const { library, notices } = this.workspace;
    const language =
      LANGUAGES.find((each) => each === element.getAttribute("language")) ?? "python";
    const [copies, current] = [store.copies(language), store.current(language)];
    const options = copies.map(({ revision, code, savedAt }) => {
      const label = t("program-copy", {
        length: code.trimEnd().split("\n").length,
        when: ago(savedAt),
      });
      return html`<option value=${revision} .selected=${live(revision === current?.revision)}>${label}</option>`;
    });
    if (!current)
      options.unshift(html`<option disabled selected>${t("program-copy-linked")}</option>`);
    const choose = ({ target }: Event): void =>
      store.choose(language, (target as HTMLSelectElement).value);
    const remove = (): unknown =>
      current && deleteWithUndo(library, notices, [current], message("program-deleted"));
    const list = html`<select aria-label=${t("program-copies")} @change=${choose}>${options}</select>
      ${iconButton(t("program-delete"), Trash2, remove, !current)}`;
    render(
      html`<div slot="tools" class="row programs">${options.length > 1 ? list : nothing}
        ${iconButton(t("program-copy-link"), Link, () => this.share())}</div>`,
      element,
    );
  }

  private share(): void {
    const { code, language } = this.element;
    // The version comes last, so that a link which was cut off can be told.
    const hash = hashFor(`judge/${this.puzzle}`, { language, code, v: "1" });
    if (hash.length > LONGEST_LINK) this.workspace.notices.brief(message("program-link-too-long"));
    else copyLink(hash, this.workspace.notices);
  }
}
