import type { Entry, View } from "./log.ts";

/** A card as `cartoes.jsonl` has it. */
export interface StoredCard {
  readonly id: string;
  readonly modulo: string;
  readonly pergunta: string;
  readonly resposta: string;
  readonly arquivo: string;
  readonly citacao: string;
  readonly linha?: number;
  /** `null` undoes an earlier line's page, when the source moves to a file without pages. */
  readonly pagina?: number | null;
  readonly suspenso?: boolean;
}

/** The cards, in the order of their creation. A later entry with the same `id` changes the fields it has. */
export class Deck implements View {
  readonly cards = new Map<string, StoredCard>();

  apply(entry: Entry): boolean {
    const earlier = typeof entry.id === "string" ? this.cards.get(entry.id) : undefined;
    const card: object = earlier ? { ...earlier, ...entry } : entry;
    if (!isCard(card)) return false;
    this.cards.set(card.id, card);
    return true;
  }
}

function isCard(card: Partial<Record<keyof StoredCard, unknown>>): card is StoredCard {
  const { id, modulo, pergunta, resposta, arquivo, citacao, linha, pagina, suspenso } = card;
  return [id, modulo, pergunta, resposta, arquivo, citacao].every((text) => typeof text === "string") &&
    Number.isInteger(linha ?? 1) && Number.isInteger(pagina ?? 1) && typeof (suspenso ?? false) === "boolean";
}

/** A module's cards include those saved under its subfolders, or taken from its files. */
export function inModule(card: StoredCard, module: string | undefined): boolean {
  if (module === undefined || card.modulo === module) return true;
  return card.modulo.startsWith(`${module}/`) || card.arquivo.startsWith(`${module}/`);
}
