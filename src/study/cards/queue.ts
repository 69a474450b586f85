import { foldName } from "../../library/names.ts";
import { clean } from "../../safety/clean.ts";
import type { StoredCard } from "./deck.ts";
import type { Reviews } from "./history.ts";
import { recallAt } from "./schedule.ts";

export interface Card {
  stored: StoredCard;
  reviews: Reviews;
}

export function isDue({ stored, reviews }: Card, now: number): boolean {
  return !stored.suspenso && (reviews.last?.due ?? now) <= now;
}

/**
 * Due cards, then new ones, then, given an exam, those not yet due. Within each, the least likely to be
 * recalled comes first. Due cards lead because what was learnt is being lost, and a new card can wait.
 */
export function reviewQueue(cards: readonly Card[], now: number, exam?: number): Card[] {
  return cards
    .filter((card) => exam === undefined ? isDue(card, now) : !card.stored.suspenso)
    .map((card) => {
      const last = card.reviews.last;
      const rank = last ? (last.due <= now ? 0 : 2) + recallAt(last, exam ?? now) : 1;
      return { card, rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ card }) => card);
}

/** Cleaning is slow, so matches past this many, which no reply reaches, are counted without it. */
const MATCHES_CLEANED = 200;
const SEPARATOR = "\n\t\n";

/** A stored card never changes: a correction makes a new object. */
const searchTexts = new WeakMap<StoredCard, string>();

/** The cards that hold every word, ignoring case and accents, with matches in the question first. */
export function searchCards(cards: readonly Card[], query: string): Card[] {
  const words = foldName(query).split(/[\s"“”]+/).map((word) => word.replace(/(?<=.)[?!.,;:]+$/, ""));
  const inQuestion: Card[] = [];
  const elsewhere: Card[] = [];
  for (const card of cards) {
    const text = searchTexts.get(card.stored) ?? foldName(textOf(card.stored));
    searchTexts.set(card.stored, text);
    if (!words.every((word) => text.includes(word))) continue;
    const questionEnd = text.indexOf(SEPARATOR);
    (words.every((word) => text.indexOf(word) < questionEnd) ? inQuestion : elsewhere).push(card);
  }
  // What matches only inside a masked secret is no match, or a search could confirm the secret.
  return [...inQuestion, ...elsewhere].filter(({ stored }, index) => {
    if (index >= MATCHES_CLEANED) return true;
    const shown = foldName(clean(textOf(stored)).text);
    return words.every((word) => shown.includes(word));
  });
}

function textOf({ id, pergunta, resposta, citacao, arquivo }: StoredCard): string {
  return [pergunta, resposta, citacao, arquivo, id].join(SEPARATOR);
}
