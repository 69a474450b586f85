/** A key of several lines is seldom recognised well enough to be followed as text, so its lines are told by their look. */

import { MASK } from "./secrets/mask.ts";
import { wordsOf } from "./secrets/shapes.ts";

/** Random text changes between small letters, capitals and digits every two characters or so. Names and paths, every four. */
const LONGEST_MEAN_PIECE = 3.2;
/** A private key is written in lines of 64 or 70 characters. */
const BLOCK = { fewestLines: 3, shortestLine: 50 };
const MARKER = /(?:BEGIN|END).{0,12}PRIVATE ?KEY/;
/** It may be too short to look random, but it stands alone or ends in padding. */
const LAST_LINE = /^[^\s=]+$|=$/;

/** For each line, whether it is part of a private key, or the rest of a secret that was masked on the line above. */
export function findKeyLines(lines: readonly string[]): boolean[] {
  const hasPrivateKey = holdsPrivateKey(lines);
  const found: boolean[] = [];
  lines.forEach((line, at) => {
    const [above, below] = [lines[at - 1] ?? "", lines[at + 1] ?? ""];
    const isBody = hasPrivateKey && isBase64(line);
    const continuesSecret = (found[at - 1] || above.endsWith(MASK)) && isScrambled(line);
    const followsBody = above === MASK || found[at - 1] && isBase64(above);
    const isGarbledOrLast = followsBody && (isBase64(below) || MARKER.test(below) || LAST_LINE.test(line));
    found.push(Boolean(isBody || continuesSecret || isGarbledOrLast));
  });
  return found;
}

/** Recognition often drops the dashed lines around a private key, so its body is enough. */
function holdsPrivateKey(lines: readonly string[]): boolean {
  const body = lines.filter((line) => line.length >= BLOCK.shortestLine && isBase64(line));
  return body.length >= BLOCK.fewestLines || lines.some((line) => MARKER.test(line));
}

/** It mixes cases, unlike a hash or a long number. */
function isBase64(line: string): boolean {
  return isScrambled(line) && /[g-z]/.test(line) && /[G-Z]/.test(line);
}

/** Whether it is random text, give or take a few spaces and stray marks. A link is not, whatever its address. */
function isScrambled(line: string): boolean {
  const runs = line.match(/[\w+/-]{12,}/g)?.join("") ?? "";
  if (runs.length < line.length / 2 || /: ?\/\//.test(line)) return false;
  return runs.length / wordsOf(runs).length <= LONGEST_MEAN_PIECE;
}
