/** Working figures by passage id. Reused from search to search: as objects, they were most of a search's garbage. */
export class ScoreSheet {
  readonly scores: Float32Array;
  /** The worth of the terms that stand in the passage. */
  readonly covered: Float32Array;
  /** How often the reading in hand stands in it. */
  readonly counts: Uint16Array;
  /** One more than the index of the last term found in it. */
  readonly lastTerm: Uint16Array;
  /** The passages that have a score, in no particular order. */
  passages: number[] = [];

  constructor(capacity: number) {
    this.scores = new Float32Array(capacity);
    this.covered = new Float32Array(capacity);
    this.counts = new Uint16Array(capacity);
    this.lastTerm = new Uint16Array(capacity);
  }

  add(passage: number, score: number): void {
    if (this.scores[passage] === 0) this.passages.push(passage);
    this.scores[passage] += score;
  }

  clear(): void {
    for (const passage of this.passages) {
      this.scores[passage] = this.covered[passage] = this.lastTerm[passage] = 0;
    }
    this.passages = [];
  }
}
