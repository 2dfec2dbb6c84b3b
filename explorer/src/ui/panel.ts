// The side panel: what the subject is, its source, and its lists.
import { button, byId, type Child, html } from "../dom";
import type { Edge } from "../model/edges";
import type { Context, Details, Tab } from "../views/view";
import { figure } from "../words";
import { badgeElement, listElement } from "./lists";
import { SourcePane } from "./source";

const SOURCE = "Source";

/** Lets a path wrap after its slashes, and a selector after its colons. */
function breakable(text: string): Child[] {
  return text.split(/(?<=\/)|(?<=:)(?=\D)/).flatMap((piece) => [piece, html("wbr")]);
}

function summaryOf({ badge, title, subtitle, figures, facts }: Details): HTMLElement[] {
  return [
    html("h2", {}, badgeElement(badge), html("span", {}, title)),
    html("p", { class: "subtitle" }, subtitle),
    html(
      "div",
      { class: "figures" },
      ...(figures ?? []).map(([name, count]) => html("div", {}, html("strong", {}, figure(count)), name)),
    ),
    html("dl", {}, ...facts.flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, ...breakable(value))])),
  ];
}

export class Panel {
  private readonly summary = byId("summary", HTMLElement);
  private readonly tabs = byId("tabs", HTMLElement);
  private readonly body = byId("details", HTMLElement);
  private readonly source = new SourcePane();
  /** The tab that the user last chose, which stays open from one subject to the next. */
  private preferred = SOURCE;

  show(context: Context, details: Details): void {
    this.summary.replaceChildren(...summaryOf(details));
    const offered = [
      ...(details.place && context.model.hasSource ? [SOURCE] : []),
      ...details.tabs.map(({ title }) => title),
    ];
    this.open(context, details, offered.includes(this.preferred) ? this.preferred : offered[0]);
  }

  showEdges(context: Context, details: Details, edges: Edge[]): void {
    this.showTabs(context, details, SOURCE);
    this.body.replaceChildren(this.source.element);
    this.source.showEdges(context, edges);
  }

  private open(context: Context, details: Details, title: string | undefined): void {
    const tab = details.tabs.find((other) => other.title === title);
    this.showTabs(context, details, title);
    this.source.element.replaceChildren();
    this.body.replaceChildren(tab ? this.listsOf(context, details, tab) : this.source.element);
    if (!tab) void this.source.showPlace(context, details.place);
  }

  private listsOf(context: Context, details: Details, tab: Tab): HTMLElement {
    const lists = tab.lists
      .filter((list) => list.length > 0 || list.note)
      .map((list) => listElement(list, (edges) => this.showEdges(context, details, edges)));
    return html("div", { class: "lists" }, ...lists, lists.length === 0 && html("p", { class: "empty" }, "None"));
  }

  private showTabs(context: Context, details: Details, selected: string | undefined): void {
    const hasOwnSource = details.place !== undefined && context.model.hasSource;
    const tabButton = ({ title, count }: Omit<Tab, "lists">): HTMLElement =>
      button(
        { role: "tab", "aria-selected": String(title === selected) },
        () => {
          if (title !== SOURCE || hasOwnSource) this.open(context, details, (this.preferred = title));
        },
        title,
        count !== undefined && html("span", { class: "count" }, figure(count)),
      );
    const source = hasOwnSource || selected === SOURCE ? [{ title: SOURCE }] : [];
    this.tabs.replaceChildren(...[...source, ...details.tabs].map(tabButton));
  }
}
