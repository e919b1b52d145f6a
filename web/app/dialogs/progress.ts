// Says what the browser is keeping, moves it to and from a file, and deletes it.

import { html, nothing } from "lit";
import { Download, FolderOpen, Trash2 } from "lucide";
import { button, type Markup } from "../../elements/kit/index.ts";
import { message, t } from "../../words/index.ts";
import { chooseFile } from "../incoming.ts";
import { deleteEverything } from "../storage/listing.ts";
import { tally } from "../storage/progress-file.ts";
import { askToPersist, saveProgress } from "../storage/start.ts";
import type { Workspace } from "../workspace.ts";
import type { Dialog, DialogFrame } from "./host.ts";

export default class ProgressDialog implements Dialog {
  readonly title = message("progress-title");
  readonly isNarrow = true;
  private isConfirming = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly frame: DialogFrame,
  ) {
    workspace.flush();
    askToPersist();
  }

  render(): Markup {
    const { workspace, frame } = this;
    const { library, notices } = workspace;
    const work = tally(library.all());
    const load = (): void => {
      frame.close();
      chooseFile(workspace);
    };
    return html`<p>${work ? t("progress-held", { work }) : t("progress-none")}</p>
      <p class="advice">${t("progress-advice")}</p>
      <div class="row">
        ${button(t("progress-export"), () => saveProgress(library, notices), { icon: Download, look: "primary" })}
        ${button(t("progress-import"), load, { icon: FolderOpen })}
      </div>
      ${work ? this.deletion() : nothing}`;
  }

  /** The same button asks and then cancels, so that a double click deletes nothing. */
  private deletion(): Markup {
    const { isConfirming } = this;
    const toggle = (): void => {
      this.isConfirming = !isConfirming;
      this.frame.changed();
    };
    const confirm = (): void => {
      toggle();
      deleteEverything(this.workspace.library);
    };
    const question = html`<p role="alert">${t("progress-delete-warning")}</p>
      <div class="row">${button(t("progress-delete-confirm"), confirm, { icon: Trash2 })}</div>`;
    return html`<div class="row">${button(isConfirming ? t("progress-delete-cancel") : t("progress-delete"), toggle, { look: "plain" })}</div>
      ${isConfirming ? question : nothing}`;
  }
}
