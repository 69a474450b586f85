import { type Box, heightOf, union, widthOf } from "./geometry.ts";

/** How pdf.js numbers the steps of a path. */
const [MOVE, LINE, CURVE, QUADRATIC] = [0, 1, 2, 3];
const SHORTEST_BRACKETS = 20;
const LONGEST_BRACKETS = 600;

export type PathKind = "box" | "rounded" | "shape";

function forEachStep(path: ArrayLike<number>, visit: (step: number, x: number, y: number) => void): void {
  for (let at = 0; at < path.length;) {
    const step = path[at++];
    if (step > QUADRATIC) continue;
    at += step === CURVE ? 6 : step === QUADRATIC ? 4 : 2;
    visit(step, path[at - 2], path[at - 1]);
  }
}

/** A `box` has only level and upright sides, as rules and tables do. */
export function kindOfPath(path: ArrayLike<number>): PathKind {
  let [lastX, lastY, straight, curved] = [0, 0, 0, 0];
  forEachStep(path, (step, x, y) => {
    const across = Math.abs(x - lastX);
    const down = Math.abs(y - lastY);
    lastX = x;
    lastY = y;
    if (step === MOVE) return;
    if (step === LINE && Math.min(across, down) <= 0.02 * Math.max(across, down)) straight += across + down;
    else curved += across + down;
  });
  return curved <= 0.02 * straight ? "box" : curved < 0.5 * straight ? "rounded" : "shape";
}

/** Office draws the brackets of an equation as one path of two tall, thin pieces. Gives the pair, if it is one. */
export function bracketsOfPath(path: ArrayLike<number>, kind: PathKind): string | undefined {
  if (path.length < SHORTEST_BRACKETS || path.length > LONGEST_BRACKETS) return undefined;
  const pieces: Box[] = [];
  let steps = 0;
  forEachStep(path, (step, x, y) => {
    const point = { left: x, top: y, right: x, bottom: y };
    pieces.push(step === MOVE ? point : union(pieces.pop() ?? point, point));
    steps++;
  });
  const isThin = (piece: Box): boolean => widthOf(piece) > 0 && widthOf(piece) < 0.45 * heightOf(piece);
  if (pieces.length !== 2 || !pieces.every(isThin)) return undefined;
  const [first, second] = pieces;
  if (Math.abs(first.top - second.top) + Math.abs(first.bottom - second.bottom) > 0.05 * heightOf(first)) {
    return undefined;
  }
  return kind !== "box" ? "()" : steps > 12 ? "[]" : "||";
}
