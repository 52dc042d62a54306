import { signal } from "@preact/signals";
import { reducedMotion } from "../../ui/media";
import { type Box, type Cell, clamp, type Pixel, toPoint } from "../geometry";
import type { Viewport } from "../messages.gen";

const FRACTION_BITS = 16n;
const UNIT = 2 ** Number(FRACTION_BITS);
const SMALLEST_CELL = 2 ** -900; // near the end of what a double can hold
const LARGEST_CELL = 96; // CSS pixels
const EASING_MS = 55;

// A frame covers more than the screen, so that panning has something to show before the next one comes.
const FRAME_PIXELS_WANTED = 400_000;
const FRAME_PIXELS_MOST = 3_000_000;
const LEAST_OVERSCAN = 1.15;
const MOST_OVERSCAN = 3;

/** How much of the canvas the floating controls hide on each side, in CSS pixels. */
export interface Insets {
  top: number;
  side: number;
  bottom: number;
}

export interface SavedCamera {
  x: string;
  y: string;
  size: number;
}

/** Cells of a pixel or more are a whole number of pixels wide, which keeps them crisp. */
function crisp(size: number, round = Math.round): number {
  return size < 1 ? size : round(size);
}

/** Where the page looks. It moves at once; the server's frames catch up. */
class Camera {
  /** Changes whenever the camera does. */
  readonly moves = signal(0);
  /** A cell's side, in the screen's own pixels. */
  size = 8;
  width = 1;
  height = 1;
  // The middle of the canvas, in fixed point, so that it stays exact however far it goes.
  private x = 0n;
  private y = 0n;
  private zooming: { to: number; about: Pixel; since: number } | null = null;
  private wantedSize = this.size;

  get middle(): Pixel {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** Each pixel of a frame is 2^scale cells wide. */
  get scale(): number {
    const byEye = Math.log2(Math.max(1, devicePixelRatio) / this.size);
    const byCost = Math.log2(Math.sqrt((this.width * this.height) / FRAME_PIXELS_MOST) / this.size);
    return Math.max(0, Math.ceil(Math.max(byEye, byCost)));
  }

  resize(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.moved();
  }

  /** The top-left corner of a cell. */
  pixelOf(cell: Cell): Pixel {
    const along = (at: bigint, centre: bigint, side: number) =>
      Math.round(side / 2 + (Number((at << FRACTION_BITS) - centre) / UNIT) * this.size);
    return { x: along(cell.x, this.x, this.width), y: along(cell.y, this.y, this.height) };
  }

  cellAt({ x, y }: Pixel): Cell {
    return {
      x: (this.x + this.distance(x - this.width / 2)) >> FRACTION_BITS,
      y: (this.y + this.distance(y - this.height / 2)) >> FRACTION_BITS,
    };
  }

  /** Slides the world across the screen. */
  pan(dx: number, dy: number) {
    this.x -= this.distance(dx);
    this.y -= this.distance(dy);
    this.moved();
  }

  /** Eases towards a new size. Small turns of a wheel add up, even while rounding hides them. */
  zoom(factor: number, about = this.middle) {
    this.wantedSize = this.limited(this.wantedSize * factor);
    this.zooming = { to: crisp(this.wantedSize), about, since: this.zooming?.since ?? performance.now() };
    this.moved();
  }

  /** Follows two fingers exactly. Call zoom(1) when they lift, to come to rest on a crisp size. */
  pinch(factor: number, about: Pixel) {
    this.zooming = null;
    this.wantedSize = this.limited(this.size * factor);
    this.setSize(this.wantedSize, about);
  }

  animate(now: number) {
    if (!this.zooming) return;
    const { to, about, since } = this.zooming;
    const ratio = to / this.size;
    const arrived = reducedMotion.value || Math.abs(Math.log(ratio)) < 0.01;
    const eased = 1 - Math.exp(-Math.max(now - since, 1) / EASING_MS);
    this.zooming = arrived ? null : { to, about, since: now };
    this.setSize(arrived ? to : this.size * ratio ** eased, about);
  }

  /** The cell size at which a box would just fit between the insets. */
  sizeToFit(box: Box, { top, side, bottom }: Insets): number {
    const across = Math.max(this.width - 2 * side * devicePixelRatio, this.width / 3) / Number(box.width);
    const down = Math.max(this.height - (top + bottom) * devicePixelRatio, this.height / 3) / Number(box.height);
    return Math.min(across, down);
  }

  /** Puts a box in the middle of the space between the insets. */
  frame(box: Box, size: number, { top, bottom }: Insets) {
    this.zooming = null;
    this.size = this.wantedSize = crisp(this.limited(size), Math.floor);
    this.x = (2n * box.x + box.width) << (FRACTION_BITS - 1n);
    this.y = (2n * box.y + box.height) << (FRACTION_BITS - 1n);
    this.pan(0, ((top - bottom) / 2) * devicePixelRatio);
  }

  /** How far a box's centre is from the middle of the canvas. */
  offsetOf(box: Box): Pixel {
    const along = (at: bigint, side: bigint, centre: bigint) =>
      (Number(((2n * at + side) << (FRACTION_BITS - 1n)) - centre) / UNIT) * this.size;
    return { x: along(box.x, box.width, this.x), y: along(box.y, box.height, this.y) };
  }

  viewport(follow: boolean): Viewport {
    const { scale } = this;
    const pixel = this.size * 2 ** scale;
    const [across, down] = [this.width / pixel, this.height / pixel];
    const overscan = clamp(Math.sqrt(FRAME_PIXELS_WANTED / (across * down)), LEAST_OVERSCAN, MOST_OVERSCAN);
    return {
      centre: toPoint(follow ? { x: 0n, y: 0n } : this.cellAt(this.middle)),
      scale,
      width: Math.ceil(across * overscan) + 2,
      height: Math.ceil(down * overscan) + 2,
      follow,
    };
  }

  save(): SavedCamera {
    return { x: `${this.x}`, y: `${this.y}`, size: this.size };
  }

  restore({ x, y, size }: SavedCamera) {
    this.x = BigInt(x);
    this.y = BigInt(y);
    this.size = this.wantedSize = crisp(this.limited(size));
    this.moved();
  }

  private setSize(size: number, about: Pixel) {
    const [dx, dy] = [about.x - this.width / 2, about.y - this.height / 2];
    this.x += this.distance(dx);
    this.y += this.distance(dy);
    this.size = size;
    this.pan(dx, dy);
  }

  private limited(size: number): number {
    return clamp(size, SMALLEST_CELL, LARGEST_CELL * devicePixelRatio);
  }

  private distance(pixels: number): bigint {
    return BigInt(Math.round((pixels / this.size) * UNIT));
  }

  private moved() {
    this.moves.value = this.moves.peek() + 1;
  }
}

export const camera = new Camera();
