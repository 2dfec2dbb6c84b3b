// Making parts of a drawing stand out.
import { isMarked, type Route } from "../route";
import type { Drawing, DrawnItem } from "./draw";

/** Lights an item's links, incoming and outgoing in two colours, and dims the rest. No key lights nothing. */
export function highlightNeighbours(drawing: Drawing, key: string | undefined): void {
  const near = new Set<string>();
  for (const { link, element } of drawing.links) {
    element.classList.toggle("incoming", link.to === key);
    element.classList.toggle("outgoing", link.from === key);
    if (link.to === key || link.from === key) near.add(link.from).add(link.to);
  }
  for (const { item, element } of drawing.items.values()) element.classList.toggle("near", near.has(item.key));
  drawing.element.classList.toggle("tracing", near.size > 0);
}

/** Marks the items that the route highlights, and returns them. */
export function highlightNames(drawing: Drawing, route: Route): DrawnItem[] {
  const marked = [...drawing.items.values()].filter(({ item }) => item.look !== "fold" && isMarked(route, item.label));
  for (const { element } of marked) element.classList.add("marked");
  return marked;
}
