// All that decides a view is in the address after `#`, so back, forward and links need no other state.

/** What is shown, and how far it is unfolded. */
const SUBJECT = {
  q: "", // a symbol, as people write it
  n: 0, // which of several that match, from 1
  to: "", // the end of a path from `q`
  toN: 0,
  file: "",
  folder: "",
  flat: false, // the folder without its subfolders
  module: "",
  by: "", // folders, modules, types or classes
  all: false, // minor arrows too
  pick: "",
  open: "", // lists of keys
  closed: "",
  more: "",
  mark: "", // names that contain this are highlighted, and folded away last
};

/** What carries over from one subject to the next. */
const SETTINGS = {
  depth: 1,
  library: false,
  guesses: true,
  tests: false,
  own: true,
  members: false,
  without: "", // a list of access levels
};

const DEFAULTS = { ...SUBJECT, ...SETTINGS };

export type Route = Readonly<typeof DEFAULTS>;
export type Switch = { [Key in keyof Route]: Route[Key] extends boolean ? Key : never }[keyof Route];

export function parseRoute(hash: string): Route {
  // A plus is no space here: it starts the names of Objective-C's class methods.
  const parameters = new URLSearchParams(hash.replace(/^#/, "").replaceAll("+", "%2B"));
  const entries = Object.entries(DEFAULTS).map(([key, fallback]) => {
    const text = parameters.get(key);
    if (text === null) return [key, fallback];
    if (typeof fallback === "number") return [key, /^\d+$/.test(text) ? Number(text) : fallback];
    return [key, typeof fallback === "boolean" ? text !== "0" : text];
  });
  return Object.fromEntries(entries) as Route;
}

function encode(value: string | number | boolean): string {
  const text = typeof value === "boolean" ? Number(value) : value;
  return encodeURIComponent(text).replace(/%3A|%2F|%2C/g, decodeURIComponent);
}

export function hashOf(route: Route): string {
  const changed = (Object.keys(DEFAULTS) as (keyof Route)[]).filter((key) => route[key] !== DEFAULTS[key]);
  return `#${changed.map((key) => `${key}=${encode(route[key])}`).join("&")}`;
}

/** The route to another subject, with the same settings. */
export function moved(route: Route, subject: Partial<Route>): Route {
  return { ...route, ...SUBJECT, ...subject };
}

/** Whether two routes differ only in what is expanded, unfolded or highlighted. */
export function isSameGraph(left: Route, right: Route): boolean {
  const folded = { open: "", closed: "", more: "", mark: "" };
  return hashOf({ ...left, ...folded }) === hashOf({ ...right, ...folded });
}

export function go(route: Route): void {
  location.hash = hashOf(route);
}

export function isMarked({ mark }: Route, name: string): boolean {
  return mark !== "" && name.toLowerCase().includes(mark.toLowerCase());
}

export function listed(list: string): string[] {
  return list ? list.split(",") : [];
}

/** The list with `key` added, or removed if it was there. */
export function toggled(list: string, key: string): string {
  const keys = listed(list);
  return (keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]).join(",");
}
