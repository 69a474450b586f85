import type { Span } from "../../text/characters.ts";
import { matchAt, skip } from "../spans.ts";
import { isPlaceholder, isRandom, isSecretPhrase, isWordy } from "./shapes.ts";
import { looksLikeTail, pieceOnNextLine } from "./wraps.ts";

interface TokenKind {
  prefixes: string[];
  alphabet: RegExp;
  /** Judges what follows the prefix. */
  accepts(body: string): boolean;
  /** The body's length, where the issuer fixes it. */
  length?: number;
  /** The prefix announces the token and is no part of it. */
  announces?: boolean;
}

const ALPHANUMERIC = /[A-Za-z\d]*/y;
const URL_SAFE = /[\w-]*/y;
const BASE64 = /[\w.~+/=-]*/y;

const atLeast = (length: number) => (body: string): boolean => body.length >= length;
/** Tells a key from a name that starts the same way, such as `sk-learn-pipeline`. */
const unlikeName = (length: number) => (body: string): boolean =>
  body.length >= length &&
  body.split(/[-_]/).some((part) =>
    part.length >= 6 && (!isWordy(part) || /[a-zA-Z]\d{3}|\d[a-zA-Z]|[a-z]{16}/.test(part))
  );

const KINDS: TokenKind[] = [
  {
    prefixes: ["sk-proj-", "sk-ant-", "sk-svcacct-", "sk-admin-", "sk-or-"],
    alphabet: URL_SAFE,
    accepts: unlikeName(6),
  },
  { prefixes: ["sk-"], alphabet: URL_SAFE, accepts: unlikeName(12), length: 48 },
  { prefixes: ["sk_live_", "sk_test_", "rk_live_", "whsec_"], alphabet: ALPHANUMERIC, accepts: atLeast(16) },
  {
    prefixes: ["ghp_", "gho_", "ghu_", "ghs_", "ghr_"],
    alphabet: ALPHANUMERIC,
    accepts: atLeast(16),
    length: 36,
  },
  { prefixes: ["github_pat_"], alphabet: URL_SAFE, accepts: unlikeName(20), length: 82 },
  { prefixes: ["glpat-", "GOCSPX-", "pypi-AgE"], alphabet: URL_SAFE, accepts: atLeast(20) },
  { prefixes: ["AKIA", "ASIA"], alphabet: /[A-Z\d]*/y, accepts: isAwsKey, length: 16 },
  { prefixes: ["AIza"], alphabet: URL_SAFE, accepts: atLeast(20), length: 35 },
  { prefixes: ["ya29."], alphabet: /[\w.-]*/y, accepts: atLeast(20) },
  {
    prefixes: [..."abeprs"].map((type) => `xox${type}-`).concat("xapp-"),
    alphabet: URL_SAFE,
    accepts: isSlackToken,
  },
  { prefixes: ["hf_"], alphabet: ALPHANUMERIC, accepts: unlikeName(20), length: 34 },
  { prefixes: ["npm_", "gsk_"], alphabet: ALPHANUMERIC, accepts: unlikeName(30) },
  {
    prefixes: ["eyJ"],
    alphabet: /[\w.-]*/y,
    accepts: (body) => /^[\w-]{7,}\.[\w-]{3,}\.|^[\w-]{12,}\.eyJ/.test(body),
  },
  { prefixes: ["hooks.slack.com/services/"], alphabet: /[\w/]*/y, accepts: atLeast(24), announces: true },
  {
    prefixes: ["Authorization: Bearer ", "authorization: Bearer ", "authorization: bearer "],
    alphabet: BASE64,
    accepts: (body) =>
      body.length >= 6 && !isPlaceholder(body) && !/^[a-z_-]{0,12}(?:token|key|jwt)$/i.test(body),
    announces: true,
  },
  { prefixes: ["Bearer ", "bearer ", "BEARER "], alphabet: BASE64, accepts: isCredential, announces: true },
  { prefixes: ["Basic ", "Token "], alphabet: BASE64, accepts: isEncoded, announces: true },
];

function isAwsKey(body: string): boolean {
  return body.length >= 16 && body.length <= 24;
}

function isSlackToken(body: string): boolean {
  return body.length >= 10 && (/\d/.test(body) || !isWordy(body)) && !isPlaceholder(body);
}

function isCredential(body: string): boolean {
  const isMixed = /[a-z]/i.test(body) && /\d/.test(body) && !/^(?:rfc|oauth)/i.test(body);
  return !isPlaceholder(body) && (body.length >= 6 && isMixed || isRandom(body) || isSecretPhrase(body));
}

