// Search over all types, methods and files. Each word must fit a name or what it is in, and one must fit the name.
import { at, lazy } from "../collections";
import { SCORE_WHOLE, Vocabulary } from "./fuzzy";
import type { Model } from "./model";
import { type CodeSymbol, qualifiedName, type SourceFile } from "./symbols";

export type Found = CodeSymbol | SourceFile;

/** Entries are in columns, and share their names and scopes, so that a key costs a few passes over flat arrays. */
interface Index {
  readonly found: Found[];
  readonly names: Vocabulary;
  readonly scopes: Vocabulary;
  readonly nameOf: Uint32Array;
  readonly scopeOf: Uint32Array;
  /** What is taken off the score: short names of the project's own code come first. */
  readonly handicaps: Float32Array;
}

const SCOPE_WEIGHT = 0.7;
const HANDICAPS = { method: 6, file: 10, test: 18, library: 40, eachLetter: 1 / 8 };

export function isFile(found: Found): found is SourceFile {
  return "path" in found;
}

export function wordsOf(query: string): string[] {
  return query
    .toLowerCase()
    .replace(/^[-+](?=\[)/, "")
    .split(/[\s./[\]]+/)
    .filter(Boolean);
}

function handicapOf(name: string, isTest: boolean): number {
  return name.length * HANDICAPS.eachLetter + (isTest ? HANDICAPS.test : 0);
}

/** The type's own name comes first, where a word scores best. */
function scopeText(owner: CodeSymbol): string {
  return `${owner.title}:${qualifiedName(owner).slice(0, -owner.title.length)}`;
}

function makeIndex({ symbols, titles, files: allFiles }: Model): Index {
  // A resource is there already, as the caller that it is.
  const files = allFiles.filter((file) => file.language !== "Resource");
  const found = (symbols as Found[]).concat(files);
  const [nameOf, scopeOf, memberScopes] = [
    new Uint32Array(found.length),
    new Uint32Array(found.length),
    new Uint32Array(symbols.length),
  ];
  const handicaps = new Float32Array(found.length);
  const scopes = [""];

  for (const { index, title, titleIndex, owner, isType, isTest, isLibrary, detail, file } of symbols) {
    nameOf[index] = titleIndex;
    if (owner && memberScopes[owner.index] === 0) memberScopes[owner.index] = scopes.push(scopeText(owner)) - 1;
    scopeOf[index] = owner ? (memberScopes[owner.index] ?? 0) : scopes.push(isType ? detail : (file?.name ?? "")) - 1;
    handicaps[index] =
      handicapOf(title, isTest) + (isType ? 0 : HANDICAPS.method) + (isLibrary ? HANDICAPS.library : 0);
  }
  files.forEach(({ name, folder, isTest }, index) => {
    nameOf[symbols.length + index] = titles.length + index;
    scopeOf[symbols.length + index] = scopes.push(folder) - 1;
    handicaps[symbols.length + index] = handicapOf(name, isTest) + HANDICAPS.file;
  });
  const names = new Vocabulary(titles.concat(files.map(({ name }) => name)));
  return { found, names, scopes: new Vocabulary(scopes), nameOf, scopeOf, handicaps };
}

/** For each entry, the mean score of the words; 0 if it does not match. */
function scoreEntries({ names, scopes, nameOf, scopeOf }: Index, words: string[]): Float32Array {
  const totals = new Float32Array(nameOf.length);
  const fitsName = new Uint8Array(nameOf.length);
  for (const word of words) {
    const [inNames, inScopes] = [names.scores(word), words.length > 1 ? scopes.scores(word) : undefined];
    for (let i = 0; i < totals.length; i++) {
      const inName = inNames[nameOf[i] ?? 0] ?? 0;
      const inScope = (inScopes?.[scopeOf[i] ?? 0] ?? 0) * SCOPE_WEIGHT;
      if (inName > inScope) fitsName[i] = 1;
      totals[i] = (totals[i] ?? 0) + (Math.max(inName, inScope) / words.length || -Infinity);
    }
  }
  for (let i = 0; i < totals.length; i++) if (!fitsName[i] || totals[i] === -Infinity) totals[i] = 0;
  return totals;
}

export class Search {
  /** Builds the index ahead of the first key. */
  readonly prepare = lazy(() => makeIndex(this.model));

  constructor(private readonly model: Model) {}

  find(query: string, limit: number): Found[] {
    const index = this.prepare();
    const words = wordsOf(query);
    const fits = scoreEntries(index, words);
    const whole = query.trim().toLowerCase();
    const best: { entry: number; score: number }[] = [];
    let threshold = -Infinity;

    for (let entry = 0; entry < fits.length; entry++) {
      const fit = fits[entry] ?? 0;
      if (fit === 0) continue;
      const isWhole = words.length > 1 && index.names.lower[index.nameOf[entry] ?? 0] === whole;
      const score = (isWhole ? SCORE_WHOLE : fit) - (index.handicaps[entry] ?? 0);
      if (score <= threshold) continue;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { entry, score });
      if (best.length > limit) threshold = best.pop()?.score ?? threshold;
    }
    return best.map(({ entry }) => at(index.found, entry));
  }
}
