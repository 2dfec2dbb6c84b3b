// What the side panel says of a symbol.
import { at } from "../collections";
import { EVERYTHING, Relations, type Step } from "../model/relations";
import { type Found, isFile } from "../model/search";
import { type CodeSymbol, fullName } from "../model/symbols";
import { dotted, figure } from "../words";
import { atLine, badgeOf, fileBadge, labelOf, locationOf } from "./cards";
import { routeTo } from "./routes";
import type { Context, Details, Entry, List, Place, Tab } from "./view";

type Neighbours = (relations: Relations) => Step[];

export function entryOf(context: Context, found: Found): Entry {
  const route = routeTo(context, found);
  if (isFile(found)) return { route, badge: fileBadge(found), label: found.name, scope: found.folder, aside: "file" };
  const named = { route, badge: badgeOf(found), label: labelOf(found) };
  if (found.file?.language === "Resource") return { ...named, scope: found.file.folder, aside: "resource" };
  return { ...named, scope: found.owner ? fullName(found.owner) : "", aside: locationOf(found) };
}

export function listOf<T>(items: T[], entryFor: (item: T) => Entry, title?: string): List {
  return { length: items.length, entry: (index) => entryFor(at(items, index)), ...(title && { title }) };
}

export function stepEntry(context: Context, { symbol, kind, edges }: Step): Entry {
  const aside = dotted(kind === "guess" && "guess", edges.length > 1 && `${edges.length}×`, locationOf(at(edges, 0)));
  return { ...entryOf(context, symbol), aside, edges };
}

/** How many of some neighbours the toggles hide. */
export function hiddenCount({ model, relations }: Context, neighbours: Neighbours): number {
  return neighbours(new Relations(model, EVERYTHING)).length - neighbours(relations).length;
}

function stepList(context: Context, neighbours: Neighbours, title?: string): List {
  const hidden = hiddenCount(context, neighbours);
  const list = listOf(neighbours(context.relations), (step) => stepEntry(context, step), title);
  return { ...list, note: hidden > 0 ? `${figure(hidden)} hidden: library calls, guesses or tests` : undefined };
}

export function tabOf(title: string, ...lists: List[]): Tab {
  return { title, count: lists.reduce((count, list) => count + list.length, 0), lists };
}

function methodTabs(context: Context, method: CodeSymbol): Tab[] {
  const overrides = tabOf(
    "Overrides",
    stepList(context, (relations) => relations.overridden(method), "It overrides"),
    stepList(context, (relations) => relations.overriders(method), "Overridden by"),
  );
  return [
    tabOf(
      "Callers",
      stepList(context, (relations) => relations.callers(method)),
    ),
    tabOf(
      "Callees",
      stepList(context, (relations) => relations.callees(method)),
    ),
    ...(overrides.count ? [overrides] : []),
  ];
}

function typeTabs(context: Context, type: CodeSymbol): Tab[] {
  return [
    tabOf(
      "Methods",
      listOf(type.methods, (method) => ({ ...entryOf(context, method), scope: "" })),
    ),
    tabOf(
      "Hierarchy",
      stepList(context, (relations) => relations.supertypes(type), "Supertypes"),
      stepList(context, (relations) => relations.subtypes(type), "Subtypes"),
    ),
    tabOf(
      "Used by",
      stepList(context, (relations) => relations.users(type)),
    ),
  ];
}

export function placeOf({ file, line, lastLine }: CodeSymbol): Place | undefined {
  return file && { file, line, lastLine };
}

export function symbolDetails(context: Context, symbol: CodeSymbol): Details {
  const { isType, isLibrary, language, file, detail } = symbol;
  const access = !isLibrary && language !== "Resource" && symbol.access;
  const kind = [access, symbol.isStatic && !isType && "static", symbol.kind].filter(Boolean).join(" ");
  const facts: Details["facts"] = [
    [isType ? "Package" : "Signature", detail],
    ["Defined at", file ? atLine(file.path, symbol.line) : ""],
    ["Entry point", symbol.entry],
    ["Kept by", symbol.rule],
  ];
  return {
    badge: badgeOf(symbol),
    title: labelOf(symbol),
    subtitle: dotted(
      symbol.owner && fullName(symbol.owner),
      kind,
      isLibrary ? "library" : language !== "Resource" && language,
    ),
    facts: facts.filter(([, value]) => value),
    place: placeOf(symbol),
    tabs: isType ? typeTabs(context, symbol) : methodTabs(context, symbol),
  };
}
