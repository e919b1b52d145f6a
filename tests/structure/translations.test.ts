// Every language has each of English's messages and lessons, and loses nothing that they carry.

import assert from "node:assert/strict";

import { test } from "node:test";
import { Visitor } from "@fluent/syntax";
import { lessonOf } from "../../scripts/bundle/lessons.ts";
import {
  entriesFor,
  languageTags,
  References,
  readCatalogue,
} from "../../scripts/bundle/messages.ts";
import { PUZZLES } from "../../scripts/cores.ts";

const english = readCatalogue();
const PLURAL = /^(zero|one|two|few|many|other|\d+)$/;

/** What a message carries, with the messages that it refers to. */
class Contents extends Visitor {
  readonly used = new Set<string>();
  readonly shown = new Set<string>();
  readonly choices = new Set<string>();
  readonly mentions = new Set<string>();
  readonly plurals = [];

  constructor(catalogue, id) {
    super();
    for (const entry of entriesFor(catalogue, [id])) if (entry.type !== "Term") this.visit(entry);
  }

  visitVariableReference({ id }) {
    this.used.add(id.name);
    this.shown.add(id.name);
  }

  visitTextElement({ value }) {
    for (const [tag] of value.matchAll(/<[a-z0-9-]+>/g)) this.mentions.add(tag);
  }

  visitSelectExpression({ selector, variants }) {
    const keys = variants.map(({ key }) => key.name ?? key.value);
    const variable = selector.id?.name;
    if (selector.type === "VariableReference") this.used.add(variable);
    if (keys.every((key) => PLURAL.test(key))) this.plurals.push({ keys, variants });
    else for (const key of keys) this.choices.add(`$${variable} [${key}]`);
    for (const variant of variants) this.visit(variant.value);
  }
}

const lacking = (wanted, had) => [...wanted].filter((each) => !had.has(each));
const messageIds = (catalogue) => [...catalogue.keys()].filter((id) => !id.startsWith("-"));

function pluralFaults(tag, { keys, variants }) {
  const rules = new Intl.PluralRules(tag);
  const counts = Array.from({ length: 200 }, (_, count) => count);
  const forms = new Set(counts.map((count) => rules.select(count)));
  const namesForms = keys.some((key) => key !== "other" && forms.has(key));
  const one = variants[keys.indexOf("one")]?.value.elements ?? [];
  // In Russian, 21 takes the form for one.
  const isOnlyOne = rules.select(21) !== "one" || !one.some(({ value }) => /\b1\b/.test(value));
  // The default variant may stand for one form.
  const isWhole = lacking(forms, new Set(keys)).length <= (keys.includes("other") ? 1 : 0);
  return [
    ...(isWhole || !namesForms ? [] : ["lacks a plural form"]),
    ...(isOnlyOne ? [] : ["writes 1 for a form that larger counts take too"]),
  ];
}

for (const tag of languageTags().filter((tag) => tag !== "en")) {
  const catalogue = readCatalogue(tag);

  test(`${tag} has the messages of English, and no others`, () => {
    assert.deepEqual(lacking(messageIds(english), catalogue), []);
    assert.deepEqual(lacking(messageIds(catalogue), english), []);
  });

  test(`each message in ${tag} keeps its arguments, choices, mentions and plurals`, () => {
    const shared = messageIds(english).filter((id) => catalogue.has(id));
    const faults = shared.flatMap((id) => {
      const [wanted, had] = [new Contents(english, id), new Contents(catalogue, id)];
      return [
        ...lacking(wanted.shown, had.used).map((name) => `lacks $${name}`),
        ...lacking(had.used, wanted.used).map((name) => `is not given $${name}`),
        ...lacking(wanted.choices, had.choices).map((choice) => `lacks ${choice}`),
        ...lacking(wanted.mentions, had.mentions).map((name) => `lacks ${name}`),
        ...lacking(had.mentions, wanted.mentions).map((name) => `adds ${name}`),
        ...had.plurals.flatMap((plural) => pluralFaults(tag, plural)),
      ].map((fault) => `${id} ${fault}`);
    });
    assert.deepEqual(faults, []);
  });

  test(`every reference in ${tag} leads to an entry`, () => {
    const referred = [...catalogue.values()].flatMap((entry) => [...new References(entry).entries]);
    assert.deepEqual(lacking(referred, catalogue), []);
  });

  test(`the lessons in ${tag} are prose alone, under the headings of the English ones`, () => {
    const outline = (language, puzzle) =>
      lessonOf(language, puzzle).match(/<(h\d|section|div|pre|gridproof-\w+)/g);
    for (const puzzle of PUZZLES) assert.deepEqual(outline(tag, puzzle), outline("en", puzzle));
  });
}

/** Each text that a pattern can give, with a `?` for whatever is put into it. */
function textsOf({ elements }) {
  const choicesOf = ({ value, expression }) =>
    expression?.variants?.flatMap((variant) => textsOf(variant.value)) ?? [
      value ?? expression.value ?? "?",
    ];
  return elements.reduce(
    (starts, element) => starts.flatMap((start) => choicesOf(element).map((end) => start + end)),
    [""],
  );
}

test("Chinese has a space beside Latin letters and digits, and none between its own characters", () => {
  const uneven = /\p{sc=Han}[A-Za-z\d]|[A-Za-z\d]\p{sc=Han}|\p{sc=Han} +\p{sc=Han}/u;
  const texts = [...readCatalogue("zh").values()].flatMap(({ value }) => textsOf(value));
  const faults = texts
    .map((text) => text.replace(/<([a-z0-9-]+)>(.*?)<\/\1>/g, "$2"))
    .filter((text) => uneven.test(text));
  assert.deepEqual(faults, []);
});

test("the languages are English, Spanish, Russian and Chinese at least", () => {
  assert.deepEqual(lacking(["en", "es", "ru", "zh"], new Set(languageTags())), []);
});
