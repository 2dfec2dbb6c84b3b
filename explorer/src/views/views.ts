// Which view a route asks for.
import { Relations } from "../model/relations";
import type { CodeSymbol } from "../model/symbols";
import { choiceView } from "./choice";
import { fileView } from "./file";
import { methodView } from "./method";
import { overview } from "./overview";
import { pathView } from "./path";
import { typeView } from "./type";
import type { Context, View } from "./view";

function symbolView(outer: Context, symbol: CodeSymbol): View {
  // Among tests, hiding tests would hide the subject's own helpers.
  const relations = new Relations(outer.model, { ...outer.relations.toggles, tests: true });
  const context = symbol.isTest ? { ...outer, relations } : outer;
  const { route, lookup } = context;
  if (!route.to) return symbol.isType ? typeView(context, symbol) : methodView(context, symbol);

  const ends = lookup.resolve({ q: route.to, n: route.toN });
  return ends[0] && ends.length === 1 ? pathView(context, symbol, ends[0]) : choiceView(context, route.to, ends);
}

export function viewOf(context: Context): View {
  const { model, route, lookup } = context;
  if (route.q) {
    const matches = lookup.resolve(route);
    return matches[0] && matches.length === 1 ? symbolView(context, matches[0]) : choiceView(context, route.q, matches);
  }
  if (route.file) {
    const file = model.files.find(({ path }) => path === route.file);
    const resource = file?.language === "Resource" && file.symbols[0];
    if (resource) return symbolView(context, resource);
    return file ? fileView(context, file) : choiceView(context, route.file, []);
  }
  return overview(context);
}
