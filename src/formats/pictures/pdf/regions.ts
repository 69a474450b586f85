import { areaOf, type Box, heightOf, intersection, union, widthOf } from "../../pdf/geometry.ts";
import { grown, scaling, transformed, WHOLE } from "../transform.ts";
import { annotationsOf, isTyped, type PageObject } from "./objects.ts";
import type { PdfPage } from "./page.ts";
import { readNumbers } from "./pdfium.ts";

/** A part of a page to recognise. */
export interface Region {
  /** In fractions of the page. */
  box: Box;
  /** Pixels to the point at which it shows all its detail. */
  density: number;
  /** The page's own text is to be recognised too. */
  showsText?: boolean;
}

/** A region in the making, with its box in points. */
type Patch = Region;

/** For what is drawn and has no pixels of its own: A4 at about 200 dpi. */
const DRAWING_LONG_SIDE = 2300;
/** A thumbnail, which is a picture too small to search, is checked at this many times a drawing's detail, which is more than is shown. */
const THUMBNAIL_ZOOM = 2;
/** Points between the strips of one scan. */
const STRIP_GAP = 1;
const MIN_PIXELS = { long: 150, short: 14 };
const MIN_PAGE_SHARE = 0.02;
/** A picture under that share is still searched if it is shaped like a line of text. */
const LINE_SHAPE = { minAspect: 4, minPageShare: 0.002 };
const OUTLINE = { minSegments: 8, maxPageShare: 0.12, minShapes: 4, minSegmentsOfWord: 100 };
const INVISIBLE_TEXT = 3;
/** The share of a scan under invisible text that shows it was recognised already. A stamp takes less. */
const TEXT_LAYER_SHARE = 0.03;
/** The colour that PDFium reports for a shape that is filled with a pattern. */
const PATTERN_GREY = 0xbf;

/**
 * Pictures, stamps, handwriting and text drawn as outlines. Those that touch are read as one. Unless a part of the
 * page is `shown`, small pictures are passed over, and so are scans that a scanner has put its own recognised text over.
 */
export function findRegions(page: PdfPage, objects: readonly PageObject[], shown?: Box): Region[] {
  const sheet = { left: 0, top: 0, right: page.width, bottom: page.height };
  const drawing = (box: Box): Patch => ({ box, density: drawingDensity(page) });
  const patches = [
    ...objects.filter(({ kind }) => kind === "picture").map((picture) => picturePatch(page, picture)),
    ...annotationsOf(page).filter((annotation) => !isTyped(annotation)).map(({ box }) => drawing(box)),
    ...outlinedText(page, objects).map(drawing),
    ...objects.filter((object) => shown && isPatterned(page, object)).map(({ box }) => drawing(box)),
  ];
  const visible = patches.map(({ box, density }) => ({ box: intersection(box, sheet), density }))
    .filter(({ box }) => areaOf(box) > 0);
  const textLayer = objects.filter(({ kind, handle }) =>
    kind === "text" && page.pdfium.FPDFTextObj_GetTextRenderMode(handle) === INVISIBLE_TEXT
  );
  const isUncropped = shown !== undefined && areaOf(shown) === 1;
  // A thumbnail may have a million pixels. Until a crop enlarges it, few of them leave, and only those need checking.
  const thumbnailDensity = isUncropped ? THUMBNAIL_ZOOM * drawingDensity(page) : Infinity;
  return joinTouching(visible)
    .filter(canHoldText)
    .filter(({ box }) => shown || (isWorthSearching(box, sheet) && !isUnder(textLayer, box)))
    .sort((a, b) => a.box.top - b.box.top || a.box.left - b.box.left)
    .map(({ box, density }) => ({
      box: transformed(box, scaling(1 / page.width, 1 / page.height)),
      density: isWorthSearching(box, sheet) ? density : Math.min(density, thumbnailDensity),
    }));
}

export function wholePage(page: PdfPage): Region {
  return { box: WHOLE, density: drawingDensity(page), showsText: true };
}

