import type { Page } from "../document.ts";
import { areaOf, type Box, intersection } from "../pdf/geometry.ts";
import { decode, drawDecoded } from "./decode.ts";
import { checkHeader, MAX_OTHER_PIXELS } from "./header.ts";
import { largestScale } from "./ocr/size.ts";
import { drawRegion } from "./pdf/draw.ts";
import { hideOwnText, objectsOf } from "./pdf/objects.ts";
import { ownText } from "./pdf/own_text.ts";
import { withPage } from "./pdf/page.ts";
import { findRegions, type Region, wholePage } from "./pdf/regions.ts";
import type { Raster } from "./raster.ts";
import { type Size, sizeOfPart, WHOLE } from "./transform.ts";
import { joinLines, type Line } from "./words.ts";

export interface HashedRegion extends Region {
  /** Of the very pixels that would be read, so a result may be reused wherever the hash recurs. */
  hash: string;
}

export interface Survey {
  /** The page's own text, with that of its form fields and typed notes. */
  lines: Line[];
  /** What holds, or may hold, text that only recognition can read. From the top of the page down. */
  regions: HashedRegion[];
  /** Decoding it takes most of the memory that the process may use. */
  isHuge?: boolean;
}

export interface SurveyOptions {
  /**
   * The part that is about to leave as an image. Then a scan is recognised even if it has a text layer, which may
   * be wrong about where a secret lies, and so is a picture too small to be worth searching.
   */
  shown?: Box;
  /** What extraction made of the page. */
  extracted?: Pick<Page, "text" | "hasGarbledText">;
}

/** Extraction leaves out what a scanner stamps on a page. */
const LONGEST_STAMP = 40;
/** A picture whose longer side has fewer pixels is an icon. */
const SHORTEST_WITH_TEXT = 64;

/** Recognises nothing, and is quick on a page without pictures. */
export function surveyPage(
  bytes: Uint8Array,
  pageNumber: number,
  { shown, extracted }: SurveyOptions = {},
): Promise<Survey> {
  return withPage(bytes, pageNumber, async (page) => {
    const lines = ownText(page);
    const objects = objectsOf(page);
    // A font that does not say which letters it draws gives the extractor nothing, so its page is read as a picture.
    const longestStamp = objects.some(({ kind }) => kind === "picture") ? LONGEST_STAMP : 0;
    const isGarbled = extracted?.hasGarbledText ||
      (extracted?.text === "" && joinLines(lines).length > longestStamp);
    if (!isGarbled) hideOwnText(page, objects);
    const found = isGarbled ? [wholePage(page)] : findRegions(page, objects, shown);
    const regions: HashedRegion[] = [];
    for (const region of found.flatMap((region) => withCloseUp(region, page, shown))) {
      const { width, data } = drawRegion(page, region);
      regions.push({ ...region, hash: `${await hashOf(data)}-${width}` });
    }
    return { lines, regions };
  });
}

export async function surveyPicture(bytes: Uint8Array<ArrayBuffer>, shown?: Box): Promise<Survey> {
  const size = checkHeader(bytes);
  if (Math.max(size.width, size.height) < SHORTEST_WITH_TEXT) return { lines: [], regions: [] };
  const hash = await hashOf(bytes);
  const regions = withCloseUp({ box: WHOLE, density: 1 }, size, shown).map((region) => ({
    ...region,
    hash: [hash, ...Object.values(region.box).map((edge) => Math.round(edge * 10_000))].join("-"),
  }));
  return { lines: [], regions, isHuge: size.width * size.height > MAX_OTHER_PIXELS };
}

/** A large picture is read reduced, so a crop of it can show print that only reading the crop will find. */
function withCloseUp(region: Region, whole: Size, shown: Box = WHOLE): Region[] {
  const box = intersection(region.box, shown);
  if (areaOf(box) <= 0) return [];
  const isReduced = largestScale(sizeOfPart(whole, region.box)) < region.density;
  return isReduced && areaOf(box) < areaOf(region.box) ? [region, { ...region, box }] : [region];
}

/** The pixels to recognise, without the page's own text. With no page number, `bytes` is a picture file. */
export async function pixelsOf(
  bytes: Uint8Array<ArrayBuffer>,
  pageNumber: number | undefined,
  region: Region,
): Promise<Raster> {
  if (pageNumber === undefined) {
    using picture = await decode(bytes);
    return drawDecoded(picture, region.box, Math.min(1, largestScale(sizeOfPart(picture, region.box))));
  }
  return await withPage(bytes, pageNumber, (page) => {
    if (!region.showsText) hideOwnText(page, objectsOf(page));
    return drawRegion(page, region);
  });
}

async function hashOf(data: BufferSource): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", data), 0, 16).toHex();
}
