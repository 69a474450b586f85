// jsonc-parser's own `modify` deletes the comments beside a property that it removes, and lays neighbours out anew.
import { isDeepStrictEqual } from "node:util";
import { getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import {
  type Change,
  type ConfigFormat,
  ConfigSyntaxError,
  isTable,
  lineEndOf,
  type Table,
} from "./config_format.ts";

export const jsonConfig: ConfigFormat = {
  parse(text) {
    const root = treeOf(text);
    return root ? valueOf(root) : {};
  },
  edits: [mendDifferences],
};

function mendDifferences(text: string, { updated }: Change): string {
  const eol = lineEndOf(text);
  let edited = treeOf(text) ? text : `${text}${/(^|\n)$/.test(text) ? "" : eol}{}${eol}`;
  for (;;) {
    const next = mendFirstDifference(edited, treeOf(edited)!, updated);
    if (next === undefined || next === edited) return edited;
    edited = next;
  }
}

function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) throw new ConfigSyntaxError(text.slice(0, errors[0].offset).split("\n").length);
  return root;
}

/** The clone has ordinary prototypes, which a comparison needs. */
const valueOf = (node: Node): unknown => structuredClone(getNodeValue(node));
const endOf = (node: Node): number => node.offset + node.length;
const keyOf = (property: Node): string => property.children![0].value;
const splice = (text: string, from: number, to: number, insert = ""): string =>
  text.slice(0, from) + insert + text.slice(to);

/** Undefined once `object` holds what is wanted. */
function mendFirstDifference(text: string, object: Node, wanted: Table): string | undefined {
  const properties = object.children!;
  const unwanted = properties.find((property) => !Object.hasOwn(wanted, keyOf(property)));
  if (unwanted) return removeProperty(text, unwanted);
  // Of two properties with one key, the last counts.
  const nodes = new Map(properties.map((property) => [keyOf(property), property.children![1]]));
  for (const [key, value] of Object.entries(wanted)) {
    const node = nodes.get(key);
    if (!node) return addProperty(text, object, key, value);
    if (isDeepStrictEqual(valueOf(node), value)) continue;
    if (node.type === "object" && isTable(value)) return mendFirstDifference(text, node, value);
    return splice(text, node.offset, endOf(node), render(text, value, indentAt(text, node.offset)));
  }
}

function addProperty(text: string, object: Node, key: string, value: unknown): string {
  const brace = endOf(object) - 1;
  const last = object.children!.at(-1);
  const eol = lineEndOf(text);
  const outer = indentAt(text, object.offset);
  const lastIndent = last ? indentAt(text, last.offset) : outer;
  const indent = lastIndent.length > outer.length ? lastIndent : outer + indentUnit(text);
  const hasTrailingComma = last !== undefined && commaAfter(text, last) !== undefined;
  const at = text.slice(0, brace).trimEnd().length;
  const property = `${JSON.stringify(key)}: ${render(text, value, indent)}${hasTrailingComma ? "," : ""}`;
  const closing = text.slice(at, brace).includes("\n") ? text.slice(at, brace) : eol + outer;
  const added = splice(text, at, brace, eol + indent + property + closing);
  return last && !hasTrailingComma ? splice(added, endOf(last), endOf(last), ",") : added;
}

function removeProperty(text: string, property: Node): string {
  const siblings = property.parent!.children!;
  const previous = siblings[siblings.indexOf(property) - 1];
  const ownComma = commaAfter(text, property);
  const rest = (ownComma === undefined ? text : splice(text, ownComma, ownComma + 1)).slice(endOf(property));
  let before = text.slice(0, property.offset);
  if (ownComma === undefined && previous) {
    const comma = commaAfter(text, previous)!;
    before = splice(before, comma, comma + 1);
  }
  // Its line goes with it, unless something else is on that line.
  return (/^[ \t]*\r?\n/.test(rest) ? before.trimEnd() : before) + rest;
}

function commaAfter(text: string, property: Node): number | undefined {
  const siblings = property.parent!.children!;
  const limit = siblings[siblings.indexOf(property) + 1]?.offset ?? endOf(property.parent!);
  const gap = text.slice(endOf(property), limit);
  const at = gap.replace(/\/\*[^]*?\*\/|\/\/[^\r\n]*/g, (comment) => " ".repeat(comment.length)).indexOf(",");
  return at < 0 ? undefined : endOf(property) + at;
}

function render(text: string, value: unknown, indent: string): string {
  return JSON.stringify(value, null, indentUnit(text)).replaceAll("\n", lineEndOf(text) + indent);
}

function indentUnit(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))![0];
}
