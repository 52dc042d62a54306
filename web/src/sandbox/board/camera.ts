import { signal } from "@preact/signals";
import { reducedMotion } from "../../ui/media";
import { type Box, type Cell, clamp, minus, type Pixel, plus, spanning, toNearestHexagon, toPoint } from "../geometry";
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
  /** Hexagons are as wide as squares. Their rows are closer, and each is half a cell to the left of the one above. */
  hexagonal = false;
  // The middle of the canvas, in fixed point, so that it stays exact however far it goes.
  private x = 0n;
  private y = 0n;
  private zooming: { to: number; about: Pixel; since: number } | null = null;
  private wantedSize = this.size;

  get middle(): Pixel {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** How far each row is to the left of the one above, in cells. */
  get lean(): number {
    return this.hexagonal ? 1 / 2 : 0;
  }

  /** How far each row is below the one above, in cells. */
  get rowHeight(): number {
    return this.hexagonal ? Math.sqrt(3) / 2 : 1;
  }

  /** The width and height of a box of cells that covers the canvas, at one pixel a cell. */
  private get span(): [number, number] {
    const rows = this.height / this.rowHeight;
    return [this.width + this.lean * rows, rows];
  }

  /** Each pixel of a frame is 2^scale cells wide. */
  get scale(): number {
    const byEye = Math.log2(Math.max(1, devicePixelRatio) / this.size);
    const [across, down] = this.span;
    const byCost = Math.log2(Math.sqrt((across * down) / FRAME_PIXELS_MOST) / this.size);
    return Math.max(0, Math.ceil(Math.max(byEye, byCost)));
  }

  resize(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.moved();
  }

  /** The top-left corner of a cell, or of the leaning box that has a hexagon's centre. */
  pixelOf(cell: Cell): Pixel {
    const { x, y } = this.offsetTo(cell.x << FRACTION_BITS, cell.y << FRACTION_BITS);
    return { x: Math.round(this.width / 2 + x), y: Math.round(this.height / 2 + y) };
  }

  cellAt({ x, y }: Pixel): Cell {
    const at = plus({ x: this.x, y: this.y }, this.distance(x - this.width / 2, y - this.height / 2));
    const cell = { x: at.x >> FRACTION_BITS, y: at.y >> FRACTION_BITS };
    if (!this.hexagonal) return cell;
    const fromCentre = (fixed: bigint) => Number(BigInt.asUintN(Number(FRACTION_BITS), fixed)) / UNIT - 1 / 2;
    return plus(cell, toNearestHexagon(fromCentre(at.x), fromCentre(at.y)));
  }

  /** Every cell that is on the canvas. */
  visible(): Box {
    const [from, to] = [this.cellAt({ x: 0, y: 0 }), this.cellAt({ x: this.width, y: this.height })];
    const margin = this.hexagonal ? { x: 1n, y: 1n } : { x: 0n, y: 0n };
    return spanning(minus(from, margin), plus(to, margin));
  }

  /** Slides the world across the screen. */
  pan(dx: number, dy: number) {
    this.slide(dx, dy);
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
    const across =
      Math.max(this.width - 2 * side * devicePixelRatio, this.width / 3) /
      (Number(box.width) + this.lean * Number(box.height));
    const down =
      Math.max(this.height - (top + bottom) * devicePixelRatio, this.height / 3) /
      (this.rowHeight * Number(box.height));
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
    const centre = (at: bigint, side: bigint) => (2n * at + side) << (FRACTION_BITS - 1n);
    return this.offsetTo(centre(box.x, box.width), centre(box.y, box.height));
  }

  viewport(follow: boolean): Viewport {
    const { scale } = this;
    const pixel = this.size * 2 ** scale;
    const [across, down] = [this.span[0] / pixel, this.span[1] / pixel];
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

  private slide(dx: number, dy: number) {
    const { x, y } = this.distance(dx, dy);
    this.x -= x;
    this.y -= y;
  }

  private setSize(size: number, about: Pixel) {
    const [dx, dy] = [about.x - this.width / 2, about.y - this.height / 2];
    this.slide(-dx, -dy);
    this.size = size;
    this.pan(dx, dy);
  }

  private limited(size: number): number {
    return clamp(size, SMALLEST_CELL, LARGEST_CELL * devicePixelRatio);
  }

  /** How far a place in fixed point is from the middle of the canvas. */
  private offsetTo(x: bigint, y: bigint): Pixel {
    const [across, down] = [(Number(x - this.x) / UNIT) * this.size, (Number(y - this.y) / UNIT) * this.size];
    return { x: across - this.lean * down, y: down * this.rowHeight };
  }

  /** A move across the canvas, in fixed point. */
  private distance(dx: number, dy: number): Cell {
    const fixed = (pixels: number) => BigInt(Math.round((pixels / this.size) * UNIT));
    const down = dy / this.rowHeight;
    return { x: fixed(dx + this.lean * down), y: fixed(down) };
  }

  private moved() {
    this.moves.value = this.moves.peek() + 1;
  }
}

export const camera = new Camera();
