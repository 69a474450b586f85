import { foldName } from "../../library/names.ts";
import { clean } from "../../safety/clean.ts";
import type { StoredCard } from "./deck.ts";
import type { Review } from "./history.ts";
import { recallAt } from "./schedule.ts";

export interface Card {
  stored: StoredCard;
  /** Oldest first. Empty for a new card. */
  reviews: readonly Review[];
}

export function isDue({ stored, reviews }: Card, now: number): boolean {
  return !stored.suspenso && (reviews.at(-1)?.due ?? now) <= now;
}

/**
 * Due cards, then new ones, then, given an exam, those not yet due. Within each, the least likely to be
 * recalled comes first. Due cards lead because what was learnt is being lost, and a new card can wait.
 */
export function reviewQueue(cards: readonly Card[], now: number, exam?: number): Card[] {
  return cards
    .filter((card) => exam === undefined ? isDue(card, now) : !card.stored.suspenso)
    .map((card) => {
      const last = card.reviews.at(-1);
      const rank = last ? (last.due <= now ? 0 : 2) + recallAt(last, exam ?? now) : 1;
      return { card, rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ card }) => card);
}

/** A stored card never changes: a correction makes a new object. */
const searchTexts = new WeakMap<StoredCard, string>();

/** The cards that hold every word, ignoring case and accents, with matches in the question first. */
export function searchCards(cards: readonly Card[], query: string): Card[] {
  const words = foldName(query).split(/[\s"“”]+/).map((word) => word.replace(/(?<=.)[?!.,;:]+$/, ""));
  const holds = (text: string): boolean => words.every((word) => text.includes(word));
  const matches = cards.filter(({ stored }) => {
    if (!searchTexts.has(stored)) searchTexts.set(stored, foldName(textOf(stored)));
    return holds(searchTexts.get(stored)!);
  });
  const inQuestion = ({ stored }: Card): boolean => holds(searchTexts.get(stored)!.split("\f", 1)[0]);
  return [...matches.filter(inQuestion), ...matches.filter((card) => !inQuestion(card))];
}

function textOf({ id, pergunta, resposta, citacao, arquivo }: StoredCard): string {
  // Cleaned, so that no search can confirm a masked secret.
  return clean([pergunta, resposta, citacao, arquivo, id].join("\n\f")).text;
}
