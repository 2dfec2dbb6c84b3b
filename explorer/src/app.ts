// Joins the parts: whenever the address changes, its view is made and shown.
import { byId } from "./dom";
import { Lookup } from "./model/lookup";
import type { Model } from "./model/model";
import { Relations } from "./model/relations";
import { Search } from "./model/search";
import { go, hashOf, isSameGraph, parseRoute } from "./route";
import type { Graphviz } from "./scene/graphviz";
import { showBars } from "./ui/bars";
import { Canvas } from "./ui/canvas";
import { Finder } from "./ui/finder";
import { onClick, setBusy, showNote } from "./ui/frame";
import { Panel } from "./ui/panel";
import { pathRoute } from "./views/routes";
import type { Context, View } from "./views/view";
import { viewOf } from "./views/views";

function contextAt(project: Pick<Context, "model" | "lookup" | "search">, hash: string): Context {
  const route = parseRoute(hash);
  const { library, guesses, tests } = route;
  const toggles = { library, guesses, tests: tests || project.model.isAllTests };
  return { ...project, route, relations: new Relations(project.model, toggles) };
}

export class App {
  private context: Context;
  private view: View;
  private readonly panel = new Panel();
  private readonly finder = new Finder(() => this.context);
  private readonly marker = byId("highlight", HTMLInputElement);
  private readonly canvas: Canvas;

  constructor(model: Model, graphviz: Graphviz) {
    this.context = contextAt({ model, lookup: new Lookup(model), search: new Search(model) }, location.hash);
    this.view = viewOf(this.context);
    this.canvas = new Canvas(graphviz, {
      onEdges: (edges): void => this.panel.showEdges(this.context, this.view.details, edges),
      onPathEnd: (end): void => go(pathRoute(this.context, this.view.subject ?? end, end)),
    });
  }

  async start(): Promise<void> {
    onClick("zoom-in", () => this.canvas.zoom(1));
    onClick("zoom-out", () => this.canvas.zoom(-1));
    onClick("fit", () => this.canvas.fit());
    onClick("save-svg", () => void this.canvas.save(this.view.title, "svg"));
    onClick("save-png", () => void this.canvas.save(this.view.title, "png"));
    onClick("path", () => this.askForPath());
    this.marker.addEventListener("keydown", ({ key }) => key === "Escape" && this.marker.blur());
    // Typing makes no history.
    this.marker.addEventListener("input", () =>
      location.replace(hashOf({ ...this.context.route, mark: this.marker.value.trim() })),
    );
    addEventListener("keydown", (event) => this.onKey(event));
    addEventListener("hashchange", () => this.onNewAddress());
    // The search index is built while the worker lays out the first view.
    setTimeout(() => {
      this.context.search.prepare();
      performance.mark("search ready");
    });
    await this.show(false);
  }

  private onNewAddress(): void {
    const before = this.context.route;
    this.context = contextAt(this.context, location.hash);
    this.view = viewOf(this.context);
    void this.show(isSameGraph(before, this.context.route));
  }

  /** While a graph only grows or shrinks, the panel and the viewport stay where the user has them. */
  private async show(isUnfolding: boolean): Promise<void> {
    const { context, view } = this;
    setBusy(true);
    showBars(context, view);
    if (!isUnfolding || document.activeElement !== this.marker) this.marker.value = context.route.mark;
    if (!isUnfolding) this.panel.show(context, view.details);
    try {
      if (!(await this.canvas.show(view, context.route, isUnfolding))) return;
      showNote(view.note);
    } catch (error) {
      this.canvas.clear();
      showNote(`This graph could not be laid out. ${String(error)}`);
    }
    setBusy(false);
    performance.mark("view shown");
  }

  private askForPath(): void {
    if (this.view.subject) this.finder.askForPathEnd(this.view.subject);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = {
      "/": (): void => this.finder.focus(),
      h: (): void => this.marker.select(),
      p: (): void => this.askForPath(),
      f: (): void => this.canvas.fit(),
      "+": (): void => this.canvas.zoom(1),
      "=": (): void => this.canvas.zoom(1),
      "-": (): void => this.canvas.zoom(-1),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
