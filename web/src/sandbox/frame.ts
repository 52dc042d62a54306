import { type Box, type Cell, contains } from "./geometry";
import type { Frame, PictureHeader } from "./messages.gen";

const DENSITY_LEVELS = 16;
const FAINTEST = 0.3; // a lone glider must still show from far away
const WHITEST = 0.6;

/** A part of the world as the server drew it. Each pixel is a square of 2^scale cells. */
export class Picture {
  readonly box: Box;

  constructor(
    readonly header: PictureHeader,
    /** One byte a pixel: a state, or with two states seen from afar, a density. */
    readonly levels: Uint8Array,
    /** By state. */
    readonly colours: string[],
    /** It has a clear border of one pixel, for the glow of the outermost cells to spread into. */
    readonly image: ImageBitmap,
  ) {
    const scale = BigInt(header.scale);
    this.box = {
      x: BigInt(header.x),
      y: BigInt(header.y),
      width: BigInt(header.width) << scale,
      height: BigInt(header.height) << scale,
    };
  }

  stateAt(cell: Cell): number {
    if (this.header.scale > 0 || !contains(this.box, cell)) return 0;
    return this.levels[Number(cell.y - this.box.y) * this.header.width + Number(cell.x - this.box.x)] ?? 0;
  }
}

export interface DecodedFrame extends Frame {
  world: Picture | null;
  ghost: Picture | null;
}

/** Reads the binary form described in internal/server/sandboxapi/frame.go. */
export async function decodeFrame(data: ArrayBuffer, coloursOf: (frame: Frame) => string[]): Promise<DecodedFrame> {
  let offset = Uint32Array.BYTES_PER_ELEMENT;
  const take = (length: number) => {
    offset += length;
    return new Uint8Array(data, offset - length, length);
  };
  const frame: Frame = JSON.parse(new TextDecoder().decode(take(new DataView(data).getUint32(0))));
  const colours = coloursOf(frame);
  const [world = null, ghost = null] = await Promise.all(
    [frame.picture, frame.heldPicture].map((header) => header && decodePicture(header, take(header.bytes), colours)),
  );
  return { ...frame, world, ghost };
}

async function decodePicture(header: PictureHeader, deflated: BufferSource, colours: string[]): Promise<Picture> {
  const inflater = new DecompressionStream("deflate-raw");
  const stream = new Response(deflated).body?.pipeThrough(inflater);
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());

  const { width, height, bits } = header;
  const palette = 2 ** bits === DENSITY_LEVELS ? densityPalette(colours[1] ?? "") : statePalette(colours);
  const levels = new Uint8Array(width * height);
  // The border is made here, since WebKit clips createImageBitmap's rectangle to its source.
  const image = new ImageData(width + 2, height + 2);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < packed.length; index++) {
    for (let rest = packed[index] ?? 0, at = (index * 8) / bits; rest !== 0; rest >>= bits, at++) {
      const level = rest & ((1 << bits) - 1);
      if (level === 0) continue;
      levels[at] = level;
      pixels[(Math.floor(at / width) + 1) * (width + 2) + (at % width) + 1] = palette[level] ?? 0;
    }
  }
  return new Picture(header, levels, colours, await createImageBitmap(image));
}

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

function statePalette(colours: string[]): Uint32Array {
  return new Uint32Array(Uint8Array.from(colours.flatMap((colour) => [...channels(colour), 255])).buffer);
}

/** Sparse squares are faint, and crowded ones glow towards white. */
function densityPalette(colour: string): Uint32Array {
  const bytes = new Uint8ClampedArray(4 * DENSITY_LEVELS);
  for (let level = 1; level < DENSITY_LEVELS; level++) {
    const density = level / (DENSITY_LEVELS - 1);
    const lit = channels(colour).map((value) => value + (255 - value) * WHITEST * density ** 3);
    bytes.set([...lit, 255 * (FAINTEST + 1.4 * density)], 4 * level);
  }
  return new Uint32Array(bytes.buffer);
}
