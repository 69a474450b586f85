const SLICE_MS = 12;

/** Lets long work share the one thread: `if (pace.isDue) await pace.rest()` between its steps. */
export class Pace {
  #since = performance.now();

  get isDue(): boolean {
    return performance.now() - this.#since > SLICE_MS;
  }

  async rest(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    this.#since = performance.now();
  }

  async run(steps: Iterable<void>): Promise<void> {
    for (const _ of steps) if (this.isDue) await this.rest();
  }
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
