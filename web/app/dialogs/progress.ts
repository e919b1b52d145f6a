// Says what the browser is keeping, and moves it to and from a file.

import { html } from "lit";
import { Download, FolderOpen } from "lucide";
import { button, download, type Markup } from "../../elements/kit/index.ts";
import { chooseFile } from "../incoming.ts";
import { backupOf, inWords, tallyOf } from "../storage/backup.ts";
import type { Workspace } from "../workspace.ts";
import type { Dialog, DialogFrame } from "./host.ts";

export default class ProgressDialog implements Dialog {
  readonly title = "Your progress";
  readonly isNarrow = true;

  constructor(
    private readonly workspace: Workspace,
    private readonly frame: DialogFrame,
  ) {
    workspace.flush();
    workspace.store.askToPersist();
  }

  render(): Markup {
    const { workspace, frame } = this;
    const backup = backupOf(workspace.store);
    const save = (): void => {
      const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
      download("gridproof-progress.json", file);
    };
    const load = (): void => {
      frame.close();
      chooseFile(workspace);
    };
    return html`<p>This browser holds ${inWords(tallyOf(backup))}, with your work in the lessons.</p>
      <p class="advice">Browsers can clear what a site has stored: Safari does after a week without a visit.
        A file keeps it safe, and takes it to another device. Importing one adds to what is here.</p>
      <div class="row">
        ${button("Export to a file", save, { icon: Download, look: "primary" })}
        ${button("Import a file…", load, { icon: FolderOpen })}
      </div>`;
  }
}
