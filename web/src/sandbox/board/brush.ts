import type { Picture } from "../frame";
import { type Box, type Cell, clamp, minus, type Pixel, plus } from "../geometry";
import { camera } from "./camera";

const OFF_SCREEN = 8; // pixels; a canvas misdraws shapes that reach very far outside it
const ROUNDED_FROM = { cssPixels: 5, screenPixels: 7 };
const NOWHERE: Cell = { x: 0n, y: 0n };

/** Draws things of the world on the canvas, through the camera. */
export class Brush {
  private readonly sprite = document.createElement("canvas");
  private spriteKey = "";

  constructor(readonly context: CanvasRenderingContext2D) {}

  /** A box on the canvas as x, y, width and height: at least a pixel, and cut off just outside the edges. */
  rectOf(box: Box): [number, number, number, number] {
    const from = nearCanvas(box);
    const to = nearCanvas(plus(box, { x: box.width, y: box.height }));
    return [from.x, from.y, Math.max(to.x - from.x, 1), Math.max(to.y - from.y, 1)];
  }

  fill(box: Box, colour: string) {
    this.context.fillStyle = colour;
    this.context.fillRect(...this.rectOf(box));
  }

  outline(box: Box, colour: string, dashed = false) {
    const width = Math.round(devicePixelRatio);
    const [x, y, across, down] = this.rectOf(box);
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dashed ? [5 * width, 4 * width] : []);
    this.context.strokeRect(x - width / 2, y - width / 2, across + width, down + width);
  }

  /** Runs some drawing with an opacity, and only inside a box if one is given. */
  layer(opacity: number, within: Box | null, draw: () => void) {
    this.context.save();
    this.context.globalAlpha = opacity;
    if (within) {
      this.context.beginPath();
      this.context.rect(...this.rectOf(within));
      this.context.clip();
    }
    draw();
    this.context.restore();
  }

  gridLines(colour: string) {
    const { context } = this;
    const first = camera.pixelOf(camera.cellAt({ x: 0, y: 0 }));
    context.fillStyle = colour;
    for (let x = first.x; x < camera.width; x += camera.size) context.fillRect(Math.round(x), 0, 1, camera.height);
    for (let y = first.y; y < camera.height; y += camera.size) context.fillRect(0, Math.round(y), camera.width, 1);
  }

  /** Stretches a picture over its cells. Smoothed, it becomes their glow. */
  stretch(picture: Picture, smoothed: boolean, shift = NOWHERE) {
    const part = visiblePart(picture, shift);
    if (!part) return;
    const { column, row, columns, rows, at, pixel } = part;
    this.context.imageSmoothingEnabled = smoothed;
    const [across, down] = [columns + 2, rows + 2]; // with the image's border
    const place = [at.x - pixel, at.y - pixel, across * pixel, down * pixel] as const;
    this.context.drawImage(picture.image, column, row, across, down, ...place);
  }

  /** Draws a picture's cells, as rounded beads when there is room. */
  cells(picture: Picture, colour: string, shift = NOWHERE) {
    const { scale, width } = picture.header;
    if (scale > 0 || !isRounded()) return this.stretch(picture, scale > 0 || camera.size < 1, shift);
    const part = visiblePart(picture, shift);
    if (!part) return;
    const bead = this.bead(colour);
    for (let y = 0; y < part.rows; y++) {
      for (let x = 0; x < part.columns; x++) {
        if (!picture.levels[(part.row + y) * width + part.column + x]) continue;
        this.context.drawImage(bead, Math.round(part.at.x + x * part.pixel), Math.round(part.at.y + y * part.pixel));
      }
    }
  }

  cell(cell: Cell, colour: string) {
    if (!isRounded()) return this.fill({ ...cell, width: 1n, height: 1n }, colour);
    const { x, y } = camera.pixelOf(cell);
    this.context.drawImage(this.bead(colour), x, y);
  }

  private bead(colour: string): HTMLCanvasElement {
    const side = Math.round(camera.size);
    const context = this.sprite.getContext("2d");
    if (this.spriteKey === `${side} ${colour}` || !context) return this.sprite;
    this.spriteKey = `${side} ${colour}`;
    this.sprite.width = this.sprite.height = side;
    const gap = Math.floor(side / 20);
    context.fillStyle = colour;
    context.roundRect(1 + gap, 1 + gap, side - 1 - 2 * gap, side - 1 - 2 * gap, side / 4);
    context.fill();
    return this.sprite;
  }
}

function nearCanvas(cell: Cell): Pixel {
  const { x, y } = camera.pixelOf(cell);
  return { x: clamp(x, -OFF_SCREEN, camera.width + OFF_SCREEN), y: clamp(y, -OFF_SCREEN, camera.height + OFF_SCREEN) };
}

export function isRounded(): boolean {
  return camera.size >= Math.max(ROUNDED_FROM.cssPixels * devicePixelRatio, ROUNDED_FROM.screenPixels);
}

/** Which of a picture's pixels are on the canvas, where the first lies, and how large each is. */
function visiblePart({ box, header }: Picture, shift: Cell) {
  const scale = BigInt(header.scale);
  const origin = plus(box, shift);
  const first = minus(camera.cellAt({ x: 0, y: 0 }), origin);
  const last = minus(camera.cellAt({ x: camera.width, y: camera.height }), origin);
  const column = Math.max(Number(first.x >> scale), 0);
  const row = Math.max(Number(first.y >> scale), 0);
  const columns = Math.min(Number(last.x >> scale) + 1, header.width) - column;
  const rows = Math.min(Number(last.y >> scale) + 1, header.height) - row;
  if (columns <= 0 || rows <= 0) return null;
  const at = camera.pixelOf(plus(origin, { x: BigInt(column) << scale, y: BigInt(row) << scale }));
  return { column, row, columns, rows, at, pixel: camera.size * 2 ** header.scale };
}
