// An area as its folders, modules or types, with the dependencies between them; or as a class diagram.
import { at, greatest } from "../collections";
import { dependenciesAmong, strongest } from "../model/dependencies";
import { moved } from "../route";
import type { Item, Link } from "../scene/scene";
import { counted, figure } from "../words";
import { type Area, areaDetails, areaOf } from "./area";
import { itemOf } from "./cards";
import { classDiagram } from "./classes";
import { folderGroups, type Group, GROUP_LIMIT, type Groups, isModular, moduleGroups, typeGroups } from "./groups";
import { fold, folderCrumbs, switchOption } from "./routes";
import type { Context, Control, View } from "./view";

type Grouping = "folders" | "modules" | "types" | "classes";

/** The groups share these rows, so that few of them fill the window too. */
const ROWS_IN_ALL = 36;
const MOST_ROWS_EACH = 5;
const FEW_DEPENDENCIES = 18;

function dependencyScene(context: Context, groups: Group[], more: Item | undefined): Pick<View, "scene" | "note"> {
  const { model, route } = context;
  const all = dependenciesAmong(
    model,
    groups.map(({ symbols }) => symbols),
    route.guesses,
  );
  const drawn = route.all || all.length <= FEW_DEPENDENCIES ? all : strongest(all);
  const most = greatest(all, ({ count }) => count);
  const links = all.map((dependency): Link => {
    const { from, to, count, edges } = dependency;
    const [user, used] = [at(groups, from).heading, at(groups, to).heading];
    const hint = `${user.label} uses ${used.label}\n${counted(count, "place")}`;
    const isMinor = !drawn.includes(dependency);
    return { from: user.key, to: used.key, kind: "use", hint, strength: Math.sqrt(count / most), isMinor, edges };
  });
  const cards = groups.map(({ heading, highlights }) => ({
    heading,
    rows: highlights
      .slice(0, Math.min(ROWS_IN_ALL / groups.length, MOST_ROWS_EACH))
      .map((symbol) => itemOf(context, symbol)),
  }));
  return {
    scene: [{ flow: "down", hasSpareRows: true, cards: more ? [...cards, { rows: [more] }] : cards, links }],
    note:
      drawn.length < all.length
        ? `${drawn.length} of ${figure(all.length)} dependencies: point at a name for all of its own`
        : "",
  };
}

function groupingControl({ route }: Context, offered: Grouping[], chosen: Grouping): Control {
  const labels = { folders: "Folders", modules: "Modules", types: "Types", classes: "Class diagram" };
  return {
    options: offered.map((by) => ({ label: labels[by], isOn: by === chosen, route: { ...route, by, more: "" } })),
  };
}

function sceneOf(context: Context, area: Area, grouping: Grouping, groups: Groups): Pick<View, "scene" | "note"> {
  if (area.symbols.length === 0) return { scene: [], note: "No type or method is defined here" };
  if (grouping === "classes") return classDiagram(context, area);
  const makers = grouping === "types" ? typeGroups(context, area) : groups;
  const { shown, more } = fold(context.route, "groups", makers, GROUP_LIMIT, ({ name }) => name);
  return dependencyScene(
    context,
    shown.map(({ make }) => make()),
    more,
  );
}

export function overview(context: Context): View {
  const { route } = context;
  const area = areaOf(context);
  const groups = { folders: folderGroups(context, area), modules: moduleGroups(context, area), types: [], classes: [] };
  const divisions = (["folders", "modules"] as const).filter((by) => groups[by].length > 1);
  const offered: Grouping[] = [...divisions, "types", "classes"];
  const isWorthDividing = area.types.length > GROUP_LIMIT;
  const preferred = isModular(area) ? divisions.toReversed() : divisions;
  const fallback = preferred.find((by) => isWorthDividing && groups[by].length > 2) ?? "types";
  const grouping = offered.find((by) => by === route.by) ?? fallback;
  const option =
    grouping === "classes"
      ? switchOption(route, "members", "Members", "List each type's methods")
      : switchOption(route, "all", "All dependencies", "Draw the weak dependencies too");

  return {
    title: area.title,
    crumbs: [
      ...(route.module ? [{ label: route.module, route: moved(route, { module: route.module }) }] : []),
      ...folderCrumbs(context, route.folder),
    ],
    controls: [groupingControl(context, offered, grouping), { options: [option] }],
    ...sceneOf(context, area, grouping, groups[grouping]),
    details: areaDetails(context, area),
  };
}
