import { heightOf, type Matrix, multiply, widthOf } from "../../pdf/geometry.ts";
import { type Raster, resize, warp } from "../raster.ts";
import { grown, inverse, scaled, scaling, transformed } from "../transform.ts";
import type { Line } from "../words.ts";
import { eraseBullets } from "./bullets.ts";
import { flatten } from "./flatten.ts";
import { type Lettering, measureLettering } from "./letters.ts";
import { readNarrowed } from "./narrow.ts";
import { confidenceOf, isTexture, LEGIBLE, lengthOf, markNoise, sureLength } from "./noise.ts";
import { linkRows } from "./rows.ts";
import { shapesOf } from "./shapes.ts";
import { largestScale } from "./size.ts";
import { LAYOUTS, type Paragraph, runTesseract } from "./tesseract.ts";
import { restoreUnderscores } from "./underscores.ts";

/** The sizes of letter, in pixels, that Tesseract reads best. Ordinary print at 200 dpi is large `enough` as it is. */
const LETTER_SIZE = { enough: 12, least: 15, most: 40 };
/** Tesseract misses text that touches the edge. */
const MARGIN = 12;
/** More shapes than this, with no lines found among them, are a texture. */
const FEW_LETTERS = 400;
/** A page of prose or a screen of code has so many letters, and takes seconds to read. A slide has fewer. */
const FULL_PAGE = 1000;
/** A picture this small holds no letters too large to flatten. */
const SMALL_SIDE = 100;

interface Reading {
  paragraphs: Paragraph[];
  /** From the pixels that were read to those of the picture. */
  toPicture: Matrix;
}

/** Recognises the text of a colour raster, whichever way up it is. */
export async function readRaster(picture: Raster): Promise<Line[]> {
  const lines = await readAtSize(picture);
  if (lines.some(({ isNoise }) => !isNoise) || Math.min(picture.width, picture.height) < SMALL_SIDE) {
    return lines;
  }
  // Flattening hollows out letters as large as the area that it takes for paper: a poster's, or a close-up's.
  return [...lines, ...await readAtSize(resize(picture, scaled(picture, 1 / 4)))];
}

async function readAtSize(picture: Raster): Promise<Line[]> {
  const page = flatten(picture);
  const lettering = measureLettering(page);
  if (!lettering) return [];
  const { paragraphs, toPicture } = await bestReading(page, lettering);
  const toFractions = multiply(scaling(1 / picture.width, 1 / picture.height), toPicture);
  return linkRows(markNoise(paragraphs)).map((line) => ({
    ...line,
    words: line.words.map(({ text, box }) => ({ text, box: transformed(box, toFractions) })),
  }));
}

async function bestReading(page: Raster, lettering: Lettering): Promise<Reading> {
  let best = await readTurned(page, lettering, lettering.angle);
  const isLegible = (): boolean => confidenceOf(best.paragraphs.flat(2)) >= LEGIBLE;
  const retry = async (angle: number): Promise<void> => {
    const reading = await readTurned(page, lettering, angle);
    if (isBetter(reading.paragraphs, best.paragraphs)) best = reading;
  };
  if (!isLegible() && !isTexture(best.paragraphs.flat(2))) await retry(lettering.angle + Math.PI);
  if (!isLegible() && lettering.isSideways) await retry(0);
  return best;
}

const isBetter = (a: Paragraph[], b: Paragraph[]): boolean => sureLength(a.flat(2)) > sureLength(b.flat(2));

async function readTurned(page: Raster, { size, count }: Lettering, angle: number): Promise<Reading> {
  const wanted = (size < LETTER_SIZE.enough ? LETTER_SIZE.least : Math.min(size, LETTER_SIZE.most)) / size;
  const scale = Math.min(wanted, Math.max(1, largestScale(page)));
  const { raster, toPicture } = straighten(page, angle, scale);
  const shapes = shapesOf(raster);
  eraseBullets(raster, shapes, size * scale);
  const paragraphs = await readLevel(raster, count);
  return { paragraphs: restoreUnderscores(paragraphs, shapes), toPicture };
}

async function readLevel(raster: Raster, letterCount: number): Promise<Paragraph[]> {
  if (letterCount >= FULL_PAGE) return readNarrowed(raster);
  const paragraphs = await runTesseract(raster, LAYOUTS.columns);
  const characters = lengthOf(paragraphs.flat(2));
  if (characters >= letterCount / 2 || letterCount > FEW_LETTERS) return paragraphs;
  // The search for columns can take a lone line, or words among shapes, for a picture.
  const asBlock = await runTesseract(raster, LAYOUTS.oneBlock);
  return isBetter(paragraphs, asBlock) ? paragraphs : asBlock;
}

/** Levels lines that lie at `angle`, on a raster large enough for the corners. */
function straighten(page: Raster, angle: number, scale: number): { raster: Raster; toPicture: Matrix } {
  const [cos, sin] = [Math.cos(angle) / scale, Math.sin(angle) / scale];
  const rotation = [cos, sin, -sin, cos, 0, 0];
  const corners = { left: 0, top: 0, right: page.width, bottom: page.height };
  const bounds = grown(transformed(corners, inverse(rotation)), MARGIN);
  const toPicture = multiply(rotation, [1, 0, 0, 1, bounds.left, bounds.top]);
  const size = scaled({ width: widthOf(bounds), height: heightOf(bounds) }, 1);
  return { raster: warp(page, size, toPicture), toPicture };
}
