export type Table = Record<string, unknown>;

/** A configuration language, edited in place so that comments and layout survive. */
export interface ConfigFormat {
  /** Throws a `ConfigSyntaxError`. */
  parse(text: string): unknown;
  /** Ways to make the change, tidiest first. Each may miss, so the caller parses what it gives. */
  edits: readonly ((text: string, change: Change) => string | undefined)[];
}

/** A change to the entry at `[section][name]`, and to nothing else. */
export interface Change {
  section: string;
  name: string;
  /** Absent for a removal. */
  entry?: Table;
  /** The whole configuration afterwards. */
  updated: Table;
}

export class ConfigSyntaxError extends Error {
  constructor(readonly line?: number) {
    super("The configuration does not parse");
  }
}

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function lineEndOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}
