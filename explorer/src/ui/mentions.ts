// Which tokens of a file stand for which symbols.
import { groupBy } from "../collections";
import type { Edge } from "../model/edges";
import type { Model } from "../model/model";
import { bareName, type CodeSymbol, type SourceFile } from "../model/symbols";
import type { Token } from "./syntax";

export interface Mention {
  readonly symbol: CodeSymbol;
  readonly line: number;
  /** In bytes from 1, or 0 if it is not known. */
  readonly column: number;
  readonly role: "call" | "guess" | "use" | "declaration";
}

export function mentionOf({ to, line, column, isGuess }: Edge): Mention {
  if (to.isType) return { symbol: to, line, column, role: "use" };
  return { symbol: to, line, column, role: isGuess ? "guess" : "call" };
}

/** By line. Where several fall on one token, the first counts. */
export function mentionsIn(model: Model, file: SourceFile): Map<number, Mention[]> {
  const edges = [model.calls, model.supertypes, model.uses].flatMap((relation) => relation.within(file));
  const declarations = file.symbols.map((symbol): Mention => ({
    symbol,
    line: symbol.line,
    column: 0,
    role: "declaration",
  }));
  return groupBy([...declarations, ...edges.map(mentionOf)], ({ line }) => line);
}

const encoder = new TextEncoder();

/** A replacement character is taken to stand for one byte, as it does in Latin-1. */
function byteLength(text: string): number {
  return encoder.encode(text.replaceAll("\uFFFD", "?")).length;
}

function tokenAt(tokens: Token[], column: number): number {
  let end = 0;
  return tokens.findIndex(({ text }) => (end += byteLength(text)) >= column);
}

/** The name at the column; or, where that holds `new` or an XML tag, the next token to spell the symbol's name. */
export function findToken(tokens: Token[], { symbol, column }: Mention): Token | undefined {
  const name = bareName(symbol.title);
  const rest = tokens.slice(Math.max(tokenAt(tokens, column), 0));
  const spells = ({ text, kind }: Token): boolean =>
    text === name || (kind === "string" && text.split(/\W/).includes(name));
  const first = column > 0 ? rest[0] : undefined;
  if (first?.kind === "name" || first?.kind === "type") return first;
  return rest.find(spells) ?? (first?.kind === "keyword" && !first.text.startsWith("<") ? first : undefined);
}
