/** Bytes inflated from one archive. Pictures are never inflated, so they do not count. */
export const MAX_UNZIPPED = 128 * 1024 * 1024;
/** Characters of text from one document: as much as the largest text file holds. */
export const MAX_TEXT = 20 * 1024 * 1024;
/** Levels of nested elements or brackets. Browsers stop at the same depth. */
export const MAX_DEPTH = 512;
/** Elements held in memory at once. */
export const MAX_NODES = 1_000_000;
/** Elements in one XML file: more than ordinary markup fits in `MAX_UNZIPPED`. */
export const MAX_ELEMENTS = 5_000_000;
