import type { Cells, Scene } from "../messages.gen";
import {
  type Brush,
  type Colour,
  css,
  disc,
  fill,
  glow,
  LIFE,
  mix,
  sprite,
  star,
  stroke,
  THREAT,
  WHITE,
} from "./brush";
import type { View } from "./camera";
import { heightAt } from "./ground";
import { clamp, type Point } from "./maths";

const GROWTH_RATE = 4.5; // a cell's whole size, each second
const SPRITE_PIXELS = 64;
const SPRITE_CELLS = 2; // the sprite's width, with its glow
const TALLEST_STALK = 1.6;

/** The cells of one colour. They swell when born and shrink when they die. */
class Crop {
  private alive = new Set<number>();
  private readonly sizes = new Map<number, number>();

  constructor(
    private readonly scene: Scene,
    private readonly colour: Colour,
    private readonly picture: HTMLCanvasElement,
  ) {}

  replace(cells: number[]) {
    this.alive = new Set(cells);
    for (const cell of cells) this.sizes.set(cell, this.sizes.get(cell) ?? 0);
  }

  remove(cell: number) {
    this.alive.delete(cell);
  }

  grow(seconds: number) {
    for (const [cell, size] of this.sizes) {
      const grown = clamp(size + (this.alive.has(cell) ? seconds : -seconds) * GROWTH_RATE);
      if (grown === 0 && !this.alive.has(cell)) this.sizes.delete(cell);
      else this.sizes.set(cell, grown);
    }
  }

  paint(brush: Brush, view: View) {
    const { cellSize, gridRows, gridBottom } = this.scene;
    const shown: Array<Point & { size: number }> = [];
    for (const [cell, size] of this.sizes) {
      const x = (Math.floor(cell / gridRows) + 0.5) * cellSize;
      const y = gridBottom + ((cell % gridRows) + 0.5) * cellSize;
      if (x > view.left - cellSize && x < view.right + cellSize) shown.push({ x, y, size });
    }
    stroke(brush, css(this.colour, 0.2), 0.018, () => {
      for (const cell of shown) this.traceStalk(brush, cell);
    });
    for (const { x, y, size } of shown) {
      const width = SPRITE_CELLS * cellSize * size;
      brush.drawImage(this.picture, x - width / 2, y - width / 2, width, width);
    }
  }

  // Neighbours bend towards one root, so that a cluster of cells reads as a plant.
  private traceStalk(brush: Brush, { x, y, size }: Point & { size: number }) {
    const root = Math.round(x * 1.5) / 1.5;
    const ground = heightAt(this.scene, root);
    if (size < 0.5 || y < ground || y - ground > TALLEST_STALK) return;
    brush.moveTo(root, ground);
    brush.quadraticCurveTo(root, (ground + 2 * y) / 3, x, y);
  }
}

function cellSprite(colour: Colour, trace: (brush: Brush, radius: number) => void): HTMLCanvasElement {
  return sprite(SPRITE_PIXELS, SPRITE_PIXELS, (brush) => {
    const radius = SPRITE_PIXELS / SPRITE_CELLS / 2;
    brush.translate(SPRITE_PIXELS / 2, SPRITE_PIXELS / 2);
    glow(brush, colour, 0, 0, SPRITE_PIXELS / 2, 0.9);
    fill(brush, css(colour, 0.85), () => trace(brush, radius));
    fill(brush, css(mix(colour, WHITE, 0.6)), () => disc(brush, 0, 0, radius * 0.3));
  });
}

/** Moss is round and blight is spiked, so that colour is not all that tells them apart. */
export class Vegetation {
  private readonly moss: Crop;
  private readonly blight: Crop;

  constructor(private readonly scene: Scene) {
    const bead = cellSprite(LIFE, (brush, radius) => disc(brush, 0, 0, radius * 0.72));
    const burr = cellSprite(THREAT, (brush, radius) => star(brush, 0, 0, radius * 1.2, 6));
    this.moss = new Crop(scene, LIFE, bead);
    this.blight = new Crop(scene, THREAT, burr);
  }

  replace({ moss, blight }: Cells) {
    this.moss.replace(moss);
    this.blight.replace(blight);
  }

  remove({ x, y }: Point) {
    const { cellSize, gridRows, gridBottom } = this.scene;
    const cell = Math.floor(x / cellSize) * gridRows + Math.floor((y - gridBottom) / cellSize);
    this.moss.remove(cell);
    this.blight.remove(cell);
  }

  paint(brush: Brush, view: View, seconds: number) {
    for (const crop of [this.moss, this.blight]) {
      crop.grow(seconds);
      crop.paint(brush, view);
    }
  }
}
