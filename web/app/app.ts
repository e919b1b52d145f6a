// The site: a header, and under it one puzzle's element or another view.

import { type CSSResult, html, LitElement, nothing } from "lit";
import { Presentation } from "lucide";
import {
  button,
  guardDoubleTaps,
  handleUndoKeys,
  iconButton,
  type Markup,
  problem,
  sayError,
} from "../elements/kit/index.ts";
import { say, t } from "../words/index.ts";
import { Extras } from "./boards/extras.ts";
import type { Tab } from "./boards/tab.ts";
import { DialogHost } from "./dialogs/host.ts";
import { endFirstScreen } from "./first-screen/end.ts";
import { header } from "./header.ts";
import { listenForBoards, openSource } from "./incoming.ts";
import { Menu } from "./menu.ts";
import { menuEntries } from "./menu-entries.ts";
import { workOffline } from "./offline/register.ts";
import { collectShared } from "./offline/shared.ts";
import { listenForPrinting } from "./print.ts";
import type { Projector } from "./projector/projector.ts";
import { PUZZLES } from "./puzzles.ts";
import type { Route } from "./routes.ts";
import { appStyles } from "./styles.ts";
import type { View } from "./view.ts";
import { VIEWS } from "./views.ts";
import { Workspace } from "./workspace.ts";

export class App extends LitElement {
  static override styles = appStyles;

  private readonly refresh = (): void => this.requestUpdate();
  private readonly workspace = new Workspace(this.refresh);
  private readonly menu = new Menu(this.refresh);
  private readonly dialogs = new DialogHost(this, this.workspace.notices);
  private readonly extras = new Map<Tab, Extras>();
  /** The route that `view` is for. */
  private route?: Route;
  private view?: View;
  private projector?: Projector;

  constructor() {
    super();
    const { workspace } = this;
    // Not `hashchange`: two boards too large for the address have the same one.
    addEventListener("popstate", () => workspace.followAddress());
    addEventListener("keydown", (event) => {
      const history = workspace.tab?.element ?? this.view?.history;
      if (history && !this.dialogs.isOpen) handleUndoKeys(event, history);
    });
    // The menu depends on whether there is a report, and the levels on whether they are won.
    this.addEventListener("gridproof-verdict", this.refresh);
    this.addEventListener("gridproof-solved", this.refresh);
    listenForBoards(workspace, (isOver) =>
      isOver ? this.setAttribute("dropping", t("site-drop")) : this.removeAttribute("dropping"),
    );
    listenForPrinting(() => workspace.tab?.element);
    guardDoubleTaps(this);
    // This takes its sign out of the address, so it comes before anything reads that.
    const shared = collectShared();
    const started = workspace.start();
    started.then(async () => openSource(workspace, await shared));
    workOffline(workspace.notices, started);
  }

  protected override willUpdate(): void {
    const { route } = this.workspace;
    if (route === this.route) return;
    if (this.route) scrollTo(0, 0);
    this.route = route;
    this.projector?.end();
    this.view?.leave?.();
    this.view = undefined;
    this.menu.close();
    this.dialogs.close();
    this.loadView(route);
  }

  protected override render(): Markup {
    const { workspace, dialogs, projector } = this;
    const { route, notices } = workspace;
    if (projector) return html`${projector.render()}${notices.render()}`;
    return html`${header(workspace, this.view, this.lastButton())}
      <main class=${route.view === "board" ? "solver" : route.view}>
        ${route.view === "board" ? this.solver() : this.view?.render()}
        ${notices.render()}
      </main>
      ${dialogs.render()}`;
  }

  protected override updated(): void {
    const { tab, puzzle, notices } = this.workspace;
    document.title = `${this.view?.title ?? say(PUZZLES[puzzle].title)} · Gridproof`;
    endFirstScreen(this.workspace);
    if (!tab) return;
    const extras = this.extras.get(tab) ?? new Extras(tab, notices);
    this.extras.set(tab, extras);
    extras.render();
  }

  /** A board has the whole menu. Other views have only the projector. */
  private lastButton(): Markup {
    const { workspace, dialogs } = this;
    const { tab } = workspace;
    const project = (): unknown => this.project();
    if (tab) return this.menu.render(() => menuEntries(workspace, tab, dialogs, project));
    return this.view ? iconButton(t("tab-projector"), Presentation, project) : nothing;
  }

  private solver(): Markup {
    const { workspace } = this;
    const { puzzle, tab, failure } = workspace;
    const retry = html`<div class="row">${button(t("tab-retry"), () => workspace.followAddress())}</div>`;
    return html`<h1 class="unseen">${t("site-heading", { puzzle: PUZZLES[puzzle].title })}</h1>
      ${failure ? problem(sayError(failure), retry) : tab?.element}`;
  }

  private async loadView(route: Route): Promise<void> {
    const { workspace } = this;
    const loading = VIEWS[route.view]?.().then(async (loaded) => {
      await workspace.ready;
      return route === workspace.route ? loaded.default(workspace, this.refresh) : undefined;
    });
    const view = loading && (await workspace.notices.loading(loading));
    if (route !== this.route) return view?.leave?.();
    this.view = view;
    this.adopt(view?.styles);
  }

  private async project(): Promise<void> {
    const { route, workspace } = this;
    const loaded = await workspace.notices.loading(import("./projector/projector.ts"));
    if (!loaded || route !== this.route || this.projector) return;
    const deck = this.view ?? (workspace.tab && loaded.deckOf(workspace.tab.element));
    const ended = async (): Promise<void> => {
      this.projector = undefined;
      this.refresh();
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>("header button")?.focus();
    };
    this.projector = deck && new loaded.Projector(deck, { changed: this.refresh, ended });
    this.adopt(this.projector?.styles);
  }

  /** Shows a part that has loaded, with its styles. */
  private adopt(styles: CSSResult | undefined): void {
    const root = this.renderRoot as ShadowRoot;
    const sheet = styles?.styleSheet;
    if (sheet && !root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.refresh();
  }
}
