// A type: its place in the hierarchy, and the calls of its methods.
import { groupBy, ranked, reach } from "../collections";
import type { Hop } from "../model/paths";
import { ACCESS_LEVELS, type CodeSymbol } from "../model/symbols";
import { listed, toggled } from "../route";
import type { Card, Item, Section } from "../scene/scene";
import { counted, dotted } from "../words";
import { headingOf, itemOf, keyOf, labelOf, linkOf, methodCards } from "./cards";
import { symbolDetails } from "./details";
import { type Fan, fanOut } from "./fan";
import { fold, switchOption, symbolCrumbs } from "./routes";
import { thinned } from "./thinning";
import type { Context, Control, View } from "./view";

const RELATIVE_LIMIT = 5;
const METHOD_LIMIT = 40;
const PICKING = "on";

function relativeCards(context: Context, fan: Fan, direction: number): Card[] {
  return fan.columns.flatMap((items, index) =>
    items.map((item): Card => {
      const column = direction * (index + 1);
      if (!item.symbol) return { column, rows: [item] };
      return {
        column,
        heading: headingOf(context, item.symbol, { key: item.key, ...(item.handle && { handle: item.handle }) }),
        rows: [],
      };
    }),
  );
}

function hierarchySection(context: Context, type: CodeSymbol): Section {
  const { relations } = context;
  const reaching = { depth: 1, limit: RELATIVE_LIMIT };
  const above = fanOut(context, type, {
    ...reaching,
    side: "left",
    arrowsPointInward: false,
    next: (other) => relations.supertypes(other),
  });
  const below = fanOut(context, type, {
    ...reaching,
    side: "right",
    arrowsPointInward: true,
    next: (other) => relations.subtypes(other),
  });
  const middle: Card = { heading: headingOf(context, type, { look: "focus" }), rows: [] };
  return {
    title: "Supertypes and subtypes",
    flow: "columns",
    cards: [middle, ...relativeCards(context, above, -1), ...relativeCards(context, below, 1)],
    links: [...above.links, ...below.links],
  };
}

/** The calls that `methods` make to each other and, unless only own methods are wanted, to other types. */
function callsOf({ relations, route }: Context, type: CodeSymbol, methods: CodeSymbol[]): Hop[] {
  const own = new Set(methods);
  const isWanted = (callee: CodeSymbol): boolean => own.has(callee) || (!route.own && callee.owner !== type);
  return methods.flatMap((from) =>
    relations.callees(from).flatMap((step) => (isWanted(step.symbol) ? [{ from, step }] : [])),
  );
}

/** The calls that lead to `picked`, or from it. */
function callsThrough(picked: CodeSymbol, calls: Hop[]): Hop[] {
  const byCaller = groupBy(calls, ({ from }) => from);
  const byCallee = groupBy(calls, ({ step }) => step.symbol);
  const later = reach(picked, (method) => byCaller.get(method)?.map(({ step }) => step.symbol) ?? []);
  const earlier = reach(picked, (method) => byCallee.get(method)?.map(({ from }) => from) ?? []);
  return calls.filter(({ from, step }) => later.has(from) || earlier.has(step.symbol));
}

/** While picking, a click picks a method, and a click on the picked one goes there. */
function methodItem(context: Context, method: CodeSymbol): Item {
  const { route } = context;
  if (route.pick === keyOf(method)) return itemOf(context, method, { look: "focus" });
  return itemOf(context, method, {
    ...(method.access === "private" && { look: "private" }),
    ...(route.pick && { route: { ...route, pick: keyOf(method), more: "" } }),
  });
}

function callSections(context: Context, type: CodeSymbol, methods: CodeSymbol[], calls: Hop[]): Section[] {
  const ends = groupBy(
    calls.flatMap(({ from, step }) => [from, step.symbol]),
    (method) => method,
  );
  const busiest = ranked(ends.keys(), (method) =>
    keyOf(method) === context.route.pick ? Infinity : (ends.get(method)?.length ?? 0),
  );
  const { shown, more } = fold(context.route, "calls", busiest, METHOD_LIMIT, labelOf);
  const drawnCalls = calls.filter(({ from, step }) => shown.includes(from) && shown.includes(step.symbol));
  const drawn = new Set(drawnCalls.flatMap(({ from, step }) => [from, step.symbol]));
  const links = drawnCalls.map(({ from, step }) => linkOf(from, step.symbol, step));
  const pill = (method: CodeSymbol): Card => ({ rows: [methodItem(context, method)] });
  const foreign = [...drawn].filter((method) => method.owner !== type).map((method) => itemOf(context, method));

  return [
    {
      title: more ? "Calls among its busiest methods" : "Calls",
      flow: "compact",
      cards: [
        ...methods.filter((method) => drawn.has(method)).map(pill),
        ...methodCards(context, foreign),
        ...(more ? [{ rows: [more] }] : []),
      ],
      links: context.route.all ? links : thinned(links),
    },
    {
      title: drawn.size > 0 ? "Other methods" : "Methods",
      flow: "grid",
      cards: methods.filter((method) => !drawn.has(method)).map(pill),
      links: [],
    },
  ];
}

function controlsFor({ route }: Context, type: CodeSymbol, isTangled: boolean): Control[] {
  const levels = ACCESS_LEVELS.filter((level) => type.methods.some((method) => method.access === level));
  const access = levels.map((level) => ({
    label: level,
    isOn: !listed(route.without).includes(level),
    route: { ...route, without: toggled(route.without, level) },
  }));
  const pick = {
    label: "Pick",
    hint: "Click a method to keep only the calls that lead to it or from it",
    isOn: route.pick !== "",
    route: { ...route, pick: route.pick ? "" : PICKING },
  };
  return [
    { options: access },
    { options: [switchOption(route, "own", "Own methods only", "Leave out calls to other types")] },
    {
      options: [
        ...(isTangled || route.all ? [switchOption(route, "all", "All calls", "Draw the shortcuts too")] : []),
        pick,
      ],
    },
  ];
}

export function typeView(context: Context, type: CodeSymbol): View {
  const { route } = context;
  const methods = type.methods.filter((method) => !listed(route.without).includes(method.access));
  const calls = callsOf(context, type, methods);
  const picked = methods.find((method) => keyOf(method) === route.pick);
  const through = picked ? callsThrough(picked, calls) : [];
  const isThrough = (method: CodeSymbol): boolean =>
    method === picked || through.some(({ from, step }) => from === method || step.symbol === method);
  const scene = picked
    ? callSections(context, type, methods.filter(isThrough), through)
    : [hierarchySection(context, type), ...callSections(context, type, methods, calls)];
  const shortcuts = scene.flatMap(({ links }) => links).filter((link) => link.isMinor).length;
  const hidden = type.methods.length - methods.length;

  return {
    title: type.title,
    crumbs: symbolCrumbs(context, type),
    controls: controlsFor(context, type, shortcuts > 0),
    scene,
    note: dotted(
      route.pick === PICKING && "Click a method to pick it",
      shortcuts > 0 && `Point at a method for its shortcuts (${shortcuts} in all)`,
      hidden > 0 && `${counted(hidden, "method")} hidden by access`,
    ),
    details: symbolDetails(context, picked ?? type),
    subject: picked ?? type,
  };
}
