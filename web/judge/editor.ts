// The editor, CodeMirror. It is the judge's largest part, so the rest shows while it loads.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "./interface.ts";

const SYNTAX = { python, javascript, cpp };

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--second-mark)" },
  { tag: [tags.string, tags.character, tags.regexp], color: "var(--yes)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--no)" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.definition(tags.variableName)),
      tags.typeName,
    ],
    color: "var(--accent)",
  },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const blame = StateEffect.define<number | undefined>();

/** The line that a traceback names. It moves with edits above it. */
const blamed = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((each) => each.is(blame));
    if (!effect) return marks.map(changes);
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "blamed" }).range(newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorListener {
  edited(code: string): void;
  run(): void;
  /** Says whether it has taken the text, which then does not go in at the cursor. */
  pasted(text: string): boolean;
}

export class Editor {
  private readonly view: EditorView;
  /** So that each language keeps its own history for Undo. */
  private readonly states = new Map<Language, EditorState>();
  private language?: Language;

  constructor(
    root: ShadowRoot,
    private readonly listener: EditorListener,
  ) {
    this.view = new EditorView({ root });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  /** Other code is another program, with a history of its own. */
  show(language: Language, code: string, label: string): void {
    const { view, states } = this;
    if (this.language) states.set(this.language, view.state);
    this.language = language;
    const kept = states.get(language);
    const state = kept?.toText(code).eq(kept.doc) ? kept : this.newState(language, code);
    if (state !== view.state) view.setState(state);
    view.contentDOM.setAttribute("aria-label", label);
  }

  /** An edit that Undo takes back. */
  replace(code: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: code };
    this.view.dispatch({
      changes,
      effects: blame.of(undefined),
      annotations: isolateHistory.of("full"),
    });
  }

  blame(line: number | undefined): void {
    this.view.dispatch({ effects: blame.of(line) });
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  private newState(language: Language, doc: string): EditorState {
    const run = (): boolean => {
      this.listener.run();
      return true;
    };
    const extensions = [
      SYNTAX[language](),
      indentUnit.of(language === "javascript" ? "  " : "    "),
      [lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), history()],
      [indentOnInput(), bracketMatching(), syntaxHighlighting(colours), blamed],
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ tabindex: "0", "aria-describedby": "keys" }),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }) => this.listener.pasted(clipboardData?.getData("text") ?? ""),
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.listener.edited(state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
