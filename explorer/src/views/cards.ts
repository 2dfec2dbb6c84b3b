// Symbols as cards, and steps as links.
import { at, groupBy } from "../collections";
import type { Step } from "../model/relations";
import { type CodeSymbol, fullName, type SourceFile } from "../model/symbols";
import type { Badge, Card, Heading, Item, Link } from "../scene/scene";
import { counted, dotted } from "../words";
import { routeTo } from "./routes";
import type { Context } from "./view";

export const FOLDER_BADGE: Badge = { letter: "/", tone: "folder" };
export const FILE_BADGE: Badge = { letter: "≡", tone: "folder" };
const RESOURCE_BADGE: Badge = { letter: "R", tone: "resource" };

const TYPE_TONES: Record<string, Badge["tone"]> = {
  interface: "interface",
  protocol: "interface",
  annotation: "interface",
  struct: "value",
  enum: "value",
  record: "value",
};

const STEP_VERBS: Record<Step["kind"], string> = {
  call: "calls",
  guess: "may call",
  reference: "refers to",
  override: "is overridden by",
  extends: "extends",
  implements: "implements",
  use: "uses",
  fold: "leads to",
};

export function fileBadge({ language }: SourceFile): Badge {
  return language === "Resource" ? RESOURCE_BADGE : FILE_BADGE;
}

export function badgeOf(symbol: CodeSymbol): Badge {
  if (symbol.language === "Resource" && symbol.file) return RESOURCE_BADGE;
  const letter = symbol.isType ? symbol.kind.charAt(0).toUpperCase().replace("U", "?") : "ƒ";
  if (symbol.isLibrary) return { letter, tone: "library" };
  return { letter, tone: symbol.isType ? (TYPE_TONES[symbol.kind] ?? "class") : "method" };
}

export function labelOf({ title, isStatic, owner, language, isType }: CodeSymbol): string {
  return language === "Objective-C" && owner && isStatic && !isType ? `+${title}` : title;
}

export function atLine(path: string, line: number): string {
  return line > 0 ? `${path}:${line}` : path;
}

export function locationOf({ file, line }: { file: SourceFile | undefined; line: number }): string {
  return file ? atLine(file.name, line) : "library";
}

export function keyOf(symbol: CodeSymbol): string {
  return String(symbol.index);
}

export function itemOf(context: Context, symbol: CodeSymbol, changes: Partial<Item> = {}): Item {
  return {
    key: keyOf(symbol),
    label: labelOf(symbol),
    hint: `${fullName(symbol)}\n${dotted(symbol.kind, locationOf(symbol))}`,
    route: routeTo(context, symbol),
    symbol,
    ...(symbol.isLibrary && { look: "library" }),
    ...changes,
  };
}

export function headingOf(context: Context, type: CodeSymbol, changes: Partial<Heading> = {}): Heading {
  return { ...itemOf(context, type), label: fullName(type), badge: badgeOf(type), ...changes };
}

/** Of the card that holds `method`: its type's, or for a free function its file's. */
function holderHeading(context: Context, method: CodeSymbol, key: string): Heading {
  const { owner, file, language } = method;
  if (owner) return headingOf(context, owner, { key });
  if (!file) return { key, label: "Library", hint: "Not in the project", look: "library", badge: badgeOf(method) };

  const isResource = language === "Resource";
  const badge = fileBadge(file);
  return { key, label: isResource ? "Resource" : file.name, hint: file.path, route: routeTo(context, file), badge };
}

/** Rows of methods, in a card for each type. */
export function methodCards(context: Context, rows: Item[]): Card[] {
  const byHolder = groupBy(rows, ({ symbol }) => symbol?.owner ?? symbol?.file ?? symbol?.isLibrary);
  return Array.from(byHolder.values(), (own) => {
    const { symbol, key } = at(own, 0);
    return symbol ? { heading: holderHeading(context, symbol, `holder-${key}`), rows: own } : { rows: own };
  });
}

/** The link between two symbols that `step`, taken from either end, stands for. */
export function linkOf(
  from: CodeSymbol,
  to: CodeSymbol,
  { kind, edges }: Step,
  keys?: Pick<Link, "from" | "to">,
): Link {
  const places = edges.length > 1 ? counted(edges.length, "place") : locationOf(at(edges, 0));
  const hint = `${fullName(from)} ${STEP_VERBS[kind]} ${fullName(to)}\n${places}`;
  return { from: keyOf(from), to: keyOf(to), kind, hint, edges: () => edges, ...keys };
}

export function foldLink(more: Item, keys: Pick<Link, "from" | "to">): Link {
  return { ...keys, kind: "fold", hint: more.label, edges: () => [] };
}
