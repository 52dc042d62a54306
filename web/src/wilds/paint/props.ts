// Silhouettes for the distance. Each stands on the origin, about two metres tall, in the brush's fill.
import { type Brush, type Colour, disc, glow } from "./brush";
import { dice } from "./maths";

/** The seed makes one differ from the next. */
export type Prop = (brush: Brush, seed: number) => void;

const FRUIT: Colour = [190, 255, 200];
const CRYSTAL: Colour = [110, 205, 255];
const SPORE: Colour = [255, 130, 140];
const FOOTING = -1; // props reach into the hill, which is seldom level

function solid(brush: Brush, ...corners: Array<[number, number]>) {
  brush.beginPath();
  for (const [x, y] of corners) brush.lineTo(x, y);
  brush.fill();
}

function peak(brush: Brush, x: number, base: number, halfWidth: number, tip: number) {
  solid(brush, [x - halfWidth, base], [x, tip], [x + halfWidth, base]);
}

export function roundTree(brush: Brush, seed: number) {
  peak(brush, 0, FOOTING, 0.17, 2);
  brush.beginPath();
  disc(brush, 0, 1.75, 0.6);
  disc(brush, -0.5, 1.35, 0.38 + 0.15 * dice(seed, 1));
  disc(brush, 0.5, 1.4, 0.38 + 0.15 * dice(seed, 2));
  brush.fill();
  for (let fruit = 0; fruit < 4; fruit++) {
    glow(brush, FRUIT, dice(seed, 3 + fruit) * 1.3 - 0.65, 1.2 + dice(seed, 9 + fruit) * 0.7, 0.09, 0.7);
  }
}

export function spire(brush: Brush, seed: number) {
  const height = 1.2 + 1.6 * dice(seed, 1);
  const ledge = height * (0.4 + 0.3 * dice(seed, 2));
  solid(brush, [-0.6, FOOTING], [-0.34, ledge], [-0.22, ledge + 0.06], [-0.16, height], [0.2, height], [0.5, FOOTING]);
  brush.beginPath();
  brush.ellipse(0.02, height + 0.1, 0.36, 0.15, dice(seed, 3) * 0.4 - 0.2, 0, 2 * Math.PI);
  brush.fill();
}

export function pine(brush: Brush) {
  peak(brush, 0, FOOTING, 0.09, 1);
  for (let tier = 0; tier < 4; tier++) peak(brush, 0, 0.2 + 0.38 * tier, 0.58 - 0.11 * tier, 1 + 0.38 * tier);
}

export function trunk(brush: Brush, seed: number) {
  const canopy = 24;
  const lean = dice(seed, 1) * 3 - 1.5;
  solid(
    brush,
    [-0.7, FOOTING],
    [-0.24, 0.5],
    [lean - 0.15, canopy],
    [lean + 0.15, canopy],
    [0.24, 0.5],
    [0.7, FOOTING],
  );
  for (let bough = 0; bough < 4; bough++) {
    const height = 2 + 1.7 * bough + dice(seed, 2 + bough);
    const root = (lean * height) / canopy;
    const tip = root + (bough % 2 ? 1.1 : -1.1);
    solid(brush, [root, height - 0.2], [tip, height + 0.8], [root, height + 0.1]);
    brush.beginPath();
    for (const offset of [-0.45, 0, 0.45]) disc(brush, tip + offset, height + 1.05 - Math.abs(offset) / 2, 0.42);
    brush.fill();
    brush.fillRect(tip, height - dice(seed, 7 + bough), 0.025, 1.5);
  }
}

export function crystals(brush: Brush, seed: number) {
  peak(brush, 0, FOOTING, 0.5, 1 + dice(seed, 1));
  peak(brush, 0.45, FOOTING, 0.35, 0.4 + dice(seed, 2) * 0.6);
  if (dice(seed, 3) < 0.5) return;
  glow(brush, CRYSTAL, -0.5, 0.25, 1, 0.5);
  brush.fillStyle = "rgb(120 200 255 / 60%)";
  for (const lean of [-0.28, 0, 0.22]) {
    const tip = 0.7 - Math.abs(lean);
    const x = lean - 0.5;
    solid(brush, [-0.5, -0.15], [x - 0.08, tip - 0.14], [x + lean / 4, tip], [x + 0.08, tip - 0.14]);
  }
}

export function cactus(brush: Brush, seed: number) {
  if (dice(seed, 1) < 0.4) return;
  brush.strokeStyle = brush.fillStyle;
  brush.lineCap = "round";
  brush.lineWidth = 0.2;
  brush.beginPath();
  brush.moveTo(0, FOOTING);
  brush.lineTo(0, 1.5);
  for (const side of [-1, 1]) {
    const elbow = 0.4 + 0.4 * dice(seed, 3 + side);
    brush.moveTo(0, elbow);
    brush.arcTo(side * 0.38, elbow, side * 0.38, elbow + 0.45, 0.2);
    brush.lineTo(side * 0.38, elbow + 0.45);
  }
  brush.stroke();
}

export function mushroom(brush: Brush, seed: number) {
  const height = 0.9 + 1.2 * dice(seed, 1);
  const lean = dice(seed, 2) * 0.6 - 0.3;
  solid(brush, [-0.22, FOOTING], [lean - 0.07, height + 0.1], [lean + 0.07, height + 0.1], [0.22, FOOTING]);
  glow(brush, SPORE, lean, height, 0.9, 0.25);
  brush.beginPath();
  brush.ellipse(lean, height, 0.8, 0.52, -lean / 2, 0, Math.PI);
  brush.fill();
  for (const spot of [-1, 0, 1]) {
    glow(brush, SPORE, lean + spot * 0.4, height + 0.32 - Math.abs(spot) * 0.14 - spot * lean * 0.2, 0.13, 0.9);
  }
}
