import { throwDamaged } from "../document.ts";
import type { Box } from "../pdf/geometry.ts";
import { checkHeader } from "./header.ts";
import { layoutOf, type PixelOrder, withoutExif } from "./orientation.ts";
import { blankRaster, mix, type Raster, resize } from "./raster.ts";
import { scaled, scaling, sizeOfPart, transformed } from "./transform.ts";

/** A picture file as it was decoded. */
export interface Decoded extends PixelOrder, Disposable {
  /** Grey or RGB, with or without alpha, in one or two bytes each, the low one first. */
  samples: Uint8Array;
  bytesPerSample: number;
}

/** The runtime has no 2D canvas, so this is the only way to a bitmap's pixels. The tests pin its layouts. */
const BITMAP_DATA = Symbol.for("Deno_bitmapData");

/** Decodes PNG, JPEG, WebP, BMP, and the first frame of a GIF. */
export async function decode(bytes: Uint8Array<ArrayBuffer>): Promise<Decoded> {
  const { bytesPerSample, orientation } = checkHeader(bytes);
  const file = new Blob([orientation === 1 ? bytes : withoutExif(bytes)]);
  const bitmap = await createImageBitmap(file).catch(throwDamaged);
  const layout = layoutOf(bitmap, orientation);
  const samples: Uint8Array<ArrayBuffer> = Reflect.get(bitmap, BITMAP_DATA).call(bitmap);
  bitmap.close();
  // Left to the garbage collector, one photo's pixels would still be held while the next is decoded.
  const free = (): void => void samples.buffer.transfer(0);
  return { ...layout, samples, bytesPerSample, [Symbol.dispose]: free };
}

/** Draws `part` of the picture, at `scale` times its size, over white. */
export function drawDecoded(picture: Decoded, part: Box, scale: number): Raster {
  const pixels = transformed(part, scaling(picture.width, picture.height));
  const reduced = reduce(picture, pixels, Math.max(1, Math.floor(1 / scale)));
  return resize(reduced, scaled(sizeOfPart(picture, part), scale));
}

/** Averages squares of `factor` pixels a side, so that a large photo is never copied at its full size. */
function reduce(picture: Decoded, pixels: Box, factor: number): Raster {
  const { samples, bytesPerSample, width, height, origin, across, down } = picture;
  const stride = samples.length / (width * height);
  const channels = stride / bytesPerSample;
  const nextColour = channels < 3 ? 0 : bytesPerSample;
  const hasAlpha = channels % 2 === 0;
  const startOf = (x: number, y: number): number => (origin + y * down + x * across) * stride;
  const left = Math.min(width - 1, Math.round(pixels.left));
  const top = Math.min(height - 1, Math.round(pixels.top));
  const right = Math.max(left + 1, Math.round(pixels.right));
  const bottom = Math.max(top + 1, Math.round(pixels.bottom));
  const size = { width: Math.ceil((right - left) / factor), height: Math.ceil((bottom - top) / factor) };
  const result = blankRaster(size, 4);
  for (let y = top, to = 0; y < bottom; y += factor) {
    for (let x = left; x < right; x += factor, to += 4) {
      // Most scans are opaque and need no reducing, and copying is three times as fast as averaging.
      if (factor === 1 && !hasAlpha) {
        const highByte = startOf(x, y) + bytesPerSample - 1;
        for (let colour = 0; colour < 3; colour++) {
          result.data[to + colour] = samples[highByte + colour * nextColour];
        }
        continue;
      }
      let red = 0, green = 0, blue = 0, count = 0;
      for (let row = y; row < Math.min(y + factor, bottom); row++) {
        for (let column = x; column < Math.min(x + factor, right); column++, count++) {
          const start = startOf(column, row);
          const highByte = start + bytesPerSample - 1;
          const opacity = hasAlpha ? samples[start + stride - 1] / 255 : 1;
          red += mix(255, samples[highByte], opacity);
          green += mix(255, samples[highByte + nextColour], opacity);
          blue += mix(255, samples[highByte + 2 * nextColour], opacity);
        }
      }
      result.data[to] = red / count;
      result.data[to + 1] = green / count;
      result.data[to + 2] = blue / count;
    }
  }
  return result;
}
