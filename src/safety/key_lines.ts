/** A key of several lines is seldom recognised well enough to be followed as text, so its lines are told by their look. */

import { MASK } from "./secrets/mask.ts";
import { KEYWORD } from "./secrets/names.ts";
import { wordsOf } from "./secrets/shapes.ts";

/** `aB3Xq` has the pieces `a`, `B`, `3` and `Xq`. They are about two long in random text, and four in names and paths. */
const LONGEST_MEAN_PIECE = 3.2;
/** A private key is written in lines of 64 or 70 characters. */
const BLOCK = { fewestLines: 3, shortestLine: 50 };
/** A whole key on one line, such as the secret half of a pair. Digits misread as letters lengthen its pieces. */
const LONE_KEY = { shortest: 32, leastShareOfEachCase: 0.2, longestMeanPiece: 4 };
const MARKER = /(?:BEGIN|END).{0,12}PRIVATE ?KEY/;
const LABEL_WORD = new RegExp(`^(?:${KEYWORD.source})s?$`, "i");
/** A name with its value, such as `region: sa-east-1`. */
const FIELD = /^[\p{L} ]+: /u;
/** Abbreviations can make these look random: `glTexImage2D(GL_RGB, w, h);`, `TAD_Fila/FilaDeInt.c`. */
const CALL_OR_FILE_NAME = /\(.*\)[;{ ]*$|\.[a-z]{1,4}$/;
/** A key's last line may be too short to look random, but it stands alone and is no word, or ends in padding. */
const LAST_LINE = /^(?![A-Z]?[a-z]+$)[^\s=]+$|=$/;
/** The end of a wrapped token, such as `43dpnrc`. A word such as `python3` has no letter after a digit. */
const SHORT_TAIL = /^(?=.*\d[a-z])\w{3,11}$/i;

/** For each line, whether it is part of a private key, a key near a secret, or the rest of the secret above it. */
export function findKeyLines(lines: readonly string[]): boolean[] {
  const hasPrivateKey = holdsPrivateKey(lines);
  const hasSecret = lines.some((line) => line.includes(MASK));
  const found: boolean[] = [];
  lines.forEach((line, at) => {
    const [above, below] = [lines[at - 1] ?? "", lines[at + 1] ?? ""];
    const isKey = hasPrivateKey && isBase64(line) || (hasSecret || isLabel(above)) && isLoneKey(line);
    const isTail = SHORT_TAIL.test(line) && !SHORT_TAIL.test(above);
    const continuesSecret = (found[at - 1] || above.endsWith(MASK)) && (isScrambled(line) || isTail);
    const isField = isLabel(line) || FIELD.test(line);
    const followsBody = !isField && (above === MASK || found[at - 1] && isBase64(above));
    const isGarbledOrLast = followsBody && (isBase64(below) || MARKER.test(below) || LAST_LINE.test(line));
    found.push(Boolean(isKey || continuesSecret || isGarbledOrLast));
  });
  return found;
}

/** Recognition often drops the dashed lines around a private key, so its body is enough. */
function holdsPrivateKey(lines: readonly string[]): boolean {
  const body = lines.filter((line) => line.length >= BLOCK.shortestLine && isBase64(line));
  return body.length >= BLOCK.fewestLines || lines.some((line) => MARKER.test(line));
}

/** Such as `Chave de API`, `client_secret` or `accessToken:`. */
function isLabel(line: string): boolean {
  return wordsOf(line).some((word) => LABEL_WORD.test(word));
}

/** Unlike a hash and most names, it has plenty of both capitals and small letters. */
function isLoneKey(line: string): boolean {
  if (CALL_OR_FILE_NAME.test(line)) return false;
  const shareOf = (letters: RegExp): number => (line.match(letters)?.length ?? 0) / line.length;
  return line.length >= LONE_KEY.shortest && isScrambled(line, LONE_KEY.longestMeanPiece) &&
    Math.min(shareOf(/[a-z]/g), shareOf(/[A-Z]/g)) >= LONE_KEY.leastShareOfEachCase;
}

/** It mixes cases, unlike a hash or a long number. */
function isBase64(line: string): boolean {
  return isScrambled(line) && /[g-z]/.test(line) && /[G-Z]/.test(line);
}

/** Whether it is random text, give or take a few spaces and stray marks. A link is not, whatever its address. */
function isScrambled(line: string, longestMeanPiece = LONGEST_MEAN_PIECE): boolean {
  const runs = line.match(/[\w+/-]{12,}/g)?.join("") ?? "";
  if (runs.length < line.length / 2 || /: ?\/\//.test(line)) return false;
  return runs.length / wordsOf(runs).length <= longestMeanPiece;
}
