// Making parts of a drawing stand out.
import type { Drawing } from "./draw";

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

/** Marks the items whose labels contain `text`, in any case, and returns the key of the first. */
export function highlightText(drawing: Drawing, text: string): string | undefined {
  const wanted = text.trim().toLowerCase();
  let first: string | undefined;
  for (const { item, element } of drawing.items.values()) {
    const isMarked = wanted !== "" && item.label.toLowerCase().includes(wanted);
    element.classList.toggle("marked", isMarked);
    if (isMarked) first ??= item.key;
  }
  return first;
}
