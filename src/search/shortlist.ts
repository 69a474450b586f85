import type { Catalog } from "./catalog.ts";
import type { Scored } from "./word_scores.ts";

type Order = (a: Scored, b: Scored) => number;

/** Best first, with ties broken by path. */
export function byScore(catalog: Catalog): Order {
  return (a, b) => b.score - a.score || catalog.compare(a.passage, b.passage);
}

function firstOf(all: readonly Scored[], order: Order, count: number): Scored[] {
  const first: Scored[] = [];
  for (const scored of all) {
    let at = first.length;
    while (at > 0 && order(scored, first[at - 1]) < 0) at--;
    if (at < count) first.splice(at, 0, scored);
    if (first.length > count) first.pop();
  }
  return first;
}

/** The best `size` passages, and the best passage of the best `size` files, so that no long file hides the rest. */
export function shortlist(catalog: Catalog, all: readonly Scored[], size: number): number[] {
  const order = byScore(catalog);
  const bestOfFiles = (among: readonly Scored[]): Scored[] => {
    const bests = new Map<number, Scored>();
    for (const scored of among) {
      const best = bests.get(catalog.ownerOf(scored.passage));
      if (!best || order(scored, best) < 0) bests.set(catalog.ownerOf(scored.passage), scored);
    }
    return firstOf([...bests.values()], order, size);
  };
  const leaders = firstOf(all, order, size * 2);
  const files = bestOfFiles(leaders);
  const chosen = new Set([...leaders.slice(0, size), ...files.length < size ? bestOfFiles(all) : files]);
  return [...chosen].map(({ passage }) => passage);
}
