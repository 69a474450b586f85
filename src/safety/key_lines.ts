/** A key of several lines is seldom recognised well enough to be followed as text, so its lines are told by their look. */

import { MASK } from "./secrets/mask.ts";
import { wordsOf } from "./secrets/shapes.ts";

/** A piece is a run of small letters, capitals or digits. It is about two long in random text, and four in names and paths. */
const LONGEST_MEAN_PIECE = 3.2;
/** A private key is written in lines of 64 or 70 characters. */
const BLOCK = { fewestLines: 3, shortestLine: 50 };
/** A whole key on one line, such as the secret half of a pair. Digits misread as letters lengthen its pieces. */
const LONE_KEY = { shortest: 32, leastShareOfEachCase: 0.2, longestMeanPiece: 4 };
const MARKER = /(?:BEGIN|END).{0,12}PRIVATE ?KEY/;
const LABEL = /\b(?:secret|token|password|senha)\b/i;
const FIELD = /^[\p{L} ]+: /u;
/** A key's last line may be too short to look random, but it stands alone and is no word, or ends in padding. */
const LAST_LINE = /^(?![A-Z]?[a-z]+$)[^\s=]+$|=$/;
/** Under `NAME=secret`, which may not have wrapped at all, a short line must have a letter after a digit. */
const SHORT_TAIL = /^(?=.*\d[a-z])\w{3,11}$/i;

/** For each line, whether it is part of a private key, a key near a secret, or the rest of the secret above it. */
export function findKeyLines(lines: readonly string[]): boolean[] {
  const hasPrivateKey = holdsPrivateKey(lines);
  const hasSecret = lines.some((line) => line.includes(MASK));
  const found: boolean[] = [];
  lines.forEach((line, at) => {
    const [above, below] = [lines[at - 1] ?? "", lines[at + 1] ?? ""];
    const isKey = hasPrivateKey && isBase64(line) || (hasSecret || LABEL.test(above)) && isLoneKey(line);
    const continuesSecret = (found[at - 1] || above.endsWith(MASK)) &&
      (isScrambled(line) || SHORT_TAIL.test(line));
    const isField = LABEL.test(line) || FIELD.test(line);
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

/** Unlike a path, a name or a hash, it has nearly as many capitals as small letters. */
function isLoneKey(line: string): boolean {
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
