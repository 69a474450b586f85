import assert from "node:assert/strict";
import { deepXml, docx, zipBomb } from "../../tests/support/office.ts";
import { makePdf, slowPdf, swellingPdf } from "../../tests/support/pdf.ts";
import { filesOf, startServer } from "../../tests/support/server.ts";
import { processFigure } from "./workload.ts";

const LINE = 20 * 1024 * 1024;
const GIGABYTE_IN_KB = 1024 * 1024;

/** Each is refused with a limit, or read where that is within the limits. */
const BOMBS: Record<string, () => string | Uint8Array> = {
  "bomb.docx": () => zipBomb(1000),
  "lying-bomb.docx": () => zipBomb(1000, { lies: true }),
  "deep.docx": () => docx(deepXml("w:sdt", 1_000_000)),
  "deep.html": () => deepXml("div", 1_000_000),
  "deep.ipynb": () => "[".repeat(LINE),
  "loops.pdf": slowPdf,
  "swells.pdf": swellingPdf,
  "line-breaks.md": () => "\n".repeat(LINE),
  "headings.md": () => "# a\n".repeat(LINE / 4),
  "assignments.txt": () => "token:".repeat(LINE / 6),
  "distinct-words.txt": () =>
    Array.from({ length: LINE / 8 }, (_, n) => (n + 36 ** 6).toString(36)).join(" "),
};

/** Files made to exhaust time or memory, one after another on one server, under the default limits. Linux only. */
export async function run(): Promise<string[]> {
  await using study = await startServer({ env: { STUDY_LANG: "en" } });
  const figures = ["| File | Outcome | Seconds | Peak resident so far |", "|---|---|---|---|"];
  for (const [arquivo, make] of Object.entries(BOMBS)) {
    study.write(arquivo, make());
    const start = performance.now();
    let reply;
    do reply = await study.call("ler_anotacao", { arquivo }); while (
      reply.text.includes("still being extracted")
    );
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const peak = processFigure(study.pid, "status", "VmHWM");
    figures.push(
      `| ${arquivo} | ${reply.isError ? reply.text.split(/[.,] [A-Za]/)[0] : "Read"} | ${seconds} | ${
        Math.round(peak / 1024)
      } MB |`,
    );
    assert.ok(peak < GIGABYTE_IN_KB, figures.join("\n"));
    study.write("next.pdf", makePdf([[`after ${arquivo}`]]));
    assert.deepEqual(filesOf(await study.search(`"after ${arquivo}"`)), ["next.pdf"]);
  }
  return figures;
}
