export type Table = Record<string, unknown>;

/** A configuration language, edited in place so that comments and layout survive. */
export interface ConfigFormat {
  /** Throws a `ConfigSyntaxError`. */
  parse(text: string): unknown;
  /** Makes `text` hold `updated`, which differs from it only at `[section][name]`. */
  edit(text: string, updated: Table, place: readonly [section: string, name: string]): string;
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
