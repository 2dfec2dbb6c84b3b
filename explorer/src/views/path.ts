// The shortest paths of calls between two symbols.
import { at } from "../collections";
import { type Hop, shortestPaths } from "../model/paths";
import { Relations } from "../model/relations";
import { type CodeSymbol, fullName } from "../model/symbols";
import type { Section } from "../scene/scene";
import { counted, dotted } from "../words";
import { badgeOf, headingOf, labelOf, linkOf, locationOf } from "./cards";
import { entryOf, listOf, stepEntry } from "./details";
import { pathRoute, routeTo } from "./routes";
import type { Context, Details, View } from "./view";

function pathSection(context: Context, paths: Hop[][], ends: CodeSymbol[]): Section {
  const hops = [...new Set(paths.flat())];
  const methods = new Set(hops.length > 0 ? hops.flatMap(({ from, step }) => [from, step.symbol]) : ends);
  const crossesLanguages = new Set(Array.from(methods, ({ language }) => language)).size > 1;
  const cards = Array.from(methods, (method) => {
    const isEnd = ends.some((end) => end === method || end === method.owner);
    const detail = dotted(
      method.owner ? fullName(method.owner) : locationOf(method),
      crossesLanguages && method.language,
    );
    return {
      heading: headingOf(context, method, { label: labelOf(method), detail, ...(isEnd && { look: "focus" }) }),
      rows: [],
      isWide: true,
    };
  });
  return {
    ...(hops.length === 0 && { title: "No path between" }),
    flow: "down",
    cards,
    links: hops.map(({ from, step }) => linkOf(from, step.symbol, step)),
  };
}

function pathDetails(context: Context, paths: Hop[][], start: CodeSymbol, end: CodeSymbol): Details {
  const lists = paths.map((path, index) => {
    const entries = [entryOf(context, at(path, 0).from), ...path.map(({ step }) => stepEntry(context, step))];
    return listOf(entries, (entry) => entry, `Path ${index + 1}`);
  });
  return {
    badge: { ...badgeOf(start), letter: "→" },
    title: paths[0] ? `A path of ${counted(paths[0].length, "step")}` : "No path",
    subtitle: paths.length > 1 ? `${paths.length} of the shortest are shown` : "",
    facts: [
      ["From", fullName(start)],
      ["To", fullName(end)],
    ],
    tabs: [{ title: "Steps", lists }],
  };
}

/** A guess could be a false shortcut, so guesses are followed only if there is no other way. */
function findPaths({ model, relations: { toggles } }: Context, start: CodeSymbol, end: CodeSymbol): Hop[][] {
  // The end was asked for by name, so no toggle may hide it.
  const sure = { library: end.isLibrary || toggles.library, tests: end.isTest || toggles.tests, guesses: false };
  const paths = shortestPaths(new Relations(model, sure), start, end);
  if (paths.length > 0 || !toggles.guesses) return paths;
  return shortestPaths(new Relations(model, { ...sure, guesses: true }), start, end);
}

export function pathView(context: Context, start: CodeSymbol, end: CodeSymbol): View {
  const { route } = context;
  const forward = findPaths(context, start, end);
  const paths = forward.length > 0 ? forward : findPaths(context, end, start);
  const isReversed = forward.length === 0 && paths.length > 0;
  const none = `No calls lead from one to the other${route.guesses ? "" : ", without guesses"}`;

  return {
    title: `${start.title} to ${end.title}`,
    crumbs: [
      { label: start.title, route: routeTo(context, start) },
      { label: `Path to ${end.title}`, route },
    ],
    controls: [{ options: [{ label: "Swap ends", isOn: false, route: pathRoute(context, end, start) }] }],
    scene: [pathSection(context, paths, [start, end])],
    note: dotted(paths.length === 0 && none, isReversed && "The calls only lead the other way"),
    details: isReversed ? pathDetails(context, paths, end, start) : pathDetails(context, paths, start, end),
    subject: start,
  };
}
