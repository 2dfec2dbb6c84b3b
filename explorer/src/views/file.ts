// A file: what it declares, beside its text.
import { groupBy } from "../collections";
import type { SourceFile } from "../model/symbols";
import { counted, dotted } from "../words";
import { FILE_BADGE, itemOf, methodCards } from "./cards";
import { memberCard } from "./classes";
import { entryOf, listOf, tabOf } from "./details";
import { fileCrumbs } from "./routes";
import type { Context, View } from "./view";

const MEMBER_LIMIT = 24;

export function fileView(context: Context, file: SourceFile): View {
  const byType = groupBy(file.symbols, (symbol) => (symbol.isType ? symbol : symbol.owner));
  const cards = Array.from(byType).flatMap(([type, symbols]) => {
    const methods = symbols.filter((symbol) => !symbol.isType);
    if (type) return [memberCard(context, type, methods, MEMBER_LIMIT)];
    return methodCards(
      context,
      methods.map((method) => itemOf(context, method)),
    );
  });
  return {
    title: file.name,
    crumbs: fileCrumbs(context, file),
    controls: [],
    scene: [{ flow: "grid", cards, links: [] }],
    note: cards.length > 0 ? "" : "No type or method is defined in this file",
    details: {
      badge: FILE_BADGE,
      title: file.name,
      subtitle: dotted(file.language, counted(file.lineCount, "line"), file.isTest && "test"),
      facts: [["Path", file.path]],
      place: { file, line: 0, lastLine: 0 },
      tabs: [
        tabOf(
          "Symbols",
          listOf(file.symbols, (symbol) => entryOf(context, symbol)),
        ),
      ],
    },
  };
}
