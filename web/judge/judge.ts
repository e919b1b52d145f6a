// Registers `<gridproof-judge>`: a problem, an editor, and the smallest board that breaks the program.

import { html, LitElement, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Play, RotateCcw, ScanSearch, Square } from "lucide";
import type { PuzzleKind } from "#wasm";
import { define } from "../elements/define.ts";
import { HostLanguage, languageOf } from "../elements/host/language.ts";
import { PageTheme } from "../elements/host/page-theme.ts";
import { textIn } from "../elements/host/text-in.ts";
import { observeVisibility } from "../elements/host/visibility.ts";
import { copyAndTell } from "../elements/kit/clipboard.ts";
import { button, icon, iconButton, type Markup, problem } from "../elements/kit/parts.ts";
import { PasteRoute } from "../elements/tools/test-set/route.ts";
import { loadLanguage } from "../engine/languages.ts";
import { inLanguage, type Message, message, say, t } from "../words/index.ts";
import type { Editor } from "./editor.ts";
import {
  type Judged,
  LANGUAGES,
  type Language,
  type ProgramStore,
  type Tested,
} from "./interface.ts";
import { localStore, tallyStore } from "./local-store.ts";
import { boardPanel } from "./panels/board.ts";
import { problemPanel } from "./panels/problem.ts";
import { progressPanel, resultPanel } from "./panels/result.ts";
import { PROBLEMS } from "./problems.ts";
import { Programs } from "./programs.ts";
import { languageOfCode, readsInput } from "./recognise.ts";
import { blamedLine, judgedOf, withFailure } from "./result.ts";
import { judgeStyles } from "./styles.ts";
import { Tests } from "./tests.ts";

const NAMES: Record<Language, string> = { python: "Python", javascript: "JavaScript", cpp: "C++" };
const ALIASES: Record<string, Language> = { js: "javascript", node: "javascript", "c++": "cpp" };

function toLanguage(value: string | null | undefined): Language {
  const name = String(value).toLowerCase();
  return LANGUAGES.find((each) => each === name) ?? ALIASES[name] ?? "python";
}

/**
 * @attr {"fling" | "domino" | "maze"} puzzle - The problem.
 * @attr {"python" | "javascript" | "cpp"} language - The language that it starts in.
 * @attr {string} name - The name under which a reader's code is kept. By default, the page's path.
 * @attr {"light" | "dark" | "auto"} theme - By default it follows the page.
 * @fires {CustomEvent<Judged>} gridproof-judged - A test has ended.
 * @slot - The starting code.
 * @slot tools - Under the editor.
 * @tagname gridproof-judge
 */
export class JudgeElement extends LitElement {
  static override styles = judgeStyles;
  static override properties: PropertyDeclarations = {
    puzzle: { reflect: true },
    language: { noAccessor: true },
    code: { noAccessor: true, attribute: false },
    name: {},
    theme: { reflect: true },
    store: { attribute: false },
  };

  declare puzzle: PuzzleKind;
  declare name: string | undefined;
  declare theme: "light" | "dark" | "auto" | undefined;
  /** Where programs are kept, if not in `localStorage`. */
  declare store: ProgramStore | undefined;

  private chosen: Language = "python";
  /** The language of the element's own text. */
  private authors?: Language;
  private readonly pageTheme = new PageTheme(this);
  private readonly spoken = new HostLanguage(this);
  private readonly ownStore = localStore(() => `${this.name ?? this.placeInSite}.${this.puzzle}`);
  private readonly programs = new Programs(
    () => this.store ?? this.ownStore,
    (language) => this.starter(language),
  );
  private connection?: AbortController;
  private editor?: Editor;
  private readonly tests = new Tests(() => this.requestUpdate());
  /** Code that the host has set in this very turn, and may yet name the language of. */
  private justSet?: string;
  /** Only while it is on show, in place of the editor. */
  private pasteRoute?: PasteRoute;
  private keptRoute?: PasteRoute;
  private pastedBoard?: string;
  private showsProblem = true;
  private told?: Message;

  constructor() {
    super();
    const loadEditor = (): unknown => this.loadEditor();
    this.addController(observeVisibility(this, { appeared: loadEditor, printing() {} }));
    // To the host, a key in the editor looks like a key on a plain element, and so a shortcut.
    for (const type of ["keydown", "keypress", "keyup"] as const)
      this.addEventListener(type, (event) => event.key === "Escape" || event.stopPropagation());
  }

  /** The language of `code`. Each language keeps a program of its own. */
  get language(): Language {
    return this.chosen;
  }

  set language(value: Language | null | undefined) {
    const language = toLanguage(value);
    if (this.hasUpdated) this.authors ??= this.chosen;
    const { justSet, chosen } = this;
    this.chosen = language;
    if (language !== chosen) this.forgetResult();
    if (language !== chosen && justSet !== undefined) {
      this.programs.unshow(chosen);
      this.programs.show(language, justSet);
    }
    this.pasteRoute = undefined;
    this.requestUpdate();
  }

