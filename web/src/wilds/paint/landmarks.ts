import type { Bramble } from "../messages.gen";
import { type Brush, css, fill, GOLD, glow, star, stroke, vertical } from "./brush";
import type { View } from "./camera";
import { heightAt, type Land } from "./ground";
import { dice, wrap } from "./maths";

const VINES = 7;
const VINE_STEP = 0.2;
const STUMP_HEIGHT = 0.5;
const BEAM_HEIGHT = 7;

/** Paints a wall of thorns. Its vines are cut to stumps one by one. */
export function paintBramble(brush: Brush, view: View, land: Land, { x, left }: Bramble) {
  if (x < view.left - 1 || x > view.right + 1) return;
  const root = heightAt(land, x) - 0.1;
  for (let vine = 0; vine < VINES; vine++) {
    const top = vine < left * VINES ? view.top : root + STUMP_HEIGHT * (0.4 + dice(vine, x));
    const across = (y: number) =>
      x + 0.5 * Math.sin(y * (0.9 + dice(vine, 1)) + vine * 2.4) * (0.5 + dice(vine, 2) / 2);
    const heights = Array.from({ length: (top - root) / VINE_STEP + 2 }, (_, i) => root + i * VINE_STEP);
    const stem = () => {
      for (const y of heights) brush.lineTo(across(y), y);
    };
    fill(brush, "#e7c88a", () => {
      for (const [i, y] of heights.entries()) {
        if (dice(i, vine) > 0.55) continue;
        brush.moveTo(across(y), y - 0.06);
        brush.lineTo(across(y) + (i % 2 ? 0.24 : -0.24), y + 0.1);
        brush.lineTo(across(y), y + 0.06);
      }
    });
    stroke(brush, "#1b1020", 0.17, stem);
    stroke(brush, vine % 2 ? "#7a4a6e" : "#5b6e2e", 0.11, stem);
  }
}

/** Paints the column of light that ends a challenge. */
export function paintGoal(brush: Brush, view: View, land: Land, x: number, time: number) {
  if (x > view.right + 3) return;
  const y = heightAt(land, x);
  brush.fillStyle = vertical(brush, y, y + BEAM_HEIGHT, css(GOLD, 0.16), css(GOLD, 0));
  for (const half of [0.9, 0.55, 0.2]) brush.fillRect(x - half, y - 0.3, 2 * half, BEAM_HEIGHT);
  for (let spark = 0; spark < 12; spark++) {
    const rise = wrap(time * 0.2 + dice(spark, 1), 1);
    glow(brush, GOLD, x + 1.6 * (dice(spark, 2) - 0.5), y + rise * 5, 0.15, 1 - rise);
  }
  const hover = y + 2.3 + 0.12 * Math.sin(time * 2);
  glow(brush, GOLD, x, hover, 1.8, 0.8);
  fill(brush, "#fff3cf", () => star(brush, x, hover, 0.45));
}
