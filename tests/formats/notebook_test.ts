import assert from "node:assert/strict";
import { assertRefused, linesOf, read } from "./reading.ts";

Deno.test("each cell is a page, with its text output and no base64", async () => {
  const outputs = [
    { output_type: "stream", text: ["10%\r100%\n", "\x1b[32mok\x1b[0m\n"] },
    { data: { "image/png": "iVBORw0KGgo", "text/plain": ["<Figure size 640x480 with 1 Axes>"] } },
    { data: { "text/html": "<b>tabela</b>", "text/plain": "<IPython.core.display.HTML object>" } },
    { output_type: "error", ename: "ValueError", evalue: "bad", traceback: ["long"] },
  ];
  const cells = [
    {
      cell_type: "markdown",
      source: ["texto\n", "\n", "## Gráfico\n", "![a](data:image/png;base64,iVBORw0K)"],
    },
    { cell_type: "code", source: [], outputs: [] },
    { cell_type: "code", source: "# comment\nplot()", outputs },
  ];
  assert.deepEqual(await read("notebook", JSON.stringify({ cells })), {
    unit: "cell",
    pages: [
      { text: "texto\n\n## Gráfico\n![a](data:image/png;base64,…)", hasFigures: true },
      { text: "" },
      { text: "# comment\nplot()\nOut:\n100%\nok\ntabela\nValueError: bad", hasFigures: true },
    ],
    outline: [{ title: "Gráfico", level: 2, page: 1, line: 3 }],
  });
});

Deno.test("a notebook of format 3 is read", async () => {
  const cells = [{ cell_type: "code", input: ["1 + 1"], outputs: [{ text: ["2"] }] }];
  assert.deepEqual(await linesOf("notebook", JSON.stringify({ worksheets: [{ cells }] })), [
    "1 + 1",
    "Out:",
    "2",
  ]);
});

Deno.test("what is no notebook is refused", async () => {
  for (const file of ['{"cells": [', "{}", "null"]) {
    await assertRefused("notebook", file, { kind: "damaged" });
  }
  await assertRefused("notebook", "[".repeat(600), { kind: "too_deep", limit: 512 });
});
