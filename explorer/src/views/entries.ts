// Where a reader can start: what the platform calls or, in a library, what its users do.
import { ranked } from "../collections";
import type { CodeSymbol } from "../model/symbols";
import { entryOf, listOf } from "./details";
import type { Context, Entry, List } from "./view";

interface Start {
  readonly symbol: CodeSymbol;
  readonly reason: string;
}

/** The most telling first. */
const REASONS = ["manifest", "main", "resource", "public", "annotated", "start-up"];
/** With fewer programs and screens than this, they may be a library's examples. */
const FEW_STARTS = 6;

/** A manifest stands for the components that it names. */
function startsOf({ model }: Context, symbol: CodeSymbol): Start[] {
  if (symbol.entry !== "main" || symbol.language !== "Resource") return [{ symbol, reason: symbol.entry }];
  const components = new Set(model.calls.from(symbol).map(({ to }) => to.owner ?? to));
  return [...components].filter(({ isLibrary }) => !isLibrary).map((type) => ({ symbol: type, reason: "manifest" }));
}

/** A public method that the project does not call itself. */
function isApi({ model, relations }: Context, symbol: CodeSymbol): boolean {
  return (
    !symbol.isType &&
    !symbol.entry &&
    symbol.access === "public" &&
    (symbol.owner?.access ?? "public") === "public" &&
    model.calls.countFrom(symbol) > 0 &&
    model.overrides.countFrom(symbol) === 0 &&
    relations.callers(symbol).length === 0
  );
}

/** A program's own `main` lies nearer the root than its tools'. Of anything else, the busiest comes first. */
function weightOf({ model }: Context, { symbol, reason }: Start): number {
  if (reason === "main") return -(symbol.file?.path.split("/").length ?? 0);
  return symbol.isType ? symbol.methods.length : model.calls.countFrom(symbol);
}

export function entryPoints(context: Context, symbols: CodeSymbol[]): List {
  const rankOf = ({ reason }: Start): number => REASONS.indexOf(reason);
  const known = symbols.filter(({ entry }) => entry).flatMap((symbol) => startsOf(context, symbol));
  const isLibrary = known.filter((start) => rankOf(start) < REASONS.indexOf("public")).length < FEW_STARTS;
  const api = isLibrary ? symbols.filter((symbol) => isApi(context, symbol)) : [];
  const starts = [...known, ...api.map((symbol) => ({ symbol, reason: "public" }))];

  const entryFor = ({ symbol, reason }: Start): Entry => {
    const entry = entryOf(context, symbol);
    return { ...entry, scope: entry.scope || (symbol.isType ? "" : (symbol.file?.path ?? "")), aside: reason };
  };
  const byWeight = ranked(starts, (start) => weightOf(context, start));
  return listOf(
    ranked(byWeight, (start) => -rankOf(start)),
    entryFor,
    "Entry points",
  );
}