  /** The program. Setting it is the host's act and not the reader's, so it is not stored until it is edited. */
  get code(): string {
    return this.programs.get(this.chosen).code;
  }

  set code(code: string | null | undefined) {
    this.programs.show(this.chosen, code == null ? this.starter(this.chosen) : String(code));
    this.justSet = code ?? undefined;
    queueMicrotask(() => {
      this.justSet = undefined;
    });
    this.requestUpdate();
  }

  /** Tests the program, in place of any test that is under way. It rejects if it is stopped with no result. */
  async run(): Promise<Judged> {
    // A change of puzzle ends whatever is under way, and must not end this.
    if (this.isConnected) this.performUpdate();
    const { puzzle, language } = this;
    if (!Object.hasOwn(PROBLEMS, puzzle))
      throw new TypeError('"puzzle" must be fling, domino or maze.');
    const program = this.programs.get(language);
    this.told = this.pasteRoute = undefined;
    this.foldProblem(true);
    this.editor?.blame(undefined);
    const result = await this.tests.run(puzzle, language, program);
    await loadLanguage(languageOf(this));
    const judged = inLanguage(languageOf(this), () => judgedOf(result));
    this.programs.noteFailures(language, withFailure(program.failures, judged));
    await this.updateComplete;
    if (this.code === program.code) this.editor?.blame(blamedLine(judged.errors));
    this.dispatchEvent(
      new CustomEvent("gridproof-judged", { detail: judged, bubbles: true, composed: true }),
    );
    return judged;
  }

