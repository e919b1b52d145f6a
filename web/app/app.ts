// The site: a header, and under it one puzzle's element or another view.

import { html, LitElement, nothing } from "lit";
import { button, handleUndoKeys, type Markup, problem } from "../elements/kit/index.ts";
import { Extras } from "./boards/extras.ts";
import type { Tab } from "./boards/tab.ts";
import { DialogHost } from "./dialogs/host.ts";
import { header } from "./header.ts";
import { listenForBoards } from "./incoming.ts";
import { Menu } from "./menu.ts";
import { menuEntries } from "./menu-entries.ts";
import { workOffline } from "./offline/register.ts";
import { listenForPrinting } from "./print.ts";
import { PUZZLES } from "./puzzles.ts";
import type { Route } from "./routes.ts";
import { appStyles } from "./styles.ts";
import { VIEWS, type View } from "./views.ts";
import { Workspace } from "./workspace.ts";

export class App extends LitElement {
  static override styles = appStyles;

  private readonly refresh = (): void => this.requestUpdate();
  private readonly workspace = new Workspace(this.refresh);
  private readonly menu = new Menu(this.refresh);
  private readonly dialogs = new DialogHost(this, this.workspace.messages);
  private readonly extras = new Map<Tab, Extras>();
  /** The route that `view` is for. */
  private route?: Route;
  private view?: View;

  constructor() {
    super();
    const { workspace } = this;
    // Not `hashchange`: two boards too large for the address have the same one.
    addEventListener("popstate", () => workspace.followAddress());
    addEventListener("keydown", (event) => {
      if (workspace.tab && !this.dialogs.isOpen) handleUndoKeys(event, workspace.tab.element);
    });
    // The menu depends on whether there is a report, and the levels on whether they are won.
    this.addEventListener("gridproof-verdict", this.refresh);
    this.addEventListener("gridproof-solved", this.refresh);
    listenForBoards(workspace, (isOver) => this.toggleAttribute("dropping", isOver));
    listenForPrinting(() => workspace.tab?.element);
    workOffline(workspace.messages);
    workspace.start();
  }

  protected override willUpdate(): void {
    const { route } = this.workspace;
    if (route === this.route) return;
    if (this.route) scrollTo(0, 0);
    this.route = route;
    this.view = undefined;
    this.menu.close();
    this.dialogs.close();
    this.loadView(route);
  }

  protected override render(): Markup {
    const { workspace, dialogs } = this;
    const { route, tab, messages } = workspace;
    const menu = tab ? this.menu.render(() => menuEntries(workspace, tab, dialogs)) : nothing;
    return html`${header(workspace, menu)}
      <main class=${route.view === "board" ? "solver" : route.view}>
        ${route.view === "board" ? this.solver() : this.view?.render()}
        ${messages.render()}
      </main>
      ${dialogs.render()}`;
  }

  protected override updated(): void {
    const { tab, puzzle, messages } = this.workspace;
    document.title = `${this.view?.title ?? PUZZLES[puzzle].title} · Gridproof`;
    if (!tab) return;
    const extras = this.extras.get(tab) ?? new Extras(tab, messages);
    this.extras.set(tab, extras);
    extras.render();
  }

  private solver(): Markup {
    const { workspace } = this;
    const { puzzle, tab, failure } = workspace;
    const retry = html`<div class="row">${button("Try again", () => workspace.followAddress())}</div>`;
    return html`<h1 class="unseen">${PUZZLES[puzzle].title} solver</h1>
      ${failure ? problem(failure.message, retry) : tab?.element}`;
  }

  private async loadView(route: Route): Promise<void> {
    const { workspace } = this;
    const loading = VIEWS[route.view]?.().then((loaded) => loaded.default(workspace, this.refresh));
    const view = loading && (await workspace.messages.loading(loading));
    if (!view || route !== this.route) return;
    this.view = view;
    this.refresh();
  }
}
