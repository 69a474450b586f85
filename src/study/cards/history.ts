import type { Entry, View } from "./log.ts";

export const GRADES = ["errei", "dificil", "bom", "facil"] as const;
export type GradeName = typeof GRADES[number];

/** FSRS-7's stability, fast stability and difficulty. */
export type Memory = readonly [number, number, number];

/** One answer, and the schedule that it led to. Times are in milliseconds. */
export interface Review {
  at: number;
  grade: GradeName;
  due: number;
  memory: Memory;
}

/** Each card's reviews, as `revisoes.jsonl` has them. */
export class History implements View {
  readonly reviews = new Map<string, Review[]>();

  apply({ id, em, nota, proxima, memoria }: Entry): boolean {
    const grade = GRADES.find((name) => name === nota);
    const [at, due] = [timeOf(em), timeOf(proxima)];
    if (typeof id !== "string" || !grade || Number.isNaN(at + due) || !isMemory(memoria)) return false;
    const review = { at, grade, due, memory: memoria };
    const earlier = this.reviews.get(id);
    if (earlier) earlier.push(review);
    else this.reviews.set(id, [review]);
    return true;
  }
}

export function entryOf(id: string, { at, grade, due, memory }: Review): Entry {
  return {
    id,
    em: new Date(at).toISOString(),
    nota: grade,
    proxima: new Date(due).toISOString(),
    memoria: memory,
  };
}

function timeOf(value: unknown): number {
  return typeof value === "string" ? Date.parse(value) : NaN;
}

function isMemory(value: unknown): value is Memory {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);
}
