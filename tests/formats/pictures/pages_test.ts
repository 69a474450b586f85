import assert from "node:assert/strict";
import { renderPage } from "../../../src/formats/pictures/render.ts";
import { surveyPage } from "../../../src/formats/pictures/survey.ts";
import { joinLines } from "../../../src/formats/pictures/words.ts";
import { quoteBoxes } from "../../../src/indexing/pictures/marks.ts";
import { lockedPdf, textAt, writePdf } from "../../support/pdf.ts";
import { assertNear, colourAt, imageObject, noiseRaster, pixelsOf, smallPdf, wordIn } from "./helpers.ts";

const hasRed = ({ data }) =>
  data.some((red, at) => at % 4 === 0 && red - data[at + 2] > 20 && data[at + 1] < red - 20);
const pictureAt = (x, y, width, height) => `q ${width} 0 0 ${height} ${x} ${y} cm /Noise Do Q\n`;
const NOISE = { objects: [imageObject(noiseRaster(300, 100))], xObjects: "/Noise 1 0 R" };
const regionsOf = async (content: string) => (await surveyPage(smallPdf(content, "", NOISE), 1)).regions;

Deno.test("a covered word is gone, however the page is turned or cropped", async () => {
  const content = `${textAt(60, 150, "senha:", 14)} 1 0 0 rg ${textAt(110, 150, "Ágil_jaguar", 14)}`;
  for (const turn of [0, 90, 180, 270]) {
    const pdf = smallPdf(content, `/Rotate ${turn} /CropBox [40 120 260 180]`);
    const { lines } = await surveyPage(pdf, 1);
    const text = joinLines(lines);
    assert.deepEqual(text.split(/\s/).sort(), ["senha:", "Ágil_jaguar"]);
    const covers = [wordIn(lines, "Ágil_jaguar").box];
    for (const crop of [undefined, { left: 0.3, top: 0.2, right: 0.6, bottom: 0.9 }]) {
      assert.ok(hasRed(await pixelsOf((await renderPage(pdf, 1, { crop })).bytes)));
      assert.ok(!hasRed(await pixelsOf((await renderPage(pdf, 1, { crop, covers })).bytes)));
    }
  }
});

Deno.test("a crop is drawn anew, and a highlight lets the page show through", async () => {
  const pdf = smallPdf("100 0 0.02 200 re f 100.1 0 0.02 200 re f");
  const whole = await renderPage(pdf, 1);
  assert.deepEqual([whole.width, whole.height], [1568, 784]);
  const crop = { left: 0.25, top: 0.5, right: 0.251, bottom: 0.502 };
  const highlight = { left: 0.25, top: 0.5, right: 0.2505, bottom: 0.5004 };
  const pixels = await pixelsOf(
    (await renderPage(pdf, 1, { crop, highlights: [highlight, highlight] })).bytes,
  );
  assert.deepEqual([0.025, 0.15, 0.275].map((x) => colourAt(pixels, x, 0.8)[0]), [0, 255, 0]);
  assert.deepEqual(colourAt(pixels, 0.15, 0.1), [255, 243, 166]);
});

Deno.test("a quote's highlight is an even band, also over narrow words and spaces", async () => {
  const pdf = smallPdf(textAt(20, 150, "Se lista e i = 1 , fila anda"));
  const { lines } = await surveyPage(pdf, 1);
  const highlights = quoteBoxes(lines, "lista e i = 1 , fila");
  const pixels = await pixelsOf((await renderPage(pdf, 1, { highlights })).bytes);
  const [{ left, top, bottom }, { right }] = ["lista", "fila"].map((word) => wordIn(lines, word).box);
  const aboveLetters = top - (bottom - top) / 5;
  for (let x = left; x < right; x += 0.001) {
    assert.deepEqual(colourAt(pixels, x, aboveLetters), [255, 243, 166]);
  }
  assert.deepEqual(colourAt(pixels, wordIn(lines, "anda").box.right, aboveLetters), [255, 255, 255]);
});

Deno.test("form fields and annotations are drawn, and their words can be covered", async () => {
  const pdf = smallPdf("", "/Annots [1 0 R 2 0 R]", {
    objects: [
      "<< /Subtype /Widget /FT /Tx /T (nome) /V (Maria Souza) /Rect [20 150 200 180] /DA (/Helv 12 Tf 1 0 0 rg) >>",
      "<< /Subtype /Square /Rect [300 20 380 60] /IC [0 0 1] /C [0 0 1] >>",
    ],
    catalog: `/AcroForm << /Fields [1 0 R] /DR << /Font << /Helv
      << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>`,
  });
  const { lines, regions } = await surveyPage(pdf, 1);
  assert.deepEqual([joinLines(lines), regions], ["Maria Souza", []]);
  const pixels = await pixelsOf((await renderPage(pdf, 1)).bytes);
  assert.ok(hasRed(pixels));
  assert.deepEqual(colourAt(pixels, 0.85, 0.8), [0, 0, 255]);
  assert.ok(
    !hasRed(await pixelsOf((await renderPage(pdf, 1, { covers: [wordIn(lines, "Souza").box] })).bytes)),
  );
});

