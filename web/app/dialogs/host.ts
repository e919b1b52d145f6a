// The one modal dialog. What it holds is loaded when first asked for.

import { html, nothing, type ReactiveElement } from "lit";
import { X } from "lucide";
import { icon, type Markup } from "../../elements/kit/index.ts";
import { type Message, say, t } from "../../words/index.ts";
import type { Notices } from "../notices.ts";

export interface Dialog {
  title: Message;
  isNarrow?: boolean;
  render(): Markup;
  /** Ends work that nobody will see. */
  closed?(): void;
}

export interface DialogFrame {
  changed(): void;
  close(): void;
}

/** A dialog's file exports it as its default. */
type DialogModule<Subject> = { default: new (subject: Subject, frame: DialogFrame) => Dialog };

export class DialogHost implements DialogFrame {
  private dialog?: Dialog;

  constructor(
    private readonly page: ReactiveElement,
    private readonly notices: Notices,
  ) {}

  get isOpen(): boolean {
    return this.dialog !== undefined;
  }

  async open<Subject>(loading: Promise<DialogModule<Subject>>, subject: Subject): Promise<void> {
    const loaded = await this.notices.loading(loading);
    if (!loaded) return;
    this.dialog = new loaded.default(subject, this);
    this.changed();
    await this.page.updateComplete;
    if (!this.element?.open) this.element?.showModal();
  }

  changed(): void {
    this.page.requestUpdate();
  }

  close(): void {
    this.element?.close();
  }

  render(): Markup {
    const { dialog } = this;
    if (!dialog) return nothing;
    const closed = (): void => {
      dialog.closed?.();
      this.dialog = undefined;
      this.page.renderRoot.querySelector<HTMLElement>("#menu-button")?.focus();
      this.changed();
    };
    return html`<dialog class=${dialog.isNarrow ? "narrow" : ""} aria-labelledby="dialog-title" @close=${closed}><div class="stack">
      <form method="dialog" class="row">
        <h2 id="dialog-title">${say(dialog.title)}</h2><span class="spacer"></span>
        <button class="plain square" aria-label=${t("menu-close-dialog")} title=${t("menu-close-dialog")}>${icon(X)}</button>
      </form>
      ${dialog.render()}</div></dialog>`;
  }

  private get element(): HTMLDialogElement | null {
    return this.page.renderRoot?.querySelector("dialog") ?? null;
  }
}
