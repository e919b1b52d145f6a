// The custom element that all puzzles share: attributes and methods in, events out.

import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
} from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Format, PuzzleKind } from "#wasm";
import { withGoal } from "../engine/board.ts";
import { call } from "../engine/calls.ts";
import { reworded, sayError, WordedError } from "../engine/errors.ts";
import { loadLanguage } from "../engine/languages.ts";
import { standing } from "../engine/playing.ts";
import type { Report } from "../engine/report.ts";
import { publicReport } from "../engine/solving.ts";
import { encodeLink, saveBoard, writeBoard } from "../engine/writing.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Scene } from "../surface/scene.ts";
import { inLanguage, message, t } from "../words/index.ts";
import { advance } from "./advance.ts";
import type { Emit } from "./context.ts";
import { Controller } from "./controller.ts";
import { figureOf, sceneOf } from "./figure.ts";
import { isWon } from "./game.ts";
import { Exercise } from "./host/exercise.ts";
import { keepFocus } from "./host/focus.ts";
import { keepKeys } from "./host/keys.ts";
import { HostLanguage, languageOf } from "./host/language.ts";
import { PageTheme } from "./host/page-theme.ts";
import { HostText } from "./host/text.ts";
import { observeVisibility } from "./host/visibility.ts";
import type {
  BoardElement,
  BoardPicture,
  BoardSource,
  Cause,
  DrawingOptions,
  Figure,
  FigureOptions,
  OpenOptions,
  SavedGame,
  SavedState,
  Status,
} from "./interface.ts";
import { guardDoubleTaps } from "./kit/double-tap.ts";
import { problem } from "./kit/parts.ts";
import { figureLayout } from "./panels/figure.ts";
import { layout } from "./panels/layout.ts";
import { SettingsElement } from "./settings-element.ts";
import type { Opening } from "./state/actions.ts";
import { canRedo, canUndo, NO_GAME } from "./state/history.ts";
import { toPicture } from "./state/picture.ts";
import { initialState } from "./state/reduce.ts";
import { savedState } from "./state/saved.ts";
import { restoredGame, savedGame } from "./state/saved-game.ts";
import { type Draft, type State, showsAnswer } from "./state/state.ts";
import { elementStyles } from "./styles/index.ts";
import { memo } from "./work/memo.ts";
import { Opener } from "./work/opener.ts";

