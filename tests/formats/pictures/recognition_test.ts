import assert from "node:assert/strict";
import { writePng } from "../../../src/formats/pictures/png.ts";
import { readRaster } from "../../../src/formats/pictures/ocr/read.ts";
import { renderPicture } from "../../../src/formats/pictures/render.ts";
import { pixelsOf, surveyPage } from "../../../src/formats/pictures/survey.ts";
import { WHOLE } from "../../../src/formats/pictures/transform.ts";
import { censorRecognised } from "../../../src/safety/censor.ts";
import { inRows, joinLines, placeLines, withoutRepeats } from "../../../src/formats/pictures/words.ts";
import { textAt } from "../../support/pdf.ts";
import { assertNear, imageObject, noiseRaster, rasterOf, smallPdf, wordIn } from "./helpers.ts";

const SENTENCES = ["A fotossíntese produz glicose", "durante a exposição ao sol", "while the leaves breathe"];
const PROSE = SENTENCES.map((line, index) => textAt(70, 125 - 25 * index, line, 16)).join("");

const legible = (lines) => joinLines(lines.filter(({ isNoise }) => !isNoise));
const recogniseRegion = async (bytes, page, region) => readRaster(await pixelsOf(bytes, page, region));
const recognisePicture = (bytes) => recogniseRegion(bytes, undefined, { box: WHOLE });
const recognise = async (pdf, scale?) => recognisePicture(writePng(await rasterOf(pdf, scale)));

Deno.test("text is read whichever way it lies, and its boxes are where the words are", async () => {
  for (
    const [turn, slant] of [[0, ""], [90, ""], [180, ""], [270, ""], [0, "0.99 0.14 -0.14 0.99 10 -25 cm "]]
  ) {
    const pdf = smallPdf(slant + PROSE, `/Rotate ${turn}`);
    const lines = await recognise(pdf);
    assert.equal(legible(lines), SENTENCES.join("\n"));
    assertNear(wordIn(lines, "glicose").box, wordIn((await surveyPage(pdf, 1)).lines, "glicose").box, 0.03);
  }
});

Deno.test("a shadow over half the page hides nothing", async () => {
  assert.equal(
    legible(await recognise(smallPdf(`0.3 g 0 0 180 200 re f 0.05 g ${PROSE}`))),
    SENTENCES.join("\n"),
  );
});

Deno.test("coloured code on a dark screen keeps its underscores and its dim comments", async () => {
  const lines = await recognise(smallPdf(`0.15 g 0 0 400 200 re f
    0.9 0.2 0.4 rg ${textAt(30, 140, "def carregar_arquivo(nome):", 14, "Mono")}
    0.4 g ${textAt(60, 115, "primeiro abre a pasta", 14, "Mono")}
    1 g ${textAt(60, 90, "return ler_tudo(nome)", 14, "Mono")}`));
  assert.match(legible(lines), /def carregar_arquivo.*\nprimeiro abre a pasta\nreturn ler_tudo/);
});

Deno.test("a lone line is read, be it tiny or huge", async () => {
  assert.equal(
    legible(await recognise(smallPdf(textAt(5, 100, "Prova final de química", 11)), 1)),
    "Prova final de química",
  );
  assert.equal(
    legible(await recognise(smallPdf(`2 Tr 4 w ${textAt(20, 80, "Prova final", 70)}`), 4)),
    "Prova final",
  );
});

Deno.test("a blank, a texture and a diagram give the index nothing", async () => {
  assert.deepEqual(await recognise(smallPdf("")), []);
  const texture = { objects: [imageObject(noiseRaster(60, 30))], xObjects: "/Noise 1 0 R" };
  assert.equal(legible(await recognise(smallPdf("400 0 0 200 0 0 cm /Noise Do", "", texture), 1)), "");
  const boxes = Array.from({ length: 9 }, (_, at) => `${20 + 40 * at} ${30 + at * 53 % 130} 14 14 re S`);
  assert.equal(legible(await recognise(smallPdf(`${boxes.join("\n")} 20 20 m 380 180 l S`))), "");
});

Deno.test("on a page, a screenshot is read and the page's own text is not", async () => {
  const parts = { objects: [imageObject(await rasterOf(smallPdf(PROSE)))], xObjects: "/Shot 1 0 R" };
  const shot = "q 200 0 0 100 200 0 cm /Shot Do Q\n";
  const pdf = smallPdf(shot + textAt(230, 10, "Legenda da figura"), "", parts);
  const { lines: own, regions } = await surveyPage(pdf, 1);
  assert.equal(regions.length, 1);
  const lines = placeLines(await recogniseRegion(pdf, 1, regions[0]), regions[0].box);
  assert.equal(legible(lines), SENTENCES.join("\n"));
  assert.deepEqual(withoutRepeats(lines, own), lines);

  // Some scanners put the text that they recognised under the picture, instead of making it invisible.
  const under = smallPdf(`q 0.5 0 0 0.5 200 0 cm ${PROSE} Q ${shot}`, "", parts);
  assert.deepEqual(withoutRepeats(lines, (await surveyPage(under, 1)).lines), []);
});

