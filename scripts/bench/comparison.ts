/** Measures this checkout beside an earlier release, in the same run. */

import { join } from "node:path";
import { parseArgs } from "node:util";
import { inProject, runProgram } from "../build/project.ts";
import { ownRuntimeCache, scratchFolder } from "./connection.ts";
import { installProduct } from "./product.ts";
import { quantile } from "./timing.ts";

const LAST_RELEASE = "b9b2ed9";
const INSTALL = `
  import { install } from "./scripts/build/installation.ts";
  console.log(await install(Deno.args[0]));`;

export const SIDES = ["now", "earlier"] as const;
export type Side = typeof SIDES[number];
export type Figures<Name extends string> = Record<Name, Record<Side, number>>;

export interface Row {
  measure: string;
  figures: Record<Side, number>;
  unit?: string;
  /** The greatest share of the earlier release's figure that is acceptable. */
  target?: number;
}

/** A benchmark's own arguments, and the git revision given as `--against`. */
export function withRevision(args: string[]): { positionals: string[]; revision: string } {
  const options = { against: { type: "string", default: LAST_RELEASE } } as const;
  const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
  return { positionals, revision: values.against };
}

export class Comparison implements Disposable {
  private constructor(
    private readonly revision: string,
    readonly commands: Record<Side, string>,
    private readonly scratch: Disposable,
  ) {}

  /** Builds and installs both. */
  static async with(revision: string): Promise<Comparison> {
    using onFailure = new DisposableStack();
    const { path } = onFailure.use(scratchFolder());
    const cwd = join(path, "checkout");
    await runProgram("git", ["clone", "--quiet", "--shared", "--no-checkout", inProject(""), cwd]);
    const commit = await runProgram("git", ["rev-parse", "--verify", revision], { cwd: inProject("") });
    await runProgram("git", ["checkout", "--quiet", commit.trim()], { cwd });
    await runProgram(Deno.execPath(), ["install", "--quiet", "--frozen"], { cwd });
    const earlier = (await runProgram(Deno.execPath(), ["eval", INSTALL, path], { cwd })).trim();
    const commands = { now: await installProduct(), earlier };
    // The first start fills the runtime's cache of compiled code, as a student's does once.
    for (const side of SIDES) {
      const env = { NOTES_DIR: join(cwd, "sample"), DATA_DIR: join(path, "data", side) };
      await runProgram(commands[side], [], { env: { ...env, ...ownRuntimeCache(commands[side]) } });
    }
    return new Comparison(revision, commands, onFailure.move());
  }

  /** The medians of what `measure` gives. The two take turns at going first, so that a drifting load favours neither. */
  async medians<Name extends string>(
    rounds: number,
    measure: (command: string, side: Side, round: number) => Promise<Record<Name, number>>,
  ): Promise<Figures<Name>> {
    const runs: Record<Side, Record<Name, number>[]> = { now: [], earlier: [] };
    for (let round = 0; round < rounds; round++) {
      for (const side of round % 2 ? SIDES : SIDES.toReversed()) {
        runs[side].push(await measure(this.commands[side], side, round));
      }
    }
    const figures = {} as Figures<Name>;
    for (const name of Object.keys(runs.now[0]) as Name[]) {
      const [now, earlier] = SIDES.map((side) => quantile(runs[side].map((run) => run[name])));
      figures[name] = { now, earlier };
    }
    return figures;
  }

  table(rows: readonly Row[]): string[] {
    return [
      `| Measure | This checkout | ${this.revision} | Share | Target |`,
      "|---|--:|--:|--:|--:|",
      ...rows.map(({ measure, figures: { now, earlier }, unit = "ms", target = 1.1 }) => {
        const both = [now, earlier].map((figure) => `${figure.toFixed(figure < 100 ? 1 : 0)} ${unit}`);
        const verdict = `${target}${now / earlier > target ? " (missed)" : ""}`;
        return `| ${[measure, ...both, (now / earlier).toFixed(2), verdict].join(" | ")} |`;
      }),
    ];
  }

  [Symbol.dispose](): void {
    this.scratch[Symbol.dispose]();
  }
}