/**
 * @attr {string} board - The board as text. It overrides the element's own text.
 * @attr {string} reading - Names one way to read ambiguous text, overriding detection.
 * @attr {"light" | "dark" | "auto"} theme - By default it follows the page. `auto` follows the system.
 * @attr {string} controls - The controls to show, with spaces between them, or `all` or `none`.
 * @attr {string} layers - The layers to offer, with spaces between them, or `all`.
 * @attr {string} marks - Your own labels, shaded squares and paths, as in `shade a1:b2; label c3 Here`.
 * @attr {"figure"} layout - Shows the board alone, with no frame, buttons or panel.
 * @attr {string} caption - A line under a figure.
 * @attr {string} name - Keeps a reader's work on this board in the browser, under this name.
 *
 * @fires {CustomEvent<{ board: string }>} gridproof-change - A person changed the board.
 * @fires {CustomEvent<Report>} gridproof-verdict - The board's report is ready, even if the answer is hidden.
 * @fires {CustomEvent<{ moves: Move[]; claimed: boolean }>} gridproof-solved - The player won, or rightly claimed that there is no solution.
 * @fires {CustomEvent<Error>} gridproof-error - The text could not be read, or the engine failed.
 * @fires {CustomEvent<{ cause: Cause; boardChanged: boolean }>} gridproof-state - What `save()` gives has changed.
 * @fires {CustomEvent<{ text: string } | { file: File }>} gridproof-paste - A whole text was pasted into the text box, or a picture was chosen. It can be cancelled.
 *
 * @slot - The board as text, which shows until the element starts.
 * @slot label - Above the question, as for a level's number.
 * @slot panel - In the side panel.
 * @slot bring - In the panel, under "My board".
 * @slot play - In the panel, under "Play".
 * @slot understand - In the panel, under "Understand".
 * @slot programmers - In the fold "For programmers".
 * @slot won - After a win.
 *
 * @csspart frame - The whole element.
 * @csspart question - The puzzle's question and rule.
 * @csspart proof - The tree of small boards under "Why not?".
 * @csspart toolbar - The row above the board.
 * @csspart board - The box that the board is drawn in.
 * @csspart caption - The line under the board.
 * @csspart figure-caption - The `caption` of a figure.
 * @csspart panel - All that is beside or under the board.
 * @csspart verdict - The headline and its reason.
 * @csspart reason - The sentence that says why.
 * @csspart timeline - The buttons and slider that step through the answer.
 * @csspart other-game - The way to a maze's other game.
 * @csspart moves - The list of an answer's moves.
 * @csspart step - A walkthrough's sentence.
 * @csspart walkthrough - A walkthrough's data and pseudocode together.
 * @csspart data - The algorithm's stack, queue, forest or tree.
 * @csspart code - The pseudocode.
 * @csspart game - How the game stands.
 * @csspart hint - A hint's sentence.
 * @csspart finding - What a layer has found.
 * @csspart notes - How the text was read.
 * @csspart answers - The answers for a file of many boards.
 * @csspart error - Why something failed.
 * @csspart button - Each button.
 *
 * @cssprop --gridproof-page - The site's background.
 * @cssprop --gridproof-panel - The panel's background.
 * @cssprop --gridproof-ink - Text.
 * @cssprop --gridproof-muted - Quiet text.
 * @cssprop --gridproof-line - Borders.
 * @cssprop --gridproof-accent - Main buttons, and the focus ring.
 * @cssprop --gridproof-yes - The verdict yes.
 * @cssprop --gridproof-no - The verdict no, and errors.
 * @cssprop --gridproof-floor - The floor of a Fling board or a maze.
 * @cssprop --gridproof-wall - A maze's walls.
 * @cssprop --gridproof-light-square - The chequer's light squares.
 * @cssprop --gridproof-dark-square - The chequer's dark squares.
 * @cssprop --gridproof-piece - Balls, lying dominoes and trails.
 * @cssprop --gridproof-second-piece - Standing dominoes.
 * @cssprop --gridproof-mark - The evidence.
 * @cssprop --gridproof-second-mark - A second kind of evidence, and hints.
 * @cssprop --gridproof-third-mark - A third kind of evidence.
 * @cssprop --gridproof-fourth-mark - A fourth kind of evidence.
 * @cssprop --gridproof-font - The panel's font family.
 * @cssprop --gridproof-font-size - The size of text, which buttons and the side panel follow.
 * @cssprop --gridproof-radius - The frame's corners.
 * @cssprop --gridproof-board-height - The most height that the board asks for.
 * @cssprop --gridproof-touch-action - `none` gives every swipe and the wheel to the board.
 */