Deno.test("a page that cannot be drawn is refused with its cause", async () => {
  await assert.rejects(renderPage(lockedPdf(), 1), { problem: { kind: "password" } });
  await assert.rejects(renderPage(smallPdf("").slice(0, 40), 1), { problem: { kind: "damaged" } });
  await assert.rejects(renderPage(smallPdf(""), 2), { problem: { kind: "no_such_page", limit: 1 } });
});

Deno.test("a picture has one hash wherever it lies and whatever text is over it, until it looks different", async () => {
  const [first] = await regionsOf(pictureAt(40, 100, 150, 50));
  assertNear(first.box, { left: 0.1, top: 0.25, right: 0.475, bottom: 0.5 }, 0.001);
  const [moved] = await regionsOf(pictureAt(13.37, 21.9, 333.3, 111.1) + textAt(50, 50, "legenda"));
  const [masked] = await regionsOf(pictureAt(40, 100, 150, 50) + "50 110 30 10 re f");
  assert.equal(moved.hash, first.hash);
  assert.notEqual(masked.hash, first.hash);

  const form = {
    entries: "/Subtype /Form /BBox [0 0 400 200] /Matrix [0.5 0 0 0.5 0 0]",
    stream: pictureAt(0, 0, 300, 100) + textAt(20, 20, "legenda"),
  };
  const nested = writePdf({
    objects: [...NOISE.objects, form],
    xObjects: `${NOISE.xObjects} /Group 2 0 R`,
    pages: [{ content: "1 0 0 1 40 100 cm /Group Do", entries: "/MediaBox [0 0 400 200]" }],
  });
  const [inForm] = (await surveyPage(nested, 1)).regions;
  assertNear(inForm.box, first.box, 0.001);
  assert.equal(inForm.hash, first.hash);
});

Deno.test("strips make one region; icons, chart dots and scans with a text layer make none", async () => {
  const strips = await regionsOf(
    Array.from({ length: 50 }, (_, at) => pictureAt(0, 4 * at, 400, 4)).join(""),
  );
  assert.equal(strips.length, 1);
  assertNear(strips[0].box, { left: 0, top: 0, right: 1, bottom: 1 }, 0.001);

  assert.deepEqual(await regionsOf(pictureAt(10, 10, 20, 20) + textAt(50, 50, "texto")), []);
  const dot = "0 3 m 2 3 3 2 3 0 c 3 -2 2 -3 0 -3 c -2 -3 -3 -2 -3 0 c -3 2 -2 3 0 3 c f 1 0 0 1 8 4 cm\n";
  assert.deepEqual(await regionsOf(dot.repeat(40)), []);

  const scan = pictureAt(0, 0, 400, 200) + "3 Tr\n";
  const layer = [150, 120, 90].map((y) => textAt(20, y, "Uma linha que outro programa já reconheceu", 16));
  assert.deepEqual(await regionsOf(scan + layer.join("")), []);
  assert.equal((await regionsOf(scan + textAt(20, 20, "p. 3", 8))).length, 1);
});

Deno.test("a thumbnail and a picture that fills a shape are read before they are shown", async () => {
  const pattern = {
    entries: `/PatternType 1 /PaintType 1 /TilingType 1 /BBox [0 0 300 100] /XStep 300 /YStep 100
      /Resources << /XObject << /Noise 1 0 R >> >>`,
    stream: pictureAt(0, 0, 300, 100),
  };
  const pdf = smallPdf(
    `${pictureAt(350, 170, 45, 15)} 0 150 100 40 re f /Pattern cs /Fill scn 0 0 300 100 re f`,
    "/Resources << /XObject << /Noise 1 0 R >> /Pattern << /Fill 2 0 R >> >>",
    { objects: [...NOISE.objects, pattern] },
  );
  const { regions } = await surveyPage(pdf, 1, { shown: { left: 0, top: 0, right: 1, bottom: 1 } });
  assert.deepEqual(regions.map(({ box }) => Math.round(400 * box.right)), [395, 300]);
});

Deno.test("a thumbnail is checked in more detail than is shown, and in all its detail once it is enlarged", async () => {
  const pdf = smallPdf(pictureAt(350, 170, 9, 3), "", NOISE);
  const widthRead = async (shown) => Math.round(9 * (await surveyPage(pdf, 1, { shown })).regions[0].density);
  const [whole, widthShown] = [await widthRead({ left: 0, top: 0, right: 1, bottom: 1 }), 9 * 1568 / 400];
  assert.ok(whole > 2 * widthShown && whole < 150, `${whole}`);
  assert.equal(await widthRead({ left: 0.8, top: 0, right: 1, bottom: 0.2 }), 300);
});
