// What the kinds of arrow in the current drawing mean.
import { byId, html, svg } from "../dom";
import type { StepKind } from "../model/relations";
import type { Drawing } from "../scene/draw";

const MEANINGS: [StepKind, string][] = [
  ["call", "calls"],
  ["guess", "guess"],
  ["reference", "refers to"],
  ["override", "overridden by"],
  ["extends", "extends"],
  ["implements", "implements"],
  ["use", "uses"],
];

function sample(kind: StepKind): SVGElement {
  return svg(
    "svg",
    { width: 28, height: 10, class: `link ${kind}` },
    svg("path", { class: "line", d: "M1,5 H20", "stroke-width": 1.25 }),
    svg("path", { class: "head", d: "M27,5 L20,1.5 V8.5Z" }),
  );
}

export function showLegend({ links }: Drawing): void {
  const kinds = new Set(links.map(({ link }) => link.kind));
  const drawn = MEANINGS.filter(([kind]) => kinds.has(kind));
  byId("legend", HTMLElement).replaceChildren(
    ...drawn.map(([kind, meaning]) => html("span", {}, sample(kind), meaning)),
  );
}