export abstract class PuzzleElement<Kind extends PuzzleKind = PuzzleKind>
  extends SettingsElement
  implements BoardElement<Kind>
{
  static override styles: CSSResultGroup = elementStyles;
  static override properties: PropertyDeclarations = {
    board: { noAccessor: true },
    reading: {},
    theme: { reflect: true },
    controls: {},
    layers: {},
    marks: {},
    goal: {},
    layout: {},
    caption: {},
    name: {},
  };

  /** Names one way to read ambiguous text, overriding detection. */
  declare reading: string | undefined;
  /** By default it follows the page. `auto` follows the system. */
  declare theme: "light" | "dark" | "auto" | undefined;
  /** The controls to show, with spaces between them, or `all` or `none`. */
  declare controls: string | undefined;
  /** The layers to offer, with spaces between them, or `all`. */
  declare layers: string | undefined;
  /** Your own labels, shaded squares and paths, as in `shade a1:b2; label c3 Here`. */
  declare marks: string | undefined;
  /** `figure` shows the board alone, with no frame, buttons or panel. */
  declare layout: "figure" | undefined;
  /** For a maze with two ends: the one game that is asked, played and answered. */
  declare goal: "loop" | "route" | undefined;
  /** A line under a figure. */
  declare caption: string | undefined;
  /** Keeps a reader's work on this board in the browser, under this name. */
  declare name: string | undefined;

  /** @internal */
  protected controller?: Controller;
  private readonly opener: Opener;
  private readonly hostText = new HostText(this, (text) => this.read(text));
  private readonly pageTheme = new PageTheme(this);
  private readonly language = new HostLanguage(this);
  private readonly exercise = new Exercise(this, () =>
    this.controller?.voice.refuse(message("element-work-not-kept")),
  );
  /** Why there is no board yet. */
  private failure?: Error;
  private isSeen = false;

  /** @internal */
  constructor(private readonly definition: Puzzle) {
    super();
    this.opener = new Opener(definition.kind, {
      loadWords: () => loadLanguage(languageOf(this)),
      changed: () => (this.controller ? this.controller.refresh() : this.requestUpdate()),
      offer: (incoming) => this.controller?.toolbox.offer(incoming),
      opened: (opening, isHosts) => this.take(opening, isHosts),
      restored: (state) =>
        this.begin({ ...state, hidesAnswers: this.answer === "hidden" }, "restore"),
      failed: (error, draft) => this.fail(error, draft),
    });
    this.addController(keepFocus(this));
    this.addController(this.exercise);
    this.addController(
      observeVisibility(this, {
        appeared: () => this.appear(),
        printing: (is) => this.prepareForPrint(is),
      }),
    );
    keepKeys(this, {
      undo: () => this.undo(),
      redo: () => this.redo(),
      escape: () => this.controller?.escape() === true,
    });
    guardDoubleTaps(this);
  }

  /** Which puzzle this is. */
  get puzzle(): Kind {
    return this.definition.kind as Kind;
  }

  /** The board as text. Setting it overrides the element's own text, and clears the history. */
  get board(): string {
    const board = this.controller?.state.history.now.board;
    return board && !this.hasUnreadText ? writeBoard(board) : this.hostText.text;
  }

  set board(text: string | null | undefined) {
    // A framework that hands back what it was just told must not wipe the history.
    const isEcho = this.controller && !this.controller.state.draft?.error && text === this.board;
    const isRead = isEcho && !this.hostText.isWaiting;
    this.hostText.given = text == null ? undefined : String(text);
    if (isRead) this.hostText.passOver();
    else this.hostText.retake();
  }

  /** One report is one object, however often it is asked for. */
  private readonly inWords = memo(publicReport);

  /** The report on the current board, or `null` until there is one. */
  get report(): Report<Kind> | null {
    const report = this.controller?.results.verdict.value?.report;
    if (this.isOpening || this.hasUnreadText || !report) return null;
    return this.inWords(report, languageOf(this)) as Report<Kind>;
  }

  /** How the board stands, or `null` until there is one. */
  get status(): Status | null {
    const { controller } = this;
    if (!controller) return null;
    const { history, view } = controller.state;
    const { board, moves, origin } = history.now;
    return {
      rows: board.rows,
      cols: board.cols,
      showsAnswer: showsAnswer(controller.state),
      isSecret: origin.isSecret,
      moves: moves.length,
      isWon: isWon(controller),
      canUndo: canUndo(history, view.mode),
      canRedo: canRedo(history, view.mode),
    };
  }

  /** The game on this board as plain JSON, or `null` until there is a board. */
  get game(): SavedGame | null {
    return this.controller ? savedGame(this.controller.state.history.now) : null;
  }

  set game(saved: SavedGame | null) {
    const { started } = this;
    const { board } = started.state.history.now;
    const game = saved
      ? restoredGame(saved, (moves, goal) => standing(withGoal(board, goal), moves))
      : NO_GAME;
    started.dispatch({ type: "set-game", game });
  }

  /** The picture that this board was read from, as plain JSON. */
  get picture(): BoardPicture | null {
    return this.controller?.state.history.now.picture ?? null;
  }

  set picture(picture: BoardPicture | null) {
    this.started.dispatch({ type: "set-picture", picture: toPicture(picture) });
  }

  /** Whether a text, a link or a saved state is on its way to becoming the board. */
  get isOpening(): boolean {
    return this.opener.task.isRunning;
  }

  /** Opens text, a file or a link's code as one step that Undo takes back. */
  open(source: BoardSource, options: OpenOptions = {}): Promise<boolean> {
    this.hostText.passOver();
    return this.opener.open(source, options);
  }

  /** Drops text that could not be read, and its error. */
  discardText(): void {
    this.controller?.dispatch({ type: "set-draft", draft: undefined });
  }

  /** The whole state as plain JSON, or `null` until there is a board. */
  save(): SavedState | null {
    const state = this.controller?.state;
    return state ? savedState(state, { board: saveBoard, code: encodeLink }) : null;
  }

  /** Replaces the whole state with one that `save()` gave. */
  restore(saved: unknown): Promise<boolean> {
    this.hostText.passOver();
    return this.opener.restore(saved);
  }

  /** Takes back the latest edit or move. */
  undo(): void {
    this.controller?.dispatch({ type: "undo" });
  }

  /** Does again what `undo()` took back. */
  redo(): void {
    this.controller?.dispatch({ type: "redo" });
  }

  /** Shows a hidden answer and then each of its steps, or goes back. Says whether it could. */
  advance(way: 1 | -1): boolean {
    return this.controller ? advance(this.controller, way) : false;
  }

  /** The board's code for a link, or `null` until there is a board. */
  linkCode(): string | null {
    return this.controller ? encodeLink(this.controller.state.history.now.board) : null;
  }

  /** The board as text or as a link's code, written off the page's thread. */
  async write(format: Format | "link"): Promise<string> {
    const { board } = this.started.state.history.now;
    return format === "link"
      ? call(board.puzzle, "encodeLink", [board])
      : call(board.puzzle, "write", [board, format]);
  }

  /** A still picture of the whole board, with its words. */
  figure(options?: FigureOptions): Figure | null {
    const { controller } = this;
    return controller ? inLanguage(controller.lang, () => figureOf(controller, options)) : null;
  }

  /** What is on screen, the bare board or the answer, as the text of an SVG or TikZ file, or as a PNG. */
  draw(format: "svg" | "tikz", options?: DrawingOptions): Promise<string>;
  draw(format: "png", options?: DrawingOptions): Promise<Blob>;
  async draw(format: "svg" | "tikz" | "png", options?: DrawingOptions): Promise<string | Blob> {
    const { drawnFile } = await import("./written-figure.ts");
    return drawnFile(this.started, format, options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.controller?.follow();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.isSeen = false;
    this.controller?.input.surface.detach();
    this.controller?.follow();
  }

  /** @internal */
  protected override performUpdate(): void {
    inLanguage(languageOf(this), () => super.performUpdate());
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("reading") && this.hasUpdated) this.hostText.retake();
    if (["controls", "layers", "marks", "goal"].some((name) => changed.has(name)))
      this.controller?.follow();
  }

  /** @internal */
  protected override render(): unknown {
    return html`${this.pageTheme.probe}${keyed(this.language.version, this.content())}`;
  }

  /** @internal */
  protected override updated(): void {
    const { controller } = this;
    if (!controller) return;
    const { input, toolbox } = controller;
    const { rows, cols } = controller.state.history.now.board;
    const { canvas } = input.surface;
    toolbox.addStylesTo(this.renderRoot as ShadowRoot);
    canvas.setAttribute(
      "aria-label",
      t("stage-name", { puzzle: this.definition.title, rows: `${rows}`, cols: `${cols}` }),
    );
    canvas.parentElement?.style.setProperty("--shape", `${cols / rows}`);
    canvas.parentElement?.style.setProperty("--rows", `${rows}`);
    if (!this.isSeen) return;
    const scene: Scene = { ...sceneOf(controller), overlay: (frame) => input.paint(frame) };
    input.surface.show(
      toolbox.loaded.reduce((shown, tool) => tool.decorate?.(shown) ?? shown, scene),
    );
  }

  private content(): unknown {
    const { controller, failure } = this;
    if (controller) {
      return this.layout === "figure" ? figureLayout(controller, this.caption) : layout(controller);
    }
    const { given, isBlank } = this.hostText;
    const fault = failure ? sayError(failure) : isBlank && !this.isOpening && t("element-empty");
    return html`<div class="unstarted${fault ? " failed" : ""}">${fault ? problem(fault) : nothing}
      ${given === undefined ? html`<slot></slot>` : html`<pre>${given.slice(0, 10_000)}</pre>`}</div>`;
  }

  private get started(): Controller {
    if (!this.controller) throw new WordedError(message("element-no-board"));
    return this.controller;
  }

  private get hasUnreadText(): boolean {
    return this.hostText.isWaiting || this.opener.isReadingHost;
  }

  private read(text: string): void {
    this.requestUpdate();
    if (text.trim() === "") return;
    // A failure has been shown, and sent as an event.
    this.opener
      .open({ text }, { reading: this.reading ?? undefined, isHosts: true })
      .catch(() => {});
  }

  private take(opening: Opening, isHosts: boolean): void {
    if (this.controller && !isHosts) this.controller.dispatch({ type: "open", ...opening });
    else this.begin(initialState(opening, this.settingsForNewBoard), isHosts ? "host" : "open");
  }

  private begin(state: State, cause: Cause): void {
    if (this.controller) {
      this.controller.store.replace(state, cause);
      return;
    }
    const { definition: puzzle, opener, emit } = this;
    const changed = (before: State, cause: Cause): void => this.announce(before, cause);
    this.controller = new Controller(state, { host: this, puzzle, opener, emit, changed });
    if (this.isSeen) this.controller.input.surface.attach();
    this.controller.follow();
    this.announce(undefined, cause);
  }

  private fail(error: Error, draft: Draft | undefined): void {
    this.failure = error;
    if (draft) this.controller?.dispatch({ type: "set-draft", draft: { ...draft, error } });
    this.requestUpdate();
    this.emit("gridproof-error", reworded(error, languageOf(this)));
  }

  private announce(before: State | undefined, cause: Cause): void {
    const board = this.controller?.state.history.now.board;
    const boardChanged = board !== before?.history.now.board;
    this.reflectSettings();
    this.emit("gridproof-state", { cause, boardChanged });
    this.exercise.changed(cause);
    if (!board || !before || !boardChanged || cause === "host" || cause === "restore") return;
    this.emit("gridproof-change", {
      // Written only if it is read, since a large board's text runs to megabytes.
      get board() {
        return writeBoard(board);
      },
    });
  }

  private appear(): void {
    this.isSeen = true;
    this.controller?.input.surface.attach();
    this.requestUpdate();
  }

  /** The screen's canvas may be dark, zoomed, or not yet painted, so paper gets a still of its own. */
  private prepareForPrint(isPrinting: boolean): void {
    const holder = this.renderRoot.querySelector(".printed");
    const canvas = isPrinting && holder && this.figure()?.canvas;
    holder?.replaceChildren(...(canvas ? [canvas] : []));
  }

  private readonly emit: Emit = (type, detail) =>
    this.dispatchEvent(
      new CustomEvent(type, {
        detail,
        bubbles: true,
        composed: true,
        cancelable: type === "gridproof-paste",
      }),
    );
}
