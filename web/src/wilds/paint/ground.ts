import type { Scene } from "../messages.gen";
import { Blend } from "./atmosphere";
import { type Brush, css, disc, fill, mix, NIGHT, stroke, vertical } from "./brush";
import type { View } from "./camera";
import { clamp, dice, lerp, slots } from "./maths";

export type Land = Pick<Scene, "ground" | "zones">;

const GRASS_SPACING = 0.11;
const PEBBLE_SPACING = 0.3;
const STRATA = [0.45, 1.15, 2.2, 3.7]; // depths in metres

/** The height of the ground, whose points are evenly spaced. */
export function heightAt({ ground }: Land, x: number): number {
  const last = ground.length - 1;
  const along = clamp(x / (ground[last]?.[0] ?? 1)) * last;
  const index = Math.min(Math.floor(along), last - 1);
  return lerp(ground[index]?.[1] ?? 0, ground[index + 1]?.[1] ?? 0, along - index);
}

export function paintGround(brush: Brush, view: View, land: Land, here: Blend, time: number) {
  const points = land.ground.filter(([x]) => x > view.left - 1 && x < view.right + 1);
  const surface = (depth = 0) => {
    for (const [x, y] of points) brush.lineTo(x, y - depth);
  };
  const below = (depth: number) => () => {
    brush.moveTo(view.left - 1, view.bottom - 1);
    for (const [x, y] of points) brush.lineTo(x, y - depth * (1 + 0.18 * Math.sin(x * 0.7 + depth * 5)));
    brush.lineTo(view.right + 1, view.bottom - 1);
  };
  const [soil, rim] = [here.colour("soil"), here.colour("rim")];

  paintGrass(brush, view, land, css(mix(soil, rim, 0.36)), time);
  stroke(brush, css(rim, 0.07), 0.5, surface);
  fill(brush, css(mix(soil, rim, 0.1)), below(0));
  for (const [i, depth] of STRATA.entries())
    fill(brush, css(mix(soil, NIGHT, (0.55 * i) / STRATA.length)), below(depth));
  fill(brush, css(rim, 0.11), () => {
    for (const slot of slots(view, PEBBLE_SPACING)) {
      const x = slot * PEBBLE_SPACING;
      disc(brush, x, heightAt(land, x) - 0.35 - 5 * dice(slot, 1) ** 2, 0.015 + 0.05 * dice(slot, 2) ** 3);
    }
  });
  stroke(brush, css(rim, 0.14), 0.2, () => surface(0.08));
  stroke(brush, css(rim, 0.9), 0.04, () => surface(0.01));
}

function paintGrass(brush: Brush, view: View, land: Land, style: string, time: number) {
  fill(brush, style, () => {
    for (const slot of slots(view, GRASS_SPACING)) {
      const x = (slot + dice(slot, 3)) * GRASS_SPACING;
      const height = new Blend(land.zones, x).amount("grass") * (0.06 + 0.3 * dice(slot, 4) ** 3);
      const sway = height * (dice(slot, 5) - 0.5 + 0.25 * Math.sin(time * 1.4 + x * 0.8));
      const y = heightAt(land, x) - 0.03;
      brush.moveTo(x - 0.025, y);
      brush.quadraticCurveTo(x - 0.01, y + height * 0.7, x + sway, y + height);
      brush.quadraticCurveTo(x + 0.01, y + height * 0.6, x + 0.025, y);
    }
  });
}

/** Fills a chasm with darkness. The ground, painted after it, hides the rest. */
export function paintDepths(brush: Brush, view: View) {
  const [brink, floor] = [-0.3, -3];
  if (view.bottom > brink) return;
  brush.fillStyle = vertical(brush, brink, floor, css(NIGHT, 0), css(NIGHT, 0.95));
  brush.fillRect(view.left, view.bottom, view.right - view.left, brink - view.bottom);
}
