// Something to say, in no language yet. The core sends the same shape. See docs/messages.md.

export interface Message {
  messageId: string;
  args?: Arguments;
}

/** A number is a count, which can choose a plural. A boolean chooses `[yes]` or `[no]`. */
export type Argument = number | bigint | boolean | string | Message | MentionArgument;
export type Arguments = Record<string, Argument>;

/** A phrase that stands for something on the board. */
export interface MentionArgument {
  subject: string;
  phrase: Message;
}

/** `id` must be a string literal, which is how the build finds the words that a module needs. */
export function message(id: string, args?: Arguments): Message {
  return { messageId: id, args };
}

export function isMessage(value: unknown): value is Message {
  return typeof value === "object" && value !== null && "messageId" in value;
}
