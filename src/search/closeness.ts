import type { Sighting } from "./sightings.ts";
import { isStopWord } from "./stop_words.ts";
import { P } from "./terms.ts";
import { scan } from "./tokens.ts";
import { saturation } from "./word_scores.ts";

const LONGEST_GAP = 16;

/** What a passage earns for holding terms side by side, in the query's order, with only stop words between. */
export function pairScore(
  folded: string,
  sightings: readonly Sighting[],
  worth: readonly number[],
  relativeLength: number,
): number {
  const counts = new Map<number, number>();
  sightings.forEach(({ term, start }, at) => {
    const before = sightings[at - 1];
    if (before?.term !== term - 1 || start - before.end > LONGEST_GAP) return;
    if (scan(folded.slice(before.end, start)).words.every(isStopWord)) {
      counts.set(term, (counts.get(term) ?? 0) + 1);
    }
  });
  let score = 0;
  for (const [term, count] of counts) {
    score += (worth[term - 1] + worth[term]) / 2 * saturation(count, relativeLength);
  }
  return score;
}

/** The run of sightings within `width` characters whose distinct terms are worth most. */
export function richestRun(
  sightings: readonly Sighting[],
  worth: readonly number[],
  width: number,
): { from: number; to: number; worth: number } {
  const counts = worth.map(() => 0);
  let best = { from: 0, to: 0, worth: 0 };
  let sum = 0;
  for (let from = 0, to = 0; from < sightings.length; from++) {
    for (
      ;
      to < sightings.length && (to === from || sightings[to].end - sightings[from].start <= width);
      to++
    ) {
      if (counts[sightings[to].term]++ === 0) sum += worth[sightings[to].term];
    }
    if (sum > best.worth + 1e-6) best = { from, to, worth: sum };
    if (--counts[sightings[from].term] === 0) sum -= worth[sightings[from].term];
  }
  return best;
}
void P;
