import { naturalOrder } from "../../library/names.ts";
import type { Place } from "../../library/quotes.ts";
import * as messages from "../../messages/cards.ts";
import { joinMessages, type Message } from "../../messages/message.ts";
import { UserError } from "../../messages/user_error.ts";
import type { DataFolder } from "../../storage/data_folder.ts";
import { Deck, inModule, type StoredCard } from "./deck.ts";
import { isDuplicate, possibleTwins } from "./duplicates.ts";
import { entryOf, type GradeName, History } from "./history.ts";
import { type Entry, Log } from "./log.ts";
import type { Card } from "./queue.ts";
import { loadScheduler } from "./schedule.ts";
import { type CardSummary, summarize } from "./summary.ts";

export interface Source extends Place {
  path: string;
}

/** A card whose quote was checked. With an `id` it corrects and revives that card. */
export interface Draft {
  id?: string;
  question: string;
  answer: string;
  quote: string;
  source: Source;
}

/** For a duplicate, `id` is the card that already asks the question. A revived card may be corrected too. */
export type Saving =
  | { outcome: "saved" | "corrected" | "revived"; id: string }
  | { outcome: "duplicate"; id: string }
  | { outcome: "unknown_id" };

/** The student's cards and every answer given to them. */
export class Cards {
  readonly #deck: Log<Deck>;
  readonly #history: Log<History>;

  constructor(data: DataFolder, private readonly now: () => Date) {
    this.#deck = new Log(data, "cartoes.jsonl", () => new Deck());
    this.#history = new Log(data, "revisoes.jsonl", () => new History());
  }

  /** Brings the files into memory, in short steps. */
  *readAhead(): Generator<void> {
    yield* this.#deck.readAhead();
    yield* this.#history.readAhead();
    for (const { reviews } of this.list()) yield void reviews.last;
  }

  modules(): string[] {
    const names = new Set<string>();
    for (const card of this.#deck.read().cards.values()) names.add(card.modulo);
    return [...names].sort(naturalOrder);
  }

  /** In the order of their creation, suspended ones included. */
  list(module?: string): Card[] {
    const history = this.#history.read();
    return [...this.#deck.read().cards.values()]
      .filter((stored) => inModule(stored, module))
      .map((stored) => ({ stored, reviews: history.of(stored.id) }));
  }

  summary(module?: string): CardSummary {
    return summarize(this.list(module), this.now().getTime());
  }

  /** Names the lines that the last read had to leave out, if any. */
  warning(): Message | undefined {
    const damaged = [this.#deck, this.#history].filter((log) => log.unreadableLines.length > 0);
    if (damaged.length === 0) return undefined;
    return joinMessages(damaged.map((log) => messages.unreadableLines(log.name, log.unreadableLines)));
  }

  save(module: string, drafts: readonly Draft[]): Promise<Saving[]> {
    return this.#deck.write(({ cards }, add) => {
      const time = this.now().toISOString();
      const rivals = possibleTwins(cards.values(), drafts.map((draft) => storedCardOf(draft, "", module)));
      const entries: Entry[] = [];
      const savings = drafts.map((draft): Saving => {
        if (draft.id !== undefined && !cards.has(draft.id)) return { outcome: "unknown_id" };
        const card = storedCardOf(draft, draft.id ?? newId(cards), module);
        const twin = rivals.values().find((rival) => isDuplicate(rival, card));
        if (twin) return { outcome: "duplicate", id: twin.id };
        rivals.set(card.id, card);
        entries.push(
          draft.id === undefined
            ? { ...card, criadoEm: time }
            : { ...card, ...placeOf(draft.source), suspenso: false, alteradoEm: time },
        );
        const earlier = cards.get(card.id);
        return { outcome: !earlier ? "saved" : earlier.suspenso ? "revived" : "corrected", id: card.id };
      });
      add(entries);
      return savings;
    });
  }

  /** Records the answer and gives the time of the next review. */
  async answer(id: string, grade: GradeName): Promise<Date> {
    if (cardIn(this.#deck.read(), id).suspenso) throw new UserError(messages.isSuspended);
    const schedule = await loadScheduler();
    return await this.#history.write((history, add) => {
      const review = schedule(history.of(id).all(), grade, this.now().getTime());
      add([entryOf(id, review)]);
      return new Date(review.due);
    });
  }

  suspend(id: string): Promise<void> {
    return this.#deck.write((deck, add) => {
      if (!cardIn(deck, id).suspenso) add([{ id, suspenso: true, alteradoEm: this.now().toISOString() }]);
    });
  }

  /** Records where the quotes now stand, except for a card that was corrected meanwhile. */
  move(moves: ReadonlyMap<StoredCard, Source>): Promise<void> {
    return this.#deck.write(({ cards }, add) => {
      const current = [...moves].filter(([card]) =>
        JSON.stringify(cards.get(card.id)) === JSON.stringify(card)
      );
      add(current.map(([{ id }, source]) => ({ id, ...placeOf(source) })));
    });
  }
}

function cardIn(deck: Deck, id: string): StoredCard {
  const card = deck.cards.get(id);
  if (!card) throw new UserError(messages.unknownId);
  return card;
}

function storedCardOf({ question, answer, quote, source }: Draft, id: string, modulo: string): StoredCard {
  const { path: arquivo, page: pagina, line: linha } = source;
  return { id, modulo, pergunta: question, resposta: answer, arquivo, pagina, linha, citacao: quote };
}

function placeOf({ path, page, line }: Source): Entry {
  return { arquivo: path, pagina: page ?? null, linha: line };
}

/** Random, so that cards made on two computers stay apart in Anki. */
function newId(taken: ReadonlyMap<string, unknown>): string {
  const id = `c${crypto.randomUUID().replace("-", "").slice(0, 11)}`;
  return taken.has(id) ? newId(taken) : id;
}
