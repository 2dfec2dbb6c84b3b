// The part of the project that a route names: all of it, a folder or a module.
import { ranked, sum } from "../collections";
import { callsReceived } from "../model/dependencies";
import { isWithin, lineCount } from "../model/folders";
import type { CodeSymbol, SourceFile } from "../model/symbols";
import { counted, dotted } from "../words";
import { FOLDER_BADGE } from "./cards";
import { entryOf, listOf } from "./details";
import { entryPoints } from "./entries";
import type { Context, Details, Entry, List } from "./view";

export interface Area {
  readonly title: string;
  readonly files: SourceFile[];
  readonly symbols: CodeSymbol[];
  /** The outermost ones, the largest first. */
  readonly types: CodeSymbol[];
  /** From outside the type. */
  readonly callsTo: (type: CodeSymbol) => number;
}

const PREVIEW = 6;

/** Lines of code, counting the methods that extensions and categories add elsewhere. */
export function sizeOf(type: CodeSymbol): number {
  const isElsewhere = ({ file, line }: CodeSymbol): boolean =>
    file !== type.file || line < type.line || line > type.lastLine;
  const lines = ({ line, lastLine }: CodeSymbol): number => lastLine - line + 1;
  return lines(type) + sum(type.methods, (method) => (isElsewhere(method) ? lines(method) : 0));
}

export function areaOf({ model, route, relations }: Context): Area {
  const isInFolder = ({ folder }: SourceFile): boolean =>
    route.flat ? folder === route.folder : isWithin(folder, route.folder);
  const all = model.files.filter((file) => isInFolder(file) && (!route.module || file.module === route.module));
  const shown = all.filter((file) => relations.toggles.tests || !file.isTest);
  const files = shown.length > 0 ? shown : all;
  const symbols = symbolsIn(files);
  const received = callsReceived(model, relations.toggles.guesses, (caller) => relations.shows(caller));
  return {
    title: route.module || route.folder || model.title,
    files,
    symbols,
    types: ranked(symbols.filter(isTopType), sizeOf),
    callsTo: (type) => received[type.index] ?? 0,
  };
}

export function isTopType(symbol: CodeSymbol): boolean {
  return symbol.isType && !symbol.owner;
}

export function symbolsIn(files: SourceFile[]): CodeSymbol[] {
  const symbols: CodeSymbol[] = [];
  for (const file of files) for (const symbol of file.symbols) symbols.push(symbol);
  return symbols;
}

function mostCalled(context: Context, { types, callsTo }: Area): List {
  const entryFor = (type: CodeSymbol): Entry => ({ ...entryOf(context, type), aside: counted(callsTo(type), "call") });
  return listOf(ranked(types.filter(callsTo), callsTo), entryFor, "Most called types");
}

export function areaDetails(context: Context, area: Area): Details {
  const { title } = area;
  const files = area.files.filter((file) => !file.isContext);
  const symbols = symbolsIn(files);
  const types = area.types.filter((type) => !type.file?.isContext);
  const typeCount = sum(symbols, (symbol) => Number(symbol.isType));
  const languages = new Set(files.map((file) => file.language).filter((language) => language !== "Resource"));
  const largest = listOf(
    types,
    (type) => ({ ...entryOf(context, type), aside: counted(sizeOf(type), "line") }),
    "Largest types",
  );
  const summary = [entryPoints(context, symbols), largest, mostCalled(context, area)];
  return {
    badge: FOLDER_BADGE,
    title,
    subtitle: dotted(...languages),
    figures: [
      ["files", files.length],
      ["lines", lineCount(files)],
      ["types", typeCount],
      ["methods", symbols.length - typeCount],
    ],
    facts: [],
    tabs: [
      { title: "Summary", lists: summary.map((list) => ({ ...list, preview: PREVIEW })) },
      {
        title: "Files",
        count: files.length,
        lists: [listOf(files, (file) => ({ ...entryOf(context, file), aside: counted(file.lineCount, "line") }))],
      },
    ],
  };
}
