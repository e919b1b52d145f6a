// Turns messages into words. The build gives each module and each core the messages that it names.

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { markMention, markTags, unmark, type Wording, withoutMarks } from "./markup.ts";
import { type Argument, type Arguments, isMessage, type Message } from "./message.ts";

// Isolation marks would end up in copied text and in the API's strings.
const bundle = new FluentBundle("en", { useIsolating: false, transform: markTags });

/** Adds the messages of a Fluent text. */
export function addMessages(source: string): void {
  bundle.addResource(new FluentResource(source), { allowOverrides: true });
}

export function hasWords({ messageId }: Message): boolean {
  return bundle.hasMessage(messageId);
}

class Count extends FluentNumber {
  constructor(private readonly exact: number | bigint) {
    super(Number(exact));
  }

  override toString(): string {
    // The first use of a locale takes tens of milliseconds, which a first verdict need not wait for.
    return this.exact < 1000 ? String(this.exact) : this.exact.toLocaleString(bundle.locales);
  }
}

function variable(argument: Argument): FluentVariable {
  if (typeof argument === "string") return withoutMarks(argument);
  if (typeof argument === "boolean") return argument ? "yes" : "no";
  if (typeof argument !== "object") return new Count(argument);
  return isMessage(argument)
    ? marked(argument)
    : markMention(argument.subject, marked(argument.phrase));
}

function marked({ messageId, args = {} }: Message): string {
  const pattern = bundle.getMessage(messageId)?.value;
  if (!pattern) throw new RangeError(messageId);
  const variables = Object.entries(args).map(([name, argument]) => [name, variable(argument)]);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}

/** The words for a message, with the places of its mentions. */
export function wording(message: Message): Wording {
  return unmark(marked(message));
}

/** The words for a message. Ask for them where they are shown, and keep only the message. */
export function say(message: Message): string {
  return wording(message).text;
}

/** Short for `say(message(id, args))`. `id` must be a string literal. */
export function t(id: string, args?: Arguments): string {
  return say({ messageId: id, args });
}
