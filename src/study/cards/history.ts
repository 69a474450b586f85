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

const TIME = String
  .raw`"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z"`;
const NUMBER = String.raw`(?:0|[1-9]\d{0,9})(?:\.\d{1,20})?`;
/** A line as `entryOf` writes it. One that matches is certain to parse. */
const USUAL_LINE = new RegExp(
  String.raw`^\{"id":"(\w{1,64})","em":${TIME},"nota":"(?:(errei)|dificil|bom|facil)","proxima":${TIME},` +
    String.raw`"memoria":\[${NUMBER},${NUMBER},${NUMBER}\]\}$`,
);

/** One card's answers. Most calls need only the last, so lines are parsed when asked for. */
export class Reviews {
  readonly #lines: string[] = [];
  #last: Review | undefined;
  #misses = 0;

  /** Undefined for a new card. */
  get last(): Review | undefined {
    if (this.#lines.length === 0) return undefined;
    return this.#last ??= reviewOf(JSON.parse(this.#lines.at(-1)!));
  }

  get misses(): number {
    return this.#misses;
  }

  /** Oldest first. */
  all(): Review[] {
    return this.#lines.map((line) => reviewOf(JSON.parse(line))!);
  }

  add(line: string, isMiss: boolean): void {
    this.#lines.push(line);
    this.#last = undefined;
    if (isMiss) this.#misses++;
  }
}

/** Each card's reviews, as `revisoes.jsonl` has them. */
export class History implements View {
  readonly #byCard = new Map<string, Reviews>();

  of(id: string): Reviews {
    let reviews = this.#byCard.get(id);
    if (!reviews) this.#byCard.set(id, reviews = new Reviews());
    return reviews;
  }

  applyUnparsed(line: string): boolean {
    const usual = USUAL_LINE.exec(line);
    if (usual) this.of(usual[1]).add(line, usual[2] !== undefined);
    return usual !== null;
  }

  apply(entry: Entry): boolean {
    if (typeof entry.id !== "string" || !reviewOf(entry)) return false;
    this.of(entry.id).add(JSON.stringify(entry), entry.nota === "errei");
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

function reviewOf({ em, nota, proxima, memoria }: Entry): Review | undefined {
  const grade = GRADES.find((name) => name === nota);
  const [at, due] = [timeOf(em), timeOf(proxima)];
  return grade && !Number.isNaN(at + due) && isMemory(memoria)
    ? { at, grade, due, memory: memoria }
    : undefined;
}

function timeOf(value: unknown): number {
  return typeof value === "string" ? Date.parse(value) : NaN;
}

function isMemory(value: unknown): value is Memory {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);
}
