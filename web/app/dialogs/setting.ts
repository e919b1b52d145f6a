import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Markup } from "../../elements/kit/index.ts";
import { type Message, say } from "../../words/index.ts";

export interface Setting {
  label: Message;
  /** The name of each value. */
  options: Record<string, Message>;
}

export function settingField(
  { label, options }: Setting,
  chosen: unknown,
  choose: (value: string) => unknown,
): Markup {
  const items = Object.entries(options).map(
    ([value, name]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${say(name)}</option>`,
  );
  const changed = ({ target }: Event): unknown => choose((target as HTMLSelectElement).value);
  return html`<label class="field">${say(label)}<select @change=${changed}>${items}</select></label>`;
}