function isEncoded(body: string): boolean {
  return isRandom(body) || /^[A-Za-z\d+/]{10,}={0,2}$/.test(body) && body.length % 4 === 0 && !isWordy(body);
}

const JUDGED_LENGTH = 8192;
/** How many lines a token may take before it is recognisable. */
const MOST_BLIND_LINES = 40;
/** Inside a block of base64 a prefix is chance, and so is the `sk-` of "task-" or "risk-". */
const BY_CHANCE =
  /(?<=(?=[a-zA-Z\d+/]{0,23}[A-Z])(?=[a-zA-Z\d+/]{0,23}[a-z])[a-zA-Z\d+/]{24})|(?<=[aiu]|de|io)sk-/y;

/** Far quicker to compile than the patterns below, which file names would otherwise pay for at every start. */
const UNBROKEN_PREFIX = new RegExp(KINDS.flatMap(({ prefixes }) => prefixes.map(RegExp.escape)).join("|"));

let patterns: { anywhere: RegExp; here: RegExp } | undefined;

/**
 * Up to four line ends, as between two pages, each perhaps with a hyphen, a page number or an indent.
 * With `?` for `{0,4}`, V8 takes twice as long to compile the patterns.
 */
const WRAP = String.raw`(?:-?\n(?:\d{1,3}\n)?[ \t]{0,16}){0,4}`;

/** One group for each kind. A line may end anywhere, even inside a prefix. */
function prefixPatterns(): { anywhere: RegExp; here: RegExp } {
  const spell = (prefix: string): string =>
    [...prefix].map((letter) => letter === " " ? "[ \\n]" : letter.replace(".", "\\.")).join(WRAP);
  const source = KINDS.map((kind) => `(${kind.prefixes.map(spell).join("|")})`).join("|");
  return { anywhere: new RegExp(source, "g"), here: new RegExp(source, "y") };
}

/** Credentials that their prefix gives away. */
export function findTokens(text: string): Span[] {
  if (!text.includes("\n") && !UNBROKEN_PREFIX.test(text)) return [];
  const { anywhere, here } = patterns ??= prefixPatterns();
  const spans: Span[] = [];
  const readUpTo = new Map<TokenKind, number>();
  anywhere.lastIndex = 0;
  for (let found; (found = anywhere.exec(text));) {
    const kind = KINDS[found.indexOf(found[0], 1) - 1];
    if (found.index < (readUpTo.get(kind) ?? 0) || matchAt(BY_CHANCE, text, found.index)) continue;
    const bodyStart = kind.announces ? skip(/ */y, text, anywhere.lastIndex) : anywhere.lastIndex;
    const firstEnd = skip(kind.alphabet, text, bodyStart);
    readUpTo.set(kind, firstEnd);
    const end = endOfToken(text, { start: bodyStart, end: firstEnd }, kind, here);
    if (end === undefined) continue;
    spans.push({
      start: kind.announces ? bodyStart : found.index,
      end: text[end - 1] === "." ? end - 1 : end,
    });
    readUpTo.set(kind, end);
  }
  return spans;
}

/** Follows a token over line wraps. Undefined if it turns out not to be one. */
function endOfToken(text: string, first: Span, kind: TokenKind, prefix: RegExp): number | undefined {
  let { end } = first;
  let body = text.slice(first.start, Math.min(end, first.start + JUDGED_LENGTH));
  let accepted = kind.accepts(body);
  for (let lines = 0; accepted || lines < MOST_BLIND_LINES; lines++) {
    if (accepted && body.length === kind.length) break;
    const piece = pieceOnNextLine(text, end, kind.alphabet);
    // A JWT's second part begins like its first.
    const awaitsPart = !accepted && lines < 3 && /\.-?$/.test(body.slice(-2));
    if (!piece || !awaitsPart && matchAt(prefix, text, piece.start)) break;
    const excess = body.length + piece.text.length - (kind.length ?? Infinity);
    // A hyphen at the end of a line may be the token's own or the typesetter's.
    const completes = excess === 0 || excess === 1 && body.endsWith("-");
    // One line is taken on trust: a prefix alone at the end of a line has nothing to be judged by.
    const isTrusted = lines === 0 && !accepted && !kind.announces;
    if (!isTrusted && !(completes && (accepted || lines < 2)) && !looksLikeTail(text, piece)) break;
    body = body.length < JUDGED_LENGTH ? body + piece.text.slice(0, JUDGED_LENGTH) : body;
    end = piece.end;
    accepted ||= kind.accepts(body);
  }
  return accepted ? end : undefined;
}
