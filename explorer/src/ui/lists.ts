// Lists of symbols and files, which grow on request.
import { button, type Child, html } from "../dom";
import type { Edge } from "../model/edges";
import { hashOf } from "../route";
import type { Badge } from "../scene/scene";
import type { Entry, List } from "../views/view";
import { figure } from "../words";

const ENTRIES_AT_ONCE = 100;

export function badgeElement({ letter, tone }: Badge): HTMLElement {
  return html("span", { class: `badge ${tone}`, "aria-hidden": "true" }, letter);
}

/** `label` may replace the entry's own, to mark parts of it. */
export function entryLink(entry: Entry, label: Child[] = [entry.label]): HTMLAnchorElement {
  return html(
    "a",
    { href: hashOf(entry.route), title: entry.scope ? `${entry.label}\n${entry.scope}` : entry.label },
    badgeElement(entry.badge),
    html("span", { class: "label" }, ...label),
    html("span", { class: "scope" }, entry.scope),
  );
}

function entryElement(entry: Entry, showEdges: (edges: Edge[]) => void): HTMLElement {
  const { edges, aside } = entry;
  return html(
    "li",
    { class: "entry" },
    entryLink(entry),
    edges
      ? button({ class: "aside", title: "Show the line" }, () => showEdges(edges), aside)
      : html("span", { class: "aside" }, aside),
  );
}

export function listElement(list: List, showEdges: (edges: Edge[]) => void): HTMLElement {
  const entries = html("ul");
  const more = button({ class: "more" }, () => grow(ENTRIES_AT_ONCE));
  const grow = (count: number): void => {
    const end = Math.min(entries.childElementCount + count, list.length);
    for (let i = entries.childElementCount; i < end; i++) entries.append(entryElement(list.entry(i), showEdges));
    more.textContent = `${figure(list.length - end)} more`;
    more.hidden = end === list.length;
  };
  grow(list.preview ?? ENTRIES_AT_ONCE);
  const heading = html("header", {}, list.title && html("h3", {}, list.title), list.preview !== undefined && more);
  return html(
    "section",
    { class: "list" },
    heading,
    entries,
    list.preview === undefined && more,
    list.note && html("p", { class: "empty" }, list.note),
  );
}
