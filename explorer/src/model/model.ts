import { at } from "../collections";
import { type EdgeColumns, Edges } from "./edges";
import { readTable, textAt, type Texts } from "./parts";
import {
  type CodeSymbol,
  type FileColumns,
  makeFiles,
  makeSymbols,
  type SourceFile,
  type SymbolColumns,
} from "./symbols";

export interface Model {
  readonly title: string;
  readonly hasSource: boolean;
  /** Whether hiding the tests would leave nothing. */
  readonly isAllTests: boolean;
  readonly files: SourceFile[];
  readonly symbols: CodeSymbol[];
  /** The distinct titles of the symbols. */
  readonly titles: string[];
  readonly calls: Edges;
  /** From a symbol to a type that it names. */
  readonly uses: Edges;
  /** From a type to a direct supertype. */
  readonly supertypes: Edges;
  /** From a method to one that it directly overrides. */
  readonly overrides: Edges;
}

export async function loadModel(): Promise<Model> {
  const [project, fileColumns, symbolColumns, calls, uses, supertypes, overrides] = await Promise.all([
    readTable<{ title: Texts; source: number[] }>("project"),
    readTable<FileColumns>("files"),
    readTable<SymbolColumns>("symbols"),
    readTable<EdgeColumns>("calls"),
    readTable<EdgeColumns>("uses"),
    readTable<EdgeColumns>("supertypes"),
    readTable<EdgeColumns>("overrides"),
  ]);
  const files = makeFiles(fileColumns);
  const symbols = makeSymbols(symbolColumns, files);
  return {
    title: textAt(project.title, 0),
    hasSource: at(project.source, 0) !== 0,
    isAllTests: files.every((file) => file.isTest),
    files,
    symbols,
    titles: symbolColumns.title.texts,
    calls: new Edges(calls, symbols, files),
    uses: new Edges(uses, symbols, files),
    supertypes: new Edges(supertypes, symbols, files),
    overrides: new Edges(overrides, symbols, files),
  };
}
