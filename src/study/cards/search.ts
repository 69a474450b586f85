import { clean } from "../../safety/clean.ts";
import { isStopWord } from "../../search/stop_words.ts";
import { foldText } from "../fold_text.ts";
import type { StoredCard } from "./deck.ts";
import type { Card } from "./queue.ts";

/** Cleaning is slow, so matches past this many, which no reply reaches, are counted without it. */
const MATCHES_CLEANED = 200;
const SEPARATOR = "\n\t\n";

/** A stored card never changes: a correction makes a new object. */
const foldedTexts = new WeakMap<StoredCard, string>();

/** The cards that hold every word, ignoring case and accents, with matches in the question first. */
export function searchCards(cards: readonly Card[], query: string): Card[] {
  const words = wordsOf(query);
  const inQuestion: Card[] = [];
  const elsewhere: Card[] = [];
  for (const card of cards) {
    const text = foldedText(card.stored);
    if (!words.every((word) => text.includes(word))) continue;
    const questionEnd = text.indexOf(SEPARATOR);
    (words.every((word) => text.indexOf(word) < questionEnd) ? inQuestion : elsewhere).push(card);
  }
  return [...inQuestion, ...elsewhere].filter(({ stored }, index) => {
    if (index >= MATCHES_CLEANED) return true;
    const shown = shownText(stored);
    return words.every((word) => shown.includes(word));
  });
}

/** The cards that hold some of the words, those with most of the query first. */
export function nearestCards(cards: readonly Card[], query: string): Card[] {
  const words = wordsOf(query).filter((word) => !isStopWord(word));
  const ranked = (some: readonly Card[], read: (card: StoredCard) => string): Card[] =>
    some.map((card) => {
      const text = read(card.stored);
      return { card, held: words.reduce((sum, word) => sum + (text.includes(word) ? word.length : 0), 0) };
    }).filter(({ held }) => held > 0).sort((a, b) => b.held - a.held).map(({ card }) => card);
  const candidates = new Set(ranked(cards, foldedText).slice(0, MATCHES_CLEANED));
  return ranked(cards.filter((card) => candidates.has(card)), shownText);
}

function wordsOf(query: string): string[] {
  const words = foldText(query).split(/[\s"“”]+/).map((word) => word.replace(/(?<=.)[?!.,;:]+$/, ""));
  return [...new Set(words)];
}

function foldedText(card: StoredCard): string {
  let text = foldedTexts.get(card);
  if (text === undefined) foldedTexts.set(card, text = foldText(textOf(card)));
  return text;
}

/** What matches only inside a masked secret is no match, or a search could confirm the secret. */
function shownText(card: StoredCard): string {
  return foldText(clean(textOf(card)).text);
}

function textOf({ id, pergunta, resposta, citacao, arquivo }: StoredCard): string {
  return [pergunta, resposta, citacao, arquivo, id].join(SEPARATOR);
}