function picturePatch({ pdfium }: PdfPage, { handle, box }: PageObject): Patch {
  const [width, height] = readNumbers(
    pdfium,
    Int32Array,
    2,
    (at) => pdfium.FPDFImageObj_GetImagePixelSize(handle, at, at + 4),
  );
  return { box, density: Math.sqrt(width * height / areaOf(box)) };
}

/** Slide programs and browsers may write a picture as the pattern that fills a shape. */
function isPatterned({ pdfium }: PdfPage, { kind, handle }: PageObject): boolean {
  return kind === "path" &&
    readNumbers(
      pdfium,
      Int32Array,
      4,
      (at) => pdfium.FPDFPageObj_GetFillColor(handle, at, at + 4, at + 8, at + 12),
    ).slice(0, 3).every((channel) => channel === PATTERN_GREY);
}

/** One box around the small, intricate, filled shapes, if they vary as letters do and a chart's dots do not. */
function outlinedText({ pdfium, width, height }: PdfPage, objects: readonly PageObject[]): Box[] {
  const isFilled = (handle: number): boolean =>
    readNumbers(pdfium, Int32Array, 2, (at) => pdfium.FPDFPath_GetDrawMode(handle, at, at + 4))[0] !== 0;
  const shapes = objects.filter(({ kind }) => kind === "path")
    .map((path) => ({ ...path, segments: pdfium.FPDFPath_CountSegments(path.handle) }))
    .filter(({ handle, box, segments }) => {
      const isSmall = shortSide(box) < OUTLINE.maxPageShare * Math.max(width, height);
      const isIntricate = segments >= (isSmall ? OUTLINE.minSegments : 10 * OUTLINE.minSegmentsOfWord);
      return isIntricate && isFilled(handle);
    });
  const counts = shapes.map(({ segments }) => segments);
  const isText = new Set(counts).size >= OUTLINE.minShapes ||
    counts.some((segments) => segments >= OUTLINE.minSegmentsOfWord);
  if (!isText) return [];
  // Plain letters such as l and I are not among the shapes, and may begin or end a line.
  const margin = 0.02 * Math.max(width, height);
  return [grown(shapes.map(({ box }) => box).reduce(union), margin)];
}

/** Scanners store a page as strips, or as a coarse background under sharp masks of the text. */
function joinTouching(patches: readonly Patch[]): Patch[] {
  const groups = new Set<{ box: Box; members: Patch[] }>();
  for (const patch of patches) {
    const joined = { box: patch.box, members: [patch] };
    for (let before = -1; before !== groups.size;) {
      before = groups.size;
      for (const group of groups) {
        if (areaOf(intersection(grown(joined.box, STRIP_GAP), group.box)) === 0) continue;
        groups.delete(group);
        joined.box = union(joined.box, group.box);
        joined.members = group.members.concat(joined.members);
      }
    }
    groups.add(joined);
  }
  return Array.from(groups, ({ box, members }) => ({
    box,
    density: members.reduce((finest, { density }) => Math.max(finest, density), 0),
  }));
}

function canHoldText({ box, density }: Patch): boolean {
  return longSide(box) * density >= MIN_PIXELS.long && shortSide(box) * density >= MIN_PIXELS.short;
}

function isWorthSearching(box: Box, sheet: Box): boolean {
  const isLine = longSide(box) >= LINE_SHAPE.minAspect * shortSide(box);
  return areaOf(box) >= (isLine ? LINE_SHAPE.minPageShare : MIN_PAGE_SHARE) * areaOf(sheet);
}

function isUnder(textLayer: readonly PageObject[], box: Box): boolean {
  const covered = textLayer.reduce((sum, text) => sum + areaOf(intersection(text.box, box)), 0);
  return covered >= TEXT_LAYER_SHARE * areaOf(box);
}

const drawingDensity = ({ width, height }: PdfPage): number => DRAWING_LONG_SIDE / Math.max(width, height);
const longSide = (box: Box): number => Math.max(widthOf(box), heightOf(box));
const shortSide = (box: Box): number => Math.min(widthOf(box), heightOf(box));
