import type { Library } from "../../library/library.ts";
import { QuoteChecker } from "../../library/quotes.ts";
import { UserError } from "../../messages/user_error.ts";
import type { Cards, Source } from "./cards.ts";
import type { StoredCard } from "./deck.ts";

/** Bounds on the search for a lost quote: files tried for each phrase, and missing files sought in a call. */
const FILES_TRIED = 10;
const MISSING_FILES_SOUGHT = 50;

/** `unknown`: the study folder is unavailable, which says nothing about the quote. */
export type Whereabouts = Source | "gone" | "unknown";

export type TrackedLibrary = Pick<Library, "document" | "paths" | "filesWithPhrase" | "modules">;

/** Finds where cards' quotes stand now. It lives for one call. */
export class SourceTracker {
  readonly #checker: QuoteChecker;
  readonly #moves = new Map<StoredCard, Source>();
  #paths: Promise<readonly string[] | undefined> | undefined;

  constructor(private readonly library: TrackedLibrary, private readonly cards: Cards) {
    this.#checker = new QuoteChecker(library);
  }

  async follow(card: StoredCard): Promise<Whereabouts> {
    const source = await this.#findIn([card.arquivo], card) ?? await this.#findElsewhere(card);
    if (typeof source === "string") return source;
    if (
      source.path !== card.arquivo || source.line !== card.linha || source.page !== (card.pagina ?? undefined)
    ) {
      this.#moves.set(card, source);
    }
    return source;
  }

  /** Follows the cards whose file is missing, so that a filter by lesson sees the file's new name. */
  async followMovedFiles(cards: readonly StoredCard[]): Promise<void> {
    const served = new Set(await this.#servedPaths());
    const orphans = Map.groupBy(
      cards.filter(({ arquivo }) => !served.has(arquivo)),
      ({ arquivo }) => arquivo,
    );
    for (const [first, ...others] of [...orphans.values()].slice(-MISSING_FILES_SOUGHT)) {
      const source = await this.follow(first);
      if (typeof source === "string") continue;
      for (const card of others) {
        const sibling = await this.#findIn([source.path], card);
        if (sibling) this.#moves.set(card, sibling);
      }
    }
    await this.remember();
  }

  /** Stores the new places. They can be found again, so a data folder that refuses them stops no review. */
  async remember(): Promise<void> {
    if (this.#moves.size > 0) await unlessRefused(this.cards.move(this.#moves));
    this.#moves.clear();
  }

  async #findElsewhere(card: StoredCard): Promise<Whereabouts> {
    const paths = await this.#servedPaths();
    if (!paths) return "unknown";
    const name = card.arquivo.slice(card.arquivo.lastIndexOf("/") + 1);
    let source = await this.#findIn(paths.filter((path) => `/${path}`.endsWith(`/${name}`)), card);
    for (const phrase of phrasesOf(card.citacao)) {
      source ??= await this.#findIn(await unlessRefused(this.library.filesWithPhrase(phrase)) ?? [], card);
    }
    return source ?? "gone";
  }

  async #findIn(paths: readonly string[], card: StoredCard): Promise<Source | undefined> {
    const inOwnModule = (path: string): number => Number(path.startsWith(`${card.modulo}/`));
    const cited = { quote: card.citacao, page: card.pagina ?? undefined, line: card.linha };
    for (const path of paths.toSorted((a, b) => inOwnModule(b) - inOwnModule(a)).slice(0, FILES_TRIED)) {
      const verdict = await this.#checker.check({ path, ...cited });
      if (verdict.found) return { path: verdict.path, ...verdict.place };
    }
    return undefined;
  }

  #servedPaths(): Promise<readonly string[] | undefined> {
    return this.#paths ??= unlessRefused(this.library.modules().then(() => this.library.paths()));
  }
}

/**
 * Search is stricter than the check: emphasis in the file breaks a phrase. So the longest stretch of plain words
 * is tried first, then the longest words alone.
 */
function phrasesOf(quote: string): string[] {
  const longest = (pattern: RegExp, count: number): string[] =>
    (quote.match(pattern) ?? []).toSorted((a, b) => b.length - a.length).slice(0, count);
  const phrases = [
    ...longest(/[\p{L}\p{N}]+(?: [\p{L}\p{N}]+){1,11}/gu, 1),
    ...longest(/[\p{L}\p{N}]{2,}/gu, 2),
  ];
  return [...new Set(phrases)];
}

async function unlessRefused<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
