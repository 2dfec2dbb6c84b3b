// The graph's half of the window: it lays out and draws a scene, and answers the pointer.
import { greatest } from "../collections";
import { byId } from "../dom";
import type { Edge } from "../model/edges";
import type { CodeSymbol } from "../model/symbols";
import type { Route } from "../route";
import { draw, type Drawing, type DrawnItem } from "../scene/draw";
import { download, toPng, toSvg } from "../scene/export";
import type { Graphviz } from "../scene/graphviz";
import { highlightNames, highlightNeighbours } from "../scene/highlight";
import { layOut, type Picture } from "../scene/layout";
import type { Rectangle } from "../scene/scene";
import { Viewport } from "../scene/viewport";
import type { View } from "../views/view";
import { showLegend } from "./legend";

export interface CanvasListener {
  readonly onEdges: (edges: Edge[]) => void;
  readonly onPathEnd: (symbol: CodeSymbol) => void;
}

const ZOOM_STEP = 1.25;

function boundsOf(items: DrawnItem[]): Rectangle {
  const x = items.reduce((least, { bounds }) => Math.min(least, bounds.x), Infinity);
  const y = items.reduce((least, { bounds }) => Math.min(least, bounds.y), Infinity);
  const width = greatest(items, ({ bounds }) => bounds.x + bounds.width - x);
  return { x, y, width, height: greatest(items, ({ bounds }) => bounds.y + bounds.height - y) };
}

function focusOf({ items }: Drawing): DrawnItem | undefined {
  return [...items.values()].find(({ item }) => item.look === "focus");
}

function keyAt({ target }: Event): string | undefined {
  return target instanceof Element ? target.closest<SVGElement>("[data-key]")?.dataset.key : undefined;
}

export class Canvas {
  private readonly frame = byId("graph", SVGSVGElement);
  private readonly content = byId("content", SVGGElement);
  private readonly viewport = new Viewport(this.frame, this.content);
  private picture: Picture = { sections: [], width: 0, height: 0 };
  private drawing: Drawing = draw(this.picture);
  private requestCount = 0;
  /** The item whose handle was clicked, which is to stay where it is. */
  private anchor: DrawnItem | undefined;

  constructor(
    private readonly graphviz: Graphviz,
    private readonly listener: CanvasListener,
  ) {
    this.frame.addEventListener("click", (event) => this.onClick(event));
    this.frame.addEventListener("pointerover", (event) => highlightNeighbours(this.drawing, keyAt(event)));
    this.frame.addEventListener("pointerleave", () => highlightNeighbours(this.drawing, undefined));
    this.content.addEventListener("keyup", (event) => this.revealItem(keyAt(event)));
  }

  /** Returns false if a later view has overtaken this one. */
  async show(view: View, route: Route, isUnfolding: boolean): Promise<boolean> {
    const request = ++this.requestCount;
    this.graphviz.abandon();
    const picture = await layOut(this.graphviz, view.scene, this.viewport.room);
    if (request !== this.requestCount) return false;

    const before = this.drawing;
    this.picture = picture;
    this.drawing = draw(picture);
    this.content.replaceChildren(this.drawing.element);
    showLegend(this.drawing);
    if (!isUnfolding || !this.stayPut(before)) this.showFocus();
    const marked = highlightNames(this.drawing, route);
    if (marked.length > 0 && !this.anchor) this.viewport.reveal(boundsOf(marked));
    this.anchor = undefined;
    return true;
  }

  clear(): void {
    this.content.replaceChildren();
  }

  fit(): void {
    this.viewport.fit(this.picture);
  }

  zoom(steps: number): void {
    this.viewport.zoom(ZOOM_STEP ** steps);
  }

  async save(title: string, format: "svg" | "png"): Promise<void> {
    const { element } = this.drawing;
    download(format === "svg" ? toSvg(element, this.picture) : await toPng(element, this.picture), title, format);
  }

  private showFocus(): void {
    const { x, y, width } = focusOf(this.drawing)?.bounds ?? { x: 0, y: 0, width: 0 };
    this.viewport.open(this.picture, { x: x + width / 2, y });
  }

  /** Holds the anchor, the focus or the first item still, then pans to what is new. False if that item has gone. */
  private stayPut(before: Drawing): boolean {
    const anchor = this.anchor ?? focusOf(before) ?? [...before.items.values()][0];
    const moved = anchor && this.drawing.items.get(anchor.item.key);
    if (!moved) return false;

    const added = [...this.drawing.items.values()].filter(({ item }) => !before.items.has(item.key));
    this.viewport.follow(anchor.bounds, moved.bounds);
    if (this.anchor) added.push(moved);
    if (added.length > 0) this.viewport.reveal(boundsOf(added));
    return true;
  }

  private revealItem(key: string | undefined): void {
    const drawn = this.drawing.items.get(key ?? "");
    if (drawn) this.viewport.reveal(drawn.bounds);
  }

  private onClick(event: MouseEvent): void {
    if (!(event.target instanceof Element)) return;
    const { target } = event;
    const drawn = this.drawing.items.get(keyAt(event) ?? "");
    if (target.closest(".handle")) this.anchor = drawn;
    else if (event.shiftKey && drawn?.item.symbol) {
      event.preventDefault();
      this.listener.onPathEnd(drawn.item.symbol);
    }

    for (const { link, element } of this.drawing.links) {
      const edges = element.contains(target) ? link.edges() : [];
      element.classList.toggle("selected", edges.length > 0);
      if (edges.length > 0) this.listener.onEdges(edges);
    }
  }
}
