// The shortest ways from one method, or any of a type's, to another.
import { obtain, ranked } from "../collections";
import { type Relations, type Step, weightBeyond } from "./relations";
import type { CodeSymbol } from "./symbols";

export interface Hop {
  readonly from: CodeSymbol;
  readonly step: Step;
}

const MOST_PATHS = 6;

function methodsOf(symbol: CodeSymbol): CodeSymbol[] {
  return symbol.isType ? symbol.methods : [symbol];
}

/** Follows the arrivals back from `end`, one path at a time. */
function* pathsTo(end: CodeSymbol, arrivals: Map<CodeSymbol, Hop[]>): Generator<Hop[]> {
  const hops = arrivals.get(end) ?? [];
  if (hops.length === 0) yield [];
  for (const hop of hops) for (const path of pathsTo(hop.from, arrivals)) yield [...path, hop];
}

function firstPaths(ends: CodeSymbol[], arrivals: Map<CodeSymbol, Hop[]>): Hop[][] {
  const paths: Hop[][] = [];
  for (const end of ends) {
    for (const path of pathsTo(end, arrivals)) if (paths.push(path) === MOST_PATHS) return paths;
  }
  return paths;
}

/** A few of the equally short paths, first those to the weightiest of a type's methods; none if there is no way. */
export function shortestPaths(relations: Relations, start: CodeSymbol, end: CodeSymbol): Hop[][] {
  const goals = new Set(methodsOf(end));
  let frontier = methodsOf(start);
  const arrivals = new Map<CodeSymbol, Hop[]>(frontier.map((method) => [method, []]));
  const weightOf = (method: CodeSymbol): number => weightBeyond(method, (other) => relations.onward(other));

  while (frontier.length > 0) {
    const level = new Map<CodeSymbol, Hop[]>();
    for (const from of frontier) {
      for (const step of relations.onward(from)) {
        if (!arrivals.has(step.symbol)) obtain(level, step.symbol, () => []).push({ from, step });
      }
    }
    for (const [method, hops] of level) arrivals.set(method, hops);
    frontier = [...level.keys()];
    const reached = frontier.filter((method) => goals.has(method));
    if (reached.length > 0) return firstPaths(ranked(reached, weightOf), arrivals);
  }
  return [];
}
