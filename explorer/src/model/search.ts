// Search over all types, methods and files. Each word must fit a name or what it is in, and one must fit the name.
import { lazy, obtain } from "../collections";
import { SCORE_WHOLE, scoreWord, type Searchable, searchable } from "./fuzzy";
import type { Model } from "./model";
import { type CodeSymbol, qualifiedName, type SourceFile } from "./symbols";

export type Found = CodeSymbol | SourceFile;

/** Many entries share a name or a scope, which is scored once for each word. */
interface Term extends Searchable {
  scoredFor: Searchable | undefined;
  score: number;
}

interface Entry {
  readonly found: Found;
  readonly name: Term;
  readonly scope: Term;
  readonly bias: number;
}

const SCOPE_WEIGHT = 0.7;

export function isFile(found: Found): found is SourceFile {
  return "path" in found;
}

export function wordsOf(query: string): Searchable[] {
  const words = query.replace(/^[-+](?=\[)/, "").split(/[\s./[\]]+/);
  return words.filter(Boolean).map(searchable);
}

function makeTerm(text: string): Term {
  const { lower, letters } = searchable(text);
  return { text, lower, letters, scoredFor: undefined, score: 0 };
}

function biasOf(symbol: CodeSymbol): number {
  return (symbol.isType ? 6 : 0) - (symbol.isLibrary ? 40 : 0) - (symbol.isTest ? 18 : 0) - symbol.title.length / 8;
}

function makeEntries(model: Model): Entry[] {
  const terms = new Map<string, Term>();
  const scopes = new Map<CodeSymbol, Term>();
  const term = (text: string): Term => obtain(terms, text, () => makeTerm(text));
  const scopeOf = ({ owner, isType, detail, file }: CodeSymbol): Term =>
    owner ? obtain(scopes, owner, () => makeTerm(qualifiedName(owner))) : term(isType ? detail : (file?.name ?? ""));

  const symbols = model.symbols.map((found): Entry => ({
    found,
    name: term(found.title),
    scope: scopeOf(found),
    bias: biasOf(found),
  }));
  // A resource is there already, as the caller that it is.
  const files = model.files
    .filter((file) => file.language !== "Resource")
    .map((found): Entry => {
      const bias = -4 - (found.isTest ? 18 : 0) - found.name.length / 8;
      return { found, name: term(found.name), scope: term(found.folder), bias };
    });
  return symbols.concat(files);
}

function scoreTerm(word: Searchable, term: Term): number {
  if (term.scoredFor !== word) {
    term.scoredFor = word;
    term.score = scoreWord(word, term);
  }
  return term.score;
}

/** Zero if the entry does not match. */
function scoreEntry(words: Searchable[], entry: Entry): number {
  let total = 0;
  let fitsName = false;
  for (const word of words) {
    const inName = scoreTerm(word, entry.name);
    const inScope = words.length > 1 ? scoreTerm(word, entry.scope) * SCOPE_WEIGHT : 0;
    if (inName === 0 && inScope === 0) return 0;
    fitsName ||= inName >= inScope;
    total += Math.max(inName, inScope);
  }
  return fitsName ? total / words.length : 0;
}

export class Search {
  /** Builds the index ahead of the first key. */
  readonly prepare = lazy(() => makeEntries(this.model));

  constructor(private readonly model: Model) {}

  find(query: string, limit: number): Found[] {
    const words = wordsOf(query);
    const whole = query.trim().toLowerCase();
    const best: { found: Found; score: number }[] = [];
    let threshold = -Infinity;

    for (const entry of this.prepare()) {
      const fit = scoreEntry(words, entry);
      if (fit === 0) continue;
      const score = (entry.name.lower === whole ? SCORE_WHOLE : fit) + entry.bias;
      if (score <= threshold) continue;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { found: entry.found, score });
      if (best.length > limit) threshold = best.pop()?.score ?? threshold;
    }
    return best.map(({ found }) => found);
  }
}
