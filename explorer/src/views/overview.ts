// An area as its folders, modules or types, with the dependencies between them; or as a class diagram.
import { at, greatest, groupBy, ranked } from "../collections";
import { dependenciesAmong, strongest } from "../model/dependencies";
import { commonFolder, cutFolders, lineCount } from "../model/folders";
import { type CodeSymbol, outermost, type SourceFile } from "../model/symbols";
import { moved, type Route } from "../route";
import type { Heading, Item, Link } from "../scene/scene";
import { counted, dotted, figure } from "../words";
import { type Area, areaDetails, areaOf, sizeOf, symbolsIn } from "./area";
import { FILE_BADGE, FOLDER_BADGE, headingOf, itemOf } from "./cards";
import { classDiagram } from "./classes";
import { fold, folderCrumbs, routeTo, switchOption } from "./routes";
import type { Context, Control, View } from "./view";

/** Something that depends and is depended on. */
interface Group {
  readonly heading: Heading;
  readonly symbols: CodeSymbol[];
  /** Shown inside its card if there is room. */
  readonly types: CodeSymbol[];
}

type Grouping = "folders" | "modules" | "types" | "classes";

const GROUP_LIMIT = 12;
/** More than are shown: the smallest fold away. */
const FOLDER_ROOM = 20;
/** The groups share these rows, so that the window is filled whatever their number. */
const TYPES_LISTED = 24;
const MOST_TYPES_EACH = 5;

function fileGroup(area: Area, files: SourceFile[], index: number, label: string, route: Route): Group {
  const own = new Set(files);
  const types = area.types.filter(({ file }) => file && own.has(file));
  const detail = dotted(counted(files.length, "file"), lineCount(files) > 0 && counted(lineCount(files), "line"));
  const heading = {
    key: `group-${index}`,
    label,
    hint: route.module || route.folder || label,
    route,
    badge: FOLDER_BADGE,
    detail,
  };
  return { heading, symbols: symbolsIn(files), types };
}

/** The shortest that tells `path` from the others: its name, with its parent's, or with its first folder's. */
function folderLabel(path: string, others: string[], root: string): string {
  const names = path.slice(root && path !== root ? root.length + 1 : 0).split("/");
  const endings = [names.slice(-1).join("/"), names.slice(-2).join("/")];
  const isClear = (ending: string): boolean => others.every((other) => other === path || !other.endsWith(`/${ending}`));
  return endings.find(isClear) ?? (names.length > 2 ? [names[0], "…", names.at(-1)] : names).join("/");
}

function folderGroups({ route }: Context, area: Area): Group[] {
  const root = commonFolder(area.files);
  const folders = cutFolders(area.files, FOLDER_ROOM);
  const paths = folders.slice(0, GROUP_LIMIT).map(({ path }) => path);
  return folders.map(({ path, isFlat, files }, index) => {
    const target = moved(route, { module: route.module, folder: path, flat: isFlat });
    return fileGroup(area, files, index, folderLabel(path, paths, root) || area.title, target);
  });
}

function moduleGroups({ route }: Context, area: Area): Group[] {
  const modules = groupBy(
    area.files.filter((file) => file.module),
    (file) => file.module,
  );
  return ranked(modules, ([, files]) => lineCount(files)).map(([module, files], index) =>
    fileGroup(area, files, index, module, moved(route, { module, folder: route.folder })),
  );
}

/** Free functions count with their file. */
function typeGroups(context: Context, area: Area): (() => Group)[] {
  const holders = groupBy(area.symbols, (symbol) => (outermost(symbol).isType ? outermost(symbol) : symbol.file));
  const types = area.types.map((type) => (): Group => {
    const detail = dotted(counted(type.methods.length, "method"), counted(sizeOf(type), "line"));
    return { heading: headingOf(context, type, { detail }), symbols: holders.get(type) ?? [], types: [] };
  });
  const files = area.files
    .filter((file) => holders.has(file))
    .map((file) => (): Group => {
      const heading = { key: `file-${file.index}`, label: file.name, hint: file.path, route: routeTo(context, file) };
      return {
        heading: { ...heading, badge: FILE_BADGE, detail: counted(file.lineCount, "line") },
        symbols: holders.get(file) ?? [],
        types: [],
      };
    });
  return [...types, ...files];
}

function dependencyScene(context: Context, groups: Group[], more: Item | undefined): Pick<View, "scene" | "note"> {
  const { model, route } = context;
  const all = dependenciesAmong(
    model,
    groups.map(({ symbols }) => symbols),
    route.guesses,
  );
  const drawn = route.all ? all : strongest(all);
  const most = greatest(all, ({ count }) => count);
  const links = all.map((dependency): Link => {
    const { from, to, count, edges } = dependency;
    const [user, used] = [at(groups, from).heading, at(groups, to).heading];
    const hint = `${user.label} uses ${used.label}\n${counted(count, "place")}`;
    const isMinor = !drawn.includes(dependency);
    return { from: user.key, to: used.key, kind: "use", hint, strength: Math.sqrt(count / most), isMinor, edges };
  });
  const cards = groups.map(({ heading, types }) => ({
    heading,
    rows: types.slice(0, Math.min(TYPES_LISTED / groups.length, MOST_TYPES_EACH)).map((type) => itemOf(context, type)),
  }));
  return {
    scene: [{ flow: "down", cards: more ? [...cards, { rows: [more] }] : cards, links }],
    note:
      drawn.length < all.length
        ? `The main ${drawn.length} of ${figure(all.length)} dependencies: point at a name for its others`
        : "",
  };
}

function groupingControl({ route }: Context, offered: Grouping[], chosen: Grouping): Control {
  const labels = { folders: "Folders", modules: "Modules", types: "Types", classes: "Class diagram" };
  return {
    options: offered.map((by) => ({ label: labels[by], isOn: by === chosen, route: { ...route, by, more: "" } })),
  };
}

function sceneOf(context: Context, area: Area, grouping: Grouping, groups: Group[]): Pick<View, "scene" | "note"> {
  if (grouping === "classes") return classDiagram(context, area);
  const makers = grouping === "types" ? typeGroups(context, area) : groups.map((group) => (): Group => group);
  const { shown, more } = fold(context.route, "groups", makers, GROUP_LIMIT);
  return dependencyScene(
    context,
    shown.map((make) => make()),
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
  const fallback = divisions.find((by) => isWorthDividing && groups[by].length > 2) ?? "types";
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
