// One relation between symbols. Edges stay in columns, since there can be millions, and are indexed on first use.
import { at, lazy } from "../collections";
import { indexRows } from "./rows";
import type { CodeSymbol, SourceFile } from "./symbols";

export type EdgeColumns = Record<"from" | "to" | "file" | "line" | "column" | "flags", number[]>;

export interface Edge {
  readonly from: CodeSymbol;
  readonly to: CodeSymbol;
  readonly file: SourceFile | undefined;
  readonly line: number;
  /** In bytes from 1, or 0 if it is not known. */
  readonly column: number;
  readonly isGuess: boolean;
  readonly isReference: boolean;
  readonly isConformance: boolean;
}

const IS_GUESS = 1;
const IS_REFERENCE = 2;
const IS_CONFORMANCE = 4;

export class Edges {
  private readonly byFrom = lazy(() => indexRows(this.columns.from, this.symbols.length));
  private readonly byTo = lazy(() => indexRows(this.columns.to, this.symbols.length));
  private readonly byFile = lazy(() => indexRows(this.columns.file, this.files.length));

  constructor(
    private readonly columns: EdgeColumns,
    private readonly symbols: CodeSymbol[],
    private readonly files: SourceFile[],
  ) {}

  from(symbol: CodeSymbol): Edge[] {
    return Array.from(this.byFrom()(symbol.index), (row) => this.edge(row));
  }

  to(symbol: CodeSymbol): Edge[] {
    return Array.from(this.byTo()(symbol.index), (row) => this.edge(row));
  }

  countFrom(symbol: CodeSymbol): number {
    return this.byFrom()(symbol.index).length;
  }

  within(file: SourceFile): Edge[] {
    return Array.from(this.byFile()(file.index), (row) => this.edge(row));
  }

  /** Visits the indices of every edge's ends, and its row, without making objects. */
  scan(withGuesses: boolean, visit: (from: number, to: number, row: number) => void): void {
    const { from, to, flags } = this.columns;
    for (let row = 0; row < from.length; row++) {
      if (withGuesses || !((flags[row] ?? 0) & IS_GUESS)) visit(from[row] ?? 0, to[row] ?? 0, row);
    }
  }

  edge(row: number): Edge {
    const { from, to, file, line, column, flags } = this.columns;
    return {
      from: at(this.symbols, at(from, row)),
      to: at(this.symbols, at(to, row)),
      file: this.files[at(file, row)],
      line: at(line, row),
      column: at(column, row),
      isGuess: (at(flags, row) & IS_GUESS) !== 0,
      isReference: (at(flags, row) & IS_REFERENCE) !== 0,
      isConformance: (at(flags, row) & IS_CONFORMANCE) !== 0,
    };
  }
}
