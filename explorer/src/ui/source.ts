// The panel's Source tab: one place, or each in turn of the places that make up an arrow.
import { at } from "../collections";
import { button, html } from "../dom";
import type { Edge } from "../model/edges";
import { fullName } from "../model/symbols";
import { hashOf } from "../route";
import { labelOf, locationOf } from "../views/cards";
import { routeTo } from "../views/routes";
import type { Context, Place } from "../views/view";
import { figure } from "../words";
import { Listing, readText, type Text } from "./listing";

/** The edge's line, within the lines of what it comes from. */
function placeOfEdge(edge: Edge): Place | undefined {
  const { file, from } = edge;
  const { line, lastLine } = from.file === file ? from : { line: 0, lastLine: 0 };
  return file && { file, line, lastLine, edge };
}

export class SourcePane {
  readonly element = html("div", { class: "source" });
  private text: Text | undefined;
  private requestCount = 0;

  async showPlace(context: Context, place: Place | undefined, caption?: HTMLElement): Promise<void> {
    const request = ++this.requestCount;
    const text = place && (this.text?.file === place.file ? this.text : await readText(context.model, place.file));
    if (request !== this.requestCount) return;

    this.text = text;
    this.element.replaceChildren(...(caption ? [caption] : []));
    if (!text) {
      const reason = context.model.hasSource
        ? "This code is not in the page."
        : "This page was written with --no-source.";
      this.element.append(html("p", { class: "empty" }, reason));
      return;
    }
    const listing = new Listing(text, place, (symbol) => hashOf(routeTo(context, symbol)));
    this.element.append(listing.element);
    listing.open();
  }

  showEdges(context: Context, edges: Edge[], index = 0): void {
    const edge = at(edges, index);
    const stepper = (label: string, title: string, step: number): HTMLElement =>
      button(
        { title, "aria-label": title },
        () => this.showEdges(context, edges, (index + step + edges.length) % edges.length),
        label,
      );
    const caption = html(
      "div",
      { class: "caption" },
      html("strong", { title: edge.file?.path }, locationOf(edge)),
      html(
        "span",
        { class: "about", title: `${fullName(edge.from)} → ${fullName(edge.to)}` },
        `${labelOf(edge.from)} → ${labelOf(edge.to)}`,
      ),
      edges.length > 1 &&
        html(
          "span",
          { class: "stepper" },
          stepper("‹", "Previous place", -1),
          `${figure(index + 1)} of ${figure(edges.length)}`,
          stepper("›", "Next place", 1),
        ),
    );
    void this.showPlace(context, placeOfEdge(edge), caption);
  }
}