  /** Ends a test with what it has found. */
  stop(): void {
    this.tests.stop();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.tests.release());
  }

  protected override performUpdate(): void {
    inLanguage(languageOf(this), () => super.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || !["puzzle", "name", "store"].some((name) => changed.has(name))) return;
    if (changed.has("puzzle") && changed.get("puzzle") !== undefined) this.forgetResult();
    this.keptRoute = this.pasteRoute = undefined;
    this.listen();
  }

  protected override render(): unknown {
    const { puzzle, pasteRoute, pastedBoard } = this;
    const { progress, tested } = this.tests;
    if (!Object.hasOwn(PROBLEMS, puzzle)) return problem(t("program-no-puzzle"));
    const toggled = ({ target }: Event): void => {
      this.showsProblem = (target as HTMLDetailsElement).open;
      this.requestUpdate();
    };
    const isStale = !pasteRoute && tested !== undefined && tested.code !== this.code;
    const result = pasteRoute
      ? pastedBoard && boardPanel(this, pastedBoard)
      : progress
        ? progressPanel(progress)
        : tested && this.resultOf(tested);
    return html`${this.pageTheme.probe}<div class="frame" part="frame">
      <div class="work">${this.bar()}${pasteRoute ? html`<div class="other stack">${pasteRoute.render()}</div>` : this.codePanel()}</div>
      <div class="side">
        <details class="statement" part="problem" .open=${this.showsProblem} @toggle=${toggled}>
          <summary>${say(PROBLEMS[puzzle].title)}</summary><div class="stack">${problemPanel(puzzle)}</div></details>
        ${result || pasteRoute ? nothing : html`<p class="invitation">${icon(ScanSearch)}${t("program-invitation")}</p>`}
        <div class="result stack ${result ? "" : "empty"} ${isStale ? "stale" : ""}" part="result">
          ${isStale ? html`<p class="changed">${t("program-changed")}</p>` : nothing}${keyed(this.spoken.version, result)}</div>
      </div>
      <p class="unseen" role="status">${tested?.result.is === "stopped" || !tested ? "" : t("program-outcome", { outcome: judgedOf(tested.result).outcome })}</p>
    </div><slot hidden @slotchange=${() => this.requestUpdate()}></slot>`;
  }

  protected override updated(): void {
    if (Object.hasOwn(PROBLEMS, this.puzzle))
      this.editor?.show(this.chosen, this.code, t("program-editor"));
  }

  private bar(): Markup {
    const { pasteRoute } = this;
    const running = this.tests.progress !== undefined;
    const choices = LANGUAGES.map((language) =>
      button(NAMES[language], () => this.choose(language), {
        pressed: !pasteRoute && language === this.chosen,
      }),
    );
    const other = button(t("program-other"), () => this.showPasteRoute(), {
      pressed: !!pasteRoute,
    });
    // One button, so that the keyboard keeps its place.
    const run = html`<button type="button" part="button" class=${running ? "stop" : "primary"}
      @click=${({ detail }: MouseEvent) => (running ? detail < 2 && this.stop() : this.runForPerson())}
      >${icon(running ? Square : Play)}${running ? t("program-stop") : t("program-run")}</button>`;
    return html`<div class="bar row" part="toolbar">
      <div class="switch" role="group" aria-label=${t("program-language")}>${choices}${other}</div>
      <span class="spacer"></span>${pasteRoute ? nothing : run}</div>`;
  }

  /** Until the editor has loaded, or if it cannot, a plain box stands in. */
  private codePanel(): Markup {
    const { editor, told, chosen } = this;
    const plain =
      (): Markup => html`<textarea aria-label=${t("program-editor")} spellcheck="false" .value=${this.code}
      @input=${({ target }: Event) => this.edited((target as HTMLTextAreaElement).value)}></textarea>`;
    const starter = this.starter(chosen);
    return html`<div class="editor" part="editor" translate="no">${editor?.element ?? plain()}</div>
      <div class="foot row"><p id="keys" ?hidden=${!!told}>${t("program-keys")}</p>
        <p class="told" role="status" ?hidden=${!told}>${told && say(told)}</p>
        <slot name="tools"></slot>
        ${iconButton(t("program-start-again"), RotateCcw, () => this.replaceCode(starter, message("program-started-again")), !editor || this.code === starter)}</div>`;
  }

  private resultOf(tested: Tested): Markup {
    return resultPanel(tested, {
      board: (text) => boardPanel(this, text),
      goTo: (line) => this.editor?.goTo(line),
      copy: async (text) => this.tell(await copyAndTell(text, message("program-copied-input"))),
      runAs: async (language) => {
        this.choose(language);
        await this.replaceCode(tested.code);
        this.runForPerson();
      },
    });
  }

  /** With no `name`, the page's path and the element's place among its judges stand in. */
  private get placeInSite(): string {
    const place = [...document.querySelectorAll(this.localName)].indexOf(this);
    return `${location.pathname}#${Math.max(place, 0)}`;
  }

  private starter(language: Language): string {
    const own = textIn(this.querySelector(":scope > pre") ?? this).replace(/^\s*\n/, "");
    if (own.trim() !== "" && language === (this.authors ?? this.chosen)) return own;
    const todo = inLanguage(languageOf(this), () =>
      t("problem-your-turn", { puzzle: this.puzzle }),
    );
    return PROBLEMS[this.puzzle]?.starters[language].replace("TODO", todo) ?? "";
  }

  private listen(): void {
    this.connection?.abort();
    this.connection = new AbortController();
    this.programs.listen(() => this.requestUpdate(), this.connection.signal);
  }

  private choose(language: Language): void {
    this.language = language;
    this.setAttribute("language", language);
  }

  private showPasteRoute(): void {
    const tally = tallyStore(`${this.name ?? this.placeInSite}.${this.puzzle}`);
    this.keptRoute ??= new PasteRoute(this.puzzle, {
      changed: () => this.requestUpdate(),
      keep: tally.write,
      show: (text) => {
        this.pastedBoard = text;
        this.foldProblem(true);
        this.revealResult();
      },
    });
    this.keptRoute.progress = tally.read() ?? this.keptRoute.progress;
    this.pasteRoute = this.keptRoute;
    this.requestUpdate();
  }

  private edited(code: string): void {
    this.tell(this.programs.edit(this.chosen, code) ? undefined : message("element-work-not-kept"));
  }

  private tell(told: Message | undefined): void {
    this.told = told;
    this.requestUpdate();
  }

  private forgetResult(): void {
    this.tests.forget();
    this.told = undefined;
    this.foldProblem(false);
  }

  /** Makes room for a result beside the editor. Above the editor, that would move the buttons. */
  private foldProblem(isFolded: boolean): void {
    if (this.shadowRoot?.querySelector(".side")?.clientWidth) this.showsProblem = !isFolded;
  }

  /** Puts `code` in the editor, and leaves a way back to what was there. */
  private async replaceCode(code: string, byUndo?: Message): Promise<void> {
    await this.updateComplete;
    if (this.programs.add(this.chosen, code)) return this.tell(undefined);
    if (this.editor) this.editor.replace(code);
    else this.edited(code);
    this.tell(this.told ?? byUndo);
  }

  /** A whole program in another language goes to that language, and leaves this one's as it is. */
  private takeOtherLanguage(text: string): boolean {
    const language = readsInput(text) && languageOfCode(text);
    if (!language || language === this.chosen) return false;
    this.choose(language);
    this.replaceCode(text);
    return true;
  }

  private async runForPerson(): Promise<void> {
    const judging = this.run();
    this.revealResult();
    if (await judging.catch(() => {})) this.revealResult();
  }

  /** On a phone the result is under the editor. */
  private async revealResult(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector(".result")?.scrollIntoView({ block: "nearest" });
  }

  private async loadEditor(): Promise<void> {
    const loaded = await import("./editor.ts").catch(() => {});
    if (!loaded || this.editor) return;
    const listener = {
      edited: (code: string) => this.edited(code),
      run: () => this.runForPerson(),
      pasted: (text: string) => this.takeOtherLanguage(text),
    };
    const wasTyping = this.shadowRoot?.activeElement?.matches(".editor textarea");
    this.editor = new loaded.Editor(this.renderRoot as ShadowRoot, listener);
    this.requestUpdate();
    await this.updateComplete;
    if (wasTyping) this.editor.goTo(Infinity);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "gridproof-judge": JudgeElement;
  }
  interface HTMLElementEventMap {
    "gridproof-judged": CustomEvent<Judged>;
  }
}

define("gridproof-judge", JudgeElement);
