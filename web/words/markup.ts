// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are this file's subject.

// Mentions in a sentence. A catalogue writes `<dark>30 dark squares</dark>`.
//
// Tags become control characters before any argument is filled in, and an argument loses those
// characters. So a user's text can never pass for a tag. The core's words/markup.rs does the same.

/** A phrase of a sentence that stands for something on the board. */
export interface Mention {
  phrase: string;
  /** The part of the evidence that is meant, such as `cycle` or `group-2`. */
  subject: string;
  /** The phrase is `sentence.slice(start, end)`. */
  start: number;
  end: number;
}

/** A message in words. */
export interface Wording {
  text: string;
  mentions: Mention[];
}

export function markTags(text: string): string {
  return text.replace(/<([a-z0-9-]+)>/g, "\x01$1\x02").replace(/<\/[a-z0-9-]+>/g, "\x03");
}

export function markMention(subject: string, phrase: string): string {
  return `\x01${subject}\x02${phrase}\x03`;
}

export function withoutMarks(text: string): string {
  return text.replace(/[\x01-\x03]/g, "\ufffd");
}

/** Takes the marks out of a finished sentence. A mention inside another is only part of that one. */
export function unmark(marked: string): Wording {
  const mentions: Mention[] = [];
  const open: { subject: string; start: number }[] = [];
  let text = "";
  for (const [, subject, words] of marked.matchAll(/\x01([^\x02]*)\x02|\x03|([^\x01\x03]+)/g)) {
    if (words) text += words;
    else if (subject) open.push({ subject, start: text.length });
    else {
      const closed = open.pop();
      if (!closed || open.length > 0) continue;
      mentions.push({ phrase: text.slice(closed.start), ...closed, end: text.length });
    }
  }
  return { text, mentions };
}
