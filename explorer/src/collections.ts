/** The element at an index that must exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no element ${index} among ${items.length}`);
  return item;
}

/** The value under `key`, made on first use. */
export function obtain<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Groups in the order of their first members. */
export function groupBy<K, T>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) obtain(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function sum<T>(items: Iterable<T>, amountOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

/** The greatest amount, and at least 0. */
export function greatest<T>(items: Iterable<T>, amountOf: (item: T) => number): number {
  let most = 0;
  for (const item of items) most = Math.max(most, amountOf(item));
  return most;
}

/** A copy with the heaviest first; equals keep their order. */
export function ranked<T>(items: Iterable<T>, weightOf: (item: T) => number): T[] {
  return Array.from(items, (item) => ({ item, weight: weightOf(item) }))
    .sort((left, right) => right.weight - left.weight)
    .map(({ item }) => item);
}

/** All that can be reached from `start`, which comes first. */
export function reach<T>(start: T, next: (item: T) => Iterable<T>): Set<T> {
  const seen = new Set([start]);
  for (const item of seen) for (const neighbour of next(item)) seen.add(neighbour);
  return seen;
}

export function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
