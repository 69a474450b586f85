import type { Catalog } from "./catalog.ts";

export type Order = (a: number, b: number) => number;

/** Best first, with ties broken by path. */
export function byScore(catalog: Catalog, scoreOf: (passage: number) => number): Order {
  return (a, b) => scoreOf(b) - scoreOf(a) || catalog.compare(a, b);
}

function firstOf(passages: Iterable<number>, order: Order, count: number): number[] {
  const first: number[] = [];
  for (const passage of passages) {
    let at = first.length;
    while (at > 0 && order(passage, first[at - 1]) < 0) at--;
    if (at < count && first.splice(at, 0, passage) && first.length > count) first.pop();
  }
  return first;
}

/** The best `size` passages, and the best passage of the best `size` files, so that no long file hides the rest. */
export function shortlist(
  catalog: Catalog,
  passages: readonly number[],
  order: Order,
  size: number,
): number[] {
  const bestOfFile = new Map<number, number>();
  for (const passage of passages) {
    const file = catalog.ownerOf(passage);
    const best = bestOfFile.get(file);
    if (best === undefined || order(passage, best) < 0) bestOfFile.set(file, passage);
  }
  return [...new Set([...firstOf(passages, order, size), ...firstOf(bestOfFile.values(), order, size)])];
}
