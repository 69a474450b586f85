import { parse, patch, stringify } from "@decimalturn/toml-patch";
import { type Change, type ConfigFormat, ConfigSyntaxError, lineEndOf } from "./config_format.ts";

export const tomlConfig: ConfigFormat = {
  parse(text) {
    try {
      return parse(text);
    } catch (error) {
      throw new ConfigSyntaxError((error as { line?: number }).line);
    }
  },
  // `patch` comes last: it adds an entry as one dotted key at the top, and removes the next table's comment too.
  edits: [appendTable, cutTables, (text, { updated }) => patch(text, updated)],
};

/** For a new entry. */
function appendTable(text: string, { section, name, entry }: Change): string | undefined {
  if (!entry) return undefined;
  const eol = lineEndOf(text);
  const gap = text === "" ? "" : text.endsWith("\n") ? eol : eol + eol;
  const body = stringify(entry, { inlineTableStart: 0, newLine: eol, bracketSpacing: false });
  return `${text}${gap}[${section}.${name}]${eol}${body}`;
}

/** Removes the entry's table and its subtables. The comments after them belong to what follows. */
function cutTables(text: string, { section, name, entry }: Change): string | undefined {
  if (entry) return undefined;
  const ownHeader = new RegExp(`^\\s*\\[\\s*${section}\\s*\\.\\s*(["']?)${name}\\1\\s*[.\\]]`);
  let kept = "";
  for (const table of text.split(/(?<=\n)(?=[ \t]*\[)/)) {
    const lines = table.split(/(?<=\n)/);
    const after = lines.slice(lines.findLastIndex((line) => !/^\s*(#|$)/.test(line)) + 1).join("");
    kept = ownHeader.test(table) ? kept.replace(/(?<=\n)\r?\n$/, "") + after : kept + table;
  }
  return kept;
}
