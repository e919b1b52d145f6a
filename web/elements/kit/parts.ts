// Small pieces that the panels, and the site, are made of.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createElement, type IconNode, TriangleAlert } from "lucide";
import { type Message, wording } from "../../words/index.ts";

export type Markup = TemplateResult | typeof nothing;

export function icon(shape: IconNode): unknown {
  return guard([shape], () => createElement(shape, { "aria-hidden": "true", class: "icon" }));
}

export interface ButtonOptions {
  icon?: IconNode;
  /** Shows the icon alone, with the label as its name and tooltip. */
  iconOnly?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** Its press puts another action in its place, so a double tap must count as one tap. */
  once?: boolean;
  /** A name by which a page can style it, besides `button`. */
  part?: string;
  look?: "primary" | "plain" | "chip";
}

/** A disabled button stays focusable, so that the keyboard does not lose its place. */
export function button(
  label: string,
  act: () => unknown,
  options: ButtonOptions = {},
): TemplateResult {
  const { iconOnly, disabled, pressed, look = iconOnly ? "plain" : "" } = options;
  return html`<button type="button" part=${options.part ? `button ${options.part}` : "button"} class="${look}${iconOnly ? " square" : ""}"
    aria-label=${iconOnly ? label : nothing} title=${iconOnly ? label : nothing}
    aria-disabled=${disabled ? "true" : nothing} aria-pressed=${pressed ?? nothing}
    ?data-once=${options.once} @click=${() => disabled || act()}
  >${options.icon && icon(options.icon)}${iconOnly ? nothing : label}</button>`;
}

export function iconButton(
  label: string,
  shape: IconNode,
  act: () => unknown,
  disabled = false,
): TemplateResult {
  return button(label, act, { icon: shape, iconOnly: true, disabled });
}

/** A titled part of a panel that is always open. */
export function group(title: string, body: unknown): TemplateResult {
  return html`<div class="group" role="group" aria-label=${title}><p class="title" aria-hidden="true">${title}</p>${body}</div>`;
}

/** `toggled` hears whether the section is now open. */
export function section(
  title: string,
  body: unknown,
  open = false,
  toggled?: (isOpen: boolean) => void,
): TemplateResult {
  const toggle = ({ target }: Event): void => toggled?.((target as HTMLDetailsElement).open);
  return html`<details ?open=${open} @toggle=${toggle}><summary>${title}</summary><div class="stack">${body}</div></details>`;
}

/** A sentence, with each of its mentions replaced by what `mark` makes of it. */
export function withMentions(
  sentence: Message,
  mark: (phrase: string, subject: string) => unknown,
): unknown[] {
  const { text, mentions } = wording(sentence);
  const parts = mentions.flatMap(({ phrase, subject, start }, index) => [
    text.slice(mentions[index - 1]?.end ?? 0, start),
    mark(phrase, subject),
  ]);
  return [...parts, text.slice(mentions.at(-1)?.end ?? 0)];
}

/** Whether the main pointer is a finger, which taps where a mouse clicks. */
export function isTouch(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

export function problem(why: string, remedy: unknown = nothing): TemplateResult {
  return html`<div class="problem" part="error">${icon(TriangleAlert)}
    <div class="stack"><p role="alert">${why}</p>${remedy}</div></div>`;
}