Deno.test("text drawn as outlines is read", async () => {
  const letters = {
    T: "8 0 m 12 0 l 12 24 l 20 24 l 20 28 l 0 28 l 0 24 l 8 24 l",
    E: "0 0 m 19 0 l 19 4 l 4 4 l 4 12 l 17 12 l 17 16 l 4 16 l 4 24 l 19 24 l 19 28 l 0 28 l",
    M: "0 0 m 4 0 l 4 21 l 9 0 l 13 0 l 18 21 l 18 0 l 22 0 l 22 28 l 16 28 l 11 7 l 6 28 l 0 28 l",
    F: "0 0 m 4 0 l 4 12 l 16 12 l 16 16 l 4 16 l 4 24 l 19 24 l 19 28 l 0 28 l",
    N: "0 0 m 4 0 l 4 21 l 16 0 l 20 0 l 20 28 l 16 28 l 16 7 l 4 28 l 0 28 l",
    L: "0 0 m 18 0 l 18 4 l 4 4 l 4 28 l 0 28 l",
  };
  const outlines = [..."ELEMENT  LEFT"].map((letter) =>
    `${letter === " " ? "" : `${letters[letter]} h f`} 1 0 0 1 25 0 cm\n`
  );
  const pdf = smallPdf(`0.4 0 0 0.4 40 100 cm ${outlines.join("")}`);
  const [region] = (await surveyPage(pdf, 1)).regions;
  assert.equal(legible(await recogniseRegion(pdf, 1, region)), "ELEMENT LEFT");
});

Deno.test("bullets are not read as letters, and full stops stay", async () => {
  const items = ["Erros de sintaxe.", "Erros com listas.", "Nota final: 7.5"];
  const content = items.map((item, index) => textAt(40, 140 - 30 * index, `•   ${item}`, 18)).join("");
  assert.equal(legible(await recognise(smallPdf(content))), items.join("\n"));
});

Deno.test("a key that was covered in a slanted picture cannot be read from it again", async () => {
  const content = textAt(40, 160, "Configure o projeto antes", 16) +
    textAt(40, 60, "use esta chave sk-Ab3dEf hIjK2mNoPq", 16);
  const picture = writePng(
    await rasterOf(smallPdf(`0.997 0.07 -0.07 0.997 10 -15 cm ${content}`, "/Rotate 90")),
  );
  const lines = await recognisePicture(picture);
  assert.match(joinLines(lines), /sk-/);
  const { bytes } = await renderPicture(picture, { covers: censorRecognised(lines).covers });
  const left = joinLines(await recognisePicture(bytes));
  assert.match(left, /Configure o projeto antes/);
  assert.doesNotMatch(left, /sk-|Ab3|NoPq/);
});

/** Rows of cells, each column at its own left edge. */
const table = (rows, edges: number[], size = 10, font?) =>
  rows.flatMap((cells, row) =>
    cells.map((cell, column) => textAt(edges[column], 185 - 1.4 * size * row, cell, size, font))
  ).join("");

Deno.test("aligned settings are read by rows, so that the password among them is covered", async () => {
  const rows = [
    ["servidor:", "localhost"],
    ["usuario:", "estudante"],
    ["senha:", "Xk29fjqPw71m"],
    ["banco:", "loja"],
    ["porta:", "5432"],
    ["modo:", "teste"],
    ["idioma:", "portugues"],
    ["tema:", "escuro"],
  ];
  const { lines, covers } = censorRecognised(await recognise(smallPdf(table(rows, [20, 150], 12, "Mono"))));
  assert.equal(legible(lines), rows.map((row) => row.join(" ")).join("\n").replace(rows[2][1], "[REDACTED]"));
  assert.equal(covers.length, 1);
});

Deno.test("a full page in two columns is read column by column, with its boxes where the words are", async () => {
  const column = (sentence: string, ending: string): string[] =>
    Array.from({ length: 18 }, (_, row) => row % 6 === 5 ? ending : sentence);
  const left = column("cada planta transforma a energia da luz em alimento", "durante semanas");
  const right = column("every animal needs water and shelter to stay alive", "through winter");
  const pdf = smallPdf(table(left.map((line, row) => [line, right[row]]), [15, 210], 7));
  const lines = inRows(await recognise(pdf, 4));
  assert.equal(legible(lines), [...left, ...right].join("\n"));
  assertNear(wordIn(lines, "winter").box, wordIn((await surveyPage(pdf, 1)).lines, "winter").box, 0.02);
});

Deno.test("a list of files is not woven into the prose beside it", async () => {
  const files = ["aulas", "listas", "provas", "resumos", "trabalhos", "projetos", "leituras", "exames"];
  const prose = files.map(() => "cada planta transforma a luz em alimento");
  const pdf = smallPdf(table(files.map((file, row) => [file, prose[row]]), [15, 150], 11));
  assert.equal(legible(inRows(await recognise(pdf))), [...files, ...prose].join("\n"));
});
