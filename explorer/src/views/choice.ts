// The answer to a link whose name fits several symbols, or none.
import { type Found, isFile } from "../model/search";
import { counted } from "../words";
import { FILE_BADGE } from "./cards";
import { entryOf, listOf } from "./details";
import { fold } from "./routes";
import type { Context, View } from "./view";

const CHOICE_LIMIT = 36;
const SUGGESTION_LIMIT = 12;

export function choiceView(context: Context, name: string, matches: Found[]): View {
  const choices = matches.length > 0 ? matches : context.search.find(name, SUGGESTION_LIMIT);
  const { shown, more } = fold(context.route, "choices", choices, CHOICE_LIMIT, (found) =>
    isFile(found) ? found.name : found.title,
  );
  const cards = shown.map((found, index) => {
    const { label, scope, aside, badge, route } = entryOf(context, found);
    const hint = (isFile(found) ? found.path : found.file?.path) ?? aside;
    return { heading: { key: `choice-${index}`, label, detail: scope || hint, hint, badge, route }, rows: [] };
  });
  const verdict = matches.length > 0 ? counted(matches.length, "match", "matches") : "Nothing has this name";

  return {
    title: name,
    crumbs: [{ label: name, route: context.route }],
    controls: [],
    scene: [
      {
        title: matches.length > 0 ? verdict : "The nearest names",
        flow: "grid",
        cards: more ? [...cards, { rows: [more] }] : cards,
        links: [],
      },
    ],
    note: matches.length > 0 ? "" : verdict,
    details: {
      badge: { ...FILE_BADGE, letter: "?" },
      title: name,
      subtitle: verdict,
      facts: [],
      tabs: [{ title: "Names", lists: [listOf(choices, (found) => entryOf(context, found))] }],
    },
  };
}
