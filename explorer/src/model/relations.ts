// A symbol's neighbours, each once, as far as the toggles show them.
import { groupBy } from "../collections";
import type { Edge } from "./edges";
import type { Model } from "./model";
import type { CodeSymbol } from "./symbols";

export interface Toggles {
  readonly library: boolean;
  readonly guesses: boolean;
  readonly tests: boolean;
}

export const EVERYTHING: Toggles = { library: true, guesses: true, tests: true };

export type StepKind = "call" | "guess" | "reference" | "override" | "extends" | "implements" | "use" | "fold";

/** The way to one neighbour, with every place that makes it. */
export interface Step {
  readonly symbol: CodeSymbol;
  readonly kind: StepKind;
  readonly edges: Edge[];
}

function callKind(edges: Edge[]): StepKind {
  if (edges.every((edge) => edge.isGuess)) return "guess";
  return edges.every((edge) => edge.isReference) ? "reference" : "call";
}

function inheritanceKind(edges: Edge[]): StepKind {
  return edges.some((edge) => edge.isConformance) ? "implements" : "extends";
}

function steps(all: Edge[], end: "from" | "to", kindOf: (edges: Edge[]) => StepKind): Step[] {
  const bySymbol = groupBy(all, (edge) => edge[end]);
  return Array.from(bySymbol, ([symbol, edges]) => ({ symbol, kind: kindOf(edges), edges }));
}

const LOOK_AHEAD = 30;

/** From 0 to below 1: how much lies beyond a symbol, which tells what does the work from an accessor. */
export function weightBeyond(symbol: CodeSymbol, next: (symbol: CodeSymbol) => Step[]): number {
  const seen = new Set([symbol]);
  for (const other of seen) {
    if (seen.size >= LOOK_AHEAD) break;
    for (const step of next(other)) if (step.kind !== "guess" && step.kind !== "override") seen.add(step.symbol);
  }
  return Math.min(seen.size, LOOK_AHEAD) / (LOOK_AHEAD + 1);
}

export class Relations {
  constructor(
    private readonly model: Model,
    readonly toggles: Toggles,
  ) {}

  shows(symbol: CodeSymbol): boolean {
    return (this.toggles.library || !symbol.isLibrary) && (this.toggles.tests || !symbol.isTest);
  }

  callees(method: CodeSymbol): Step[] {
    return steps(this.shown(this.model.calls.from(method), "to"), "to", callKind);
  }

  callers(method: CodeSymbol): Step[] {
    return steps(this.shown(this.model.calls.to(method), "from"), "from", callKind);
  }

  /** A library's method is shown whatever the toggles say: it tells who calls this one. */
  overridden(method: CodeSymbol): Step[] {
    return steps(this.model.overrides.from(method), "to", () => "override");
  }

  overriders(method: CodeSymbol): Step[] {
    return steps(this.shown(this.model.overrides.to(method), "from"), "from", () => "override");
  }

  /** Where control can go from a method. */
  onward(method: CodeSymbol): Step[] {
    return [...this.overriders(method), ...this.callees(method)];
  }

  /** Where control can come from. */
  backward(method: CodeSymbol): Step[] {
    return [...this.overridden(method), ...this.callers(method)];
  }

  /** A library's too, since they say what the type is. */
  supertypes(type: CodeSymbol): Step[] {
    return steps(this.model.supertypes.from(type), "to", inheritanceKind);
  }

  subtypes(type: CodeSymbol): Step[] {
    return steps(this.shown(this.model.supertypes.to(type), "from"), "from", inheritanceKind);
  }

  /** What names the type or calls its methods, from outside it. */
  users(type: CodeSymbol): Step[] {
    const edges = [...this.model.uses.to(type), ...type.methods.flatMap((method) => this.model.calls.to(method))];
    const outside = this.shown(edges, "from").filter(({ from }) => from !== type && from.owner !== type);
    return steps(outside, "from", () => "use");
  }

  private shown(edges: Edge[], end: "from" | "to"): Edge[] {
    return edges.filter((edge) => (this.toggles.guesses || !edge.isGuess) && this.shows(edge[end]));
  }
}
