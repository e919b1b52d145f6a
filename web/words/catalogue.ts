// Turns messages into words. The build gives each module and each core the messages that it names.

import { FluentNumber, type FluentVariable, type Scope } from "@fluent/bundle";
import { type Language, languagesFor } from "./languages.ts";
import { markMention, unmark, type Wording, withoutMarks } from "./markup.ts";
import { type Argument, type Arguments, isMessage, type Message } from "./message.ts";

export function hasWords({ messageId }: Message): boolean {
  return languagesFor().some(({ bundle }) => bundle.hasMessage(messageId));
}

class Count extends FluentNumber {
  constructor(private readonly exact: number | bigint) {
    super(Number(exact));
  }

  override toString(scope?: Scope): string {
    // The first use of a locale takes tens of milliseconds, which a first verdict need not wait for.
    if (this.exact < 1000) return String(this.exact);
    return this.exact.toLocaleString(scope?.bundle.locales, { useGrouping: true });
  }
}

function variable(argument: Argument, languages: Language[]): FluentVariable {
  if (typeof argument === "string") return withoutMarks(argument);
  if (typeof argument === "boolean") return argument ? "yes" : "no";
  if (typeof argument !== "object") return new Count(argument);
  return isMessage(argument)
    ? marked(argument, languages)
    : markMention(argument.subject, marked(argument.phrase, languages));
}

function marked({ messageId, args = {} }: Message, languages: Language[]): string {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, argument] of Object.entries(args))
    variables[name] = variable(argument, languages);
  for (const { bundle } of languages) {
    const pattern = bundle.getMessage(messageId)?.value;
    // A host's misspelt argument shows by its name, and does not stop the page.
    if (pattern) return bundle.formatPattern(pattern, variables, []);
  }
  throw new RangeError(messageId);
}

/** The words for a message, with the places of its mentions. */
export function wording(message: Message): Wording {
  return unmark(marked(message, languagesFor()));
}

/** The words for a message. Ask for them where they are shown, and keep only the message. */
export function say(message: Message): string {
  return wording(message).text;
}

/** Short for `say(message(id, args))`. `id` must be a string literal. */
export function t(id: string, args?: Arguments): string {
  return say({ messageId: id, args });
}
