// A result for programs, which get sentences where the page gets messages.

import { say } from "./catalogue.ts";
import { inLanguage } from "./languages.ts";
import { isMessage, type Message } from "./message.ts";

/** `Value` with a string in place of each message. */
export type Worded<Value> = Value extends Message
  ? string
  : Value extends Uint8Array
    ? Value
    : Value extends object
      ? { [Key in keyof Value]: Worded<Value[Key]> }
      : Value;

/** Evidence can list millions of squares, which are not worth looking through. */
function isSquares([first]: unknown[]): boolean {
  return Array.isArray(first) && first.every((item) => typeof item === "number");
}

function word(value: unknown): unknown {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (isMessage(value)) return say(value);
  if (Array.isArray(value)) return isSquares(value) ? value : value.map(word);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) copy[key] = word(copy[key]);
  return copy;
}

export function worded<Value>(value: Value, lang: string | undefined): Worded<Value> {
  return inLanguage(lang, () => word(value) as Worded<Value>);
}
