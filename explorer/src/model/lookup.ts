// Symbols by the names that the command line takes: `save`, `Store.save(_:to:)`, `-[Store save:]`, `Store.m:120`.
import { at, lazy, ranked } from "../collections";
import type { Model } from "./model";
import { indexRows } from "./rows";
import { bareName, type CodeSymbol, fullName, qualifiedName } from "./symbols";

/** A name, and which of the symbols with that full name is meant, from 1. Zero leaves that open. */
export interface Address {
  readonly q: string;
  readonly n: number;
}

function withoutSpaces(text: string): string {
  return text.replaceAll(" ", "");
}

function isOwn(symbol: CodeSymbol): boolean {
  return !symbol.isLibrary;
}

function isOwnedBy(symbol: CodeSymbol, qualifier: string): boolean {
  const { owner, file } = symbol;
  if (!qualifier) return true;
  if (owner && !qualifier.endsWith(owner.title)) return false;
  const scope = qualifiedName(symbol).slice(0, -symbol.title.length);
  return `.${file?.module ?? ""}.${scope}`.endsWith(`.${qualifier}.`);
}

export class Lookup {
  private readonly byTitle = lazy(() =>
    indexRows(
      this.model.symbols.map(({ titleIndex }) => titleIndex),
      this.model.titles.length,
    ),
  );

  constructor(private readonly model: Model) {}

  /** The symbols that an address may mean. The project's own hide a library's. */
  resolve({ q, n }: Address): CodeSymbol[] {
    const matches = this.matches(q);
    const twins = matches.filter((symbol) => fullName(symbol) === q);
    const chosen = twins[n - 1];
    if (chosen) return [chosen];
    return [twins.filter(isOwn), matches.filter(isOwn), twins].find((some) => some.length > 0) ?? matches;
  }

  /** The full name, with a number if others have it too. */
  addressOf(symbol: CodeSymbol): Address {
    const q = fullName(symbol);
    const twins = this.titled(symbol.titleIndex).filter(
      (other) => other.owner?.titleIndex === symbol.owner?.titleIndex && fullName(other) === q,
    );
    const isClear = isOwn(symbol) && twins.filter(isOwn).length === 1;
    return { q, n: isClear ? 0 : twins.indexOf(symbol) + 1 };
  }

  private titled(titleIndex: number): CodeSymbol[] {
    return Array.from(this.byTitle()(titleIndex), (index) => at(this.model.symbols, index));
  }

  private withBareName(name: string): CodeSymbol[] {
    const symbols: CodeSymbol[] = [];
    this.model.titles.forEach((title, index) => {
      if (title.startsWith(name) && bareName(title) === name) symbols.push(...this.titled(index));
    });
    return symbols;
  }

  private matches(text: string): CodeSymbol[] {
    const named = this.named(text);
    if (named.length > 0) return named;

    const [, sign, type, selector] = /^([-+]?)\[(\w+)(?: ?\(\w*\))? +(\S+)\]$/.exec(text) ?? [];
    if (type && selector) {
      return this.named(`${type}.${selector}`).filter((method) => !sign || method.isStatic === (sign === "+"));
    }
    const [, path, line] = /^(.+):(\d+)$/.exec(text) ?? [];
    return path ? this.atLine(path, Number(line)) : [];
  }

  /** A title may hold dots itself, so each dot is tried as the end of the qualifier. */
  private named(text: string): CodeSymbol[] {
    const whole: CodeSymbol[] = [];
    const bare: CodeSymbol[] = [];
    for (const dot of [-1, ...Array.from(text.matchAll(/\./g), (match) => match.index)]) {
      const title = text.slice(dot + 1);
      const qualifier = text.slice(0, Math.max(dot, 0));
      for (const symbol of this.withBareName(bareName(title))) {
        if (!isOwnedBy(symbol, qualifier)) continue;
        if (withoutSpaces(symbol.title) === withoutSpaces(title)) whole.push(symbol);
        else if (title === bareName(title)) bare.push(symbol);
      }
    }
    return whole.some(isOwn) ? whole : [...whole, ...bare];
  }

  private atLine(path: string, line: number): CodeSymbol[] {
    return this.model.files
      .filter((file) => `/${file.path}`.endsWith(`/${path}`))
      .flatMap((file) => {
        const around = file.symbols.filter((symbol) => symbol.line <= line && line <= symbol.lastLine);
        return ranked(around, (symbol) => symbol.line - symbol.lastLine).slice(0, 1);
      });
  }
}
