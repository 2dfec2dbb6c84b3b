// The bars above the graph: toggles, the trail of crumbs, and the view's controls.
import { button, byId, html } from "../dom";
import { go, hashOf, moved } from "../route";
import { switchOption } from "../views/routes";
import type { Context, Control, Crumb, Option, View } from "../views/view";

const CRUMB_LIMIT = 4;

function optionButton({ label, hint, isOn, route }: Option): HTMLElement {
  return button({ "aria-pressed": String(isOn), title: hint }, () => go(route), label);
}

function controlElement({ label, options }: Control): HTMLElement {
  return html(
    "div",
    { class: "control" },
    label,
    html("div", { class: "options", role: "group" }, ...options.map(optionButton)),
  );
}

/** Rebuilds a bar's buttons, and keeps the keyboard on the one that it was on. */
function replaceButtons(bar: HTMLElement, children: HTMLElement[]): void {
  const focused = bar.contains(document.activeElement) && document.activeElement?.textContent;
  bar.replaceChildren(...children);
  [...bar.querySelectorAll("button")].find(({ textContent }) => textContent === focused)?.focus();
}

function trail(crumbs: Crumb[]): HTMLElement[] {
  const firstNamed = crumbs.length - CRUMB_LIMIT;
  return crumbs
    .map(({ label, route }, index) =>
      html("a", { href: hashOf(route), title: label }, index > 0 && index === firstNamed ? "…" : label),
    )
    .filter((_, index) => index === 0 || index >= firstNamed);
}

export function showBars({ model, route }: Context, view: View): void {
  const home = moved(route, {});
  const toggles = [
    switchOption(route, "library", "Library calls", "Show calls to code outside the project"),
    switchOption(route, "guesses", "Guesses", "Show calls whose target is not certain"),
    switchOption(route, "tests", "Tests", "Show test code"),
  ];
  document.title = view.title === model.title ? model.title : `${view.title} · ${model.title}`;
  byId("home", HTMLAnchorElement).href = hashOf(home);
  byId("project", HTMLElement).textContent = model.title;
  byId("crumbs", HTMLElement).replaceChildren(...trail([{ label: "Overview", route: home }, ...view.crumbs]));
  byId("path", HTMLElement).hidden = !view.subject;
  replaceButtons(byId("toggles", HTMLElement), toggles.map(optionButton));
  replaceButtons(
    byId("controls", HTMLElement),
    view.controls.filter(({ options }) => options.length > 0).map(controlElement),
  );
}
