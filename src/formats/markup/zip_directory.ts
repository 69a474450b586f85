import { UnreadableError } from "../document.ts";
import { checkNodeCount } from "../limits.ts";

export interface ZipEntry {
  name: string;
  /** As stored: a view of the archive, not a copy. */
  data: Uint8Array;
  /** The size that the archive declares for the inflated data. */
  size: number;
  deflated: boolean;
  encrypted: boolean;
}

const END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
const IN_ZIP64 = 0xffffffff;

/**
 * Lists a zip file from its central directory. fflate offers only to inflate while trusting the declared
 * sizes, or to guess where entries end, which an embedded spreadsheet (a zip in the zip) defeats.
 */
export function readZipDirectory(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  let end = bytes.length - 22;
  while (end >= 0 && u32(end) !== END) end--;
  if (end < 0) throw new UnreadableError({ kind: "damaged" });
  const isZip64 = end >= 20 && u32(end - 20) === ZIP64_LOCATOR;

  const decoder = new TextDecoder();
  const entries: ZipEntry[] = [];
  for (let at = isZip64 ? u64(u64(end - 12) + 48) : u32(end + 16); u32(at) === ENTRY;) {
    const nameEnd = at + 46 + u16(at + 28);
    const extraEnd = nameEnd + u16(at + 30);
    let extra = nameEnd;
    while (extra < extraEnd && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    let wide = 0;
    const [size, storedSize, header] = [24, 20, 42].map((field) =>
      u32(at + field) === IN_ZIP64 ? u64(extra + 4 + 8 * wide++) : u32(at + field)
    );
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    entries.push({
      name: decoder.decode(bytes.subarray(at + 46, nameEnd)),
      data: bytes.subarray(start, start + storedSize),
      size,
      deflated: u16(at + 10) !== 0,
      encrypted: (u16(at + 8) & 1) === 1,
    });
    checkNodeCount(entries.length);
    at = extraEnd + u16(at + 32);
  }
  return entries;
}
