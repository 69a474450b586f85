import { filesUnder } from "./files_under.ts";

export type QueryKind = "words" | "question" | "quoted" | "fragment" | "typo";

const PROSE_RUN = /(?<![^ \n])(?:\p{L}+,?[ \n]){14}/gu;

/** The same numbers on every run, from 0 up to `below`. */
function seededNumbers(): (below: number) => number {
  let state = 1;
  return (below) => (state = state * 48271 % 0x7fffffff) % below;
}

/** `count` queries of each kind, each made from a run of prose at a random place in the folder's notes. */
export function drawQueries(folder: string, count: number): Record<QueryKind, string[]> {
  const notes = filesUnder(folder).filter((path) => /\.(?:md|txt)$/.test(path));
  const random = seededNumbers();
  const prose = (): string[] => {
    for (let tries = 0; tries < 1000 && notes.length > 0; tries++) {
      const runs = Deno.readTextFileSync(notes[random(notes.length)]).match(PROSE_RUN);
      const words = runs?.[random(runs.length)].match(/\p{L}+/gu) ?? [];
      // Nobody starts a search with "of the".
      const start = words.slice(0, 3).findIndex((word) => word.length >= 5);
      if (start >= 0) return words.slice(start);
    }
    throw new Error(`${folder} has too few notes of prose (.md or .txt) to draw queries from.`);
  };
  const draw = (make: (words: string[], turn: number) => string): string[] =>
    Array.from({ length: count }, (_, turn) => make(prose(), turn));
  return {
    words: draw((words, turn) => words.slice(0, 1 + turn % 3).join(" ")),
    // With a word left out, so that it stands nowhere as typed.
    question: draw((words, turn) => `${turn % 2 ? "Como" : "Why"} ${words.toSpliced(5, 1).join(" ")}?`),
    quoted: draw((words, turn) => `"${words.slice(0, 2 + turn % 4).join(" ")}"`),
    fragment: draw(([word]) => word.slice(1, -1)),
    typo: draw(([word, next]) => `${word[0]}${word[2]}${word[1]}${word.slice(3)} ${next}`),
  };
}
