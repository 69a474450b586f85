import type { AlertKind } from "./alert.ts";
import { clean } from "./clean.ts";
import type { CleanText } from "./clean_text.ts";

/** Cleans the pieces of one reply and remembers which alerts they raised. */
export class Screen {
  readonly #kinds = new Set<AlertKind>();

  text(raw: string): CleanText {
    const { text, alerts } = clean(raw);
    this.raise(alerts.map((alert) => alert.kind));
    return text;
  }

  /** For content that was cleaned earlier. */
  raise(kinds: Iterable<AlertKind>): void {
    for (const kind of kinds) this.#kinds.add(kind);
  }

  /** Each kind once, in the order first raised. */
  get alerts(): AlertKind[] {
    return [...this.#kinds];
  }
}
