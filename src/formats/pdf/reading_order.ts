import { type Box, heightOf, intersection, union, widthOf } from "./geometry.ts";
import type { Row } from "./rows.ts";

/** Rows drawn one under another: a column, a text box or a table's cell. */
interface Flow {
  rows: Row[];
  box: Box;
}

/** Past this many, a page is a map or a chart, which has no order to find. */
const MAX_FLOWS = 200;
/** In font sizes: a longer way down than this is a jump to a footer or to another box. */
const LONG_DROP = 6;

function flowsOf(rows: readonly Row[]): Flow[] {
  const flows: Flow[] = [];
  for (const row of rows) {
    const { y, size } = row.main;
    const box = { left: row.left, top: y - 0.7 * size, right: row.right, bottom: y };
    const flow = flows.at(-1);
    const drop = y - (flow?.rows.at(-1)?.main.y ?? Infinity);
    if (flow && drop > -size && drop < LONG_DROP * size) {
      flow.rows.push(row);
      flow.box = union(flow.box, box);
    } else flows.push({ rows: [row], box });
  }
  return flows;
}

function comesBefore(flow: Flow, other: Flow, page: Box): boolean {
  const shared = intersection(flow.box, other.box);
  if (flow.box.bottom <= other.box.top) {
    const isTitle = flow.box.top === page.top && flow.rows.length <= 2;
    const isFooter = other.box.bottom >= page.bottom - 2 && other.rows.length === 1;
    return widthOf(shared) > 0 || isTitle || isFooter;
  }
  const sideBySide = heightOf(shared) > 0.5 * Math.max(heightOf(flow.box), heightOf(other.box));
  return sideBySide && flow.box.right <= other.box.left;
}

/**
 * Trusts the order of drawing, which is nearly always the author's, except where it plainly goes against the
 * page: a title drawn last, a footer drawn first. Text that runs in another direction comes at the end.
 */
export function inReadingOrder(rows: readonly Row[]): Row[] {
  const weight = (group: Row[]): number => group.reduce((sum, row) => sum + row.glyphs.length, 0);
  const [main = [], ...turned] = [...Map.groupBy(rows, (row) => row.main.angle).values()]
    .sort((a, b) => weight(b) - weight(a));
  const flows = flowsOf(main);
  if (flows.length < 2 || flows.length > MAX_FLOWS) return [main, ...turned].flat();

  const page = flows.map((flow) => flow.box).reduce(union);
  const ordered: Flow[] = [];
  for (const flow of flows) {
    ordered.splice(ordered.findLastIndex((other) => !comesBefore(flow, other, page)) + 1, 0, flow);
  }
  return [...ordered.map((flow) => flow.rows), ...turned].flat();
}
