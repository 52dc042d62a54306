import type { Frame } from "../messages.gen";
import type { Blend } from "./atmosphere";
import { type Brush, css, glow, mix, NIGHT } from "./brush";
import { cover, type View } from "./camera";
import { dice, lerp, type Point, wrap } from "./maths";

const FIELD = { width: 26, height: 18 }; // motes repeat over this, which is more than any screen shows
const MOTES_PER_COUNT = 3;
const GLOOM_PER_HARSHNESS = 1.6;
const MILD_SHARE = 0.45; // of the motes, that show where a country is at its mildest

/** Paints fireflies, snow, sand or spores. They thicken as the country grows harsh. */
export function paintMotes(brush: Brush, view: View, here: Blend, harshness: number, time: number) {
  here.each(({ motes }, strength) => {
    const count = MOTES_PER_COUNT * motes.count;
    for (let i = 0; i < count; i++) {
      const presence = i < count * MILD_SHARE ? 1 : harshness;
      const nearness = 0.5 + dice(i, 1);
      const drift = Math.sin(time * 0.7 * nearness + i);
      const x =
        view.left +
        wrap(dice(i, 2) * FIELD.width + motes.wind * nearness * time + 0.4 * drift - view.left, FIELD.width);
      const y =
        view.bottom + wrap(dice(i, 3) * FIELD.height + motes.rise * nearness * time - view.bottom, FIELD.height);
      if (presence === 0 || x > view.right || y > view.top) continue;
      const twinkle = motes.twinkles ? 0.6 + 0.4 * Math.sin(time * 2 * nearness + 3 * i) : 0.9;
      glow(brush, motes.colour, x, y, motes.size * nearness, strength * presence * twinkle);
    }
  });
}

/** Veils whatever lies beyond a creature's sight: in haze by day, and in blackness underground. */
export function paintLimitOfSight(brush: Brush, view: View, here: Blend, eye: Point, { sight, harshness }: Frame) {
  const gloom = here.before.roofed ? Math.min(GLOOM_PER_HARSHNESS * harshness, 1) : 0;
  const [clear, hidden] = [sight * lerp(0.8, 0.25, gloom), sight * lerp(1.3, 0.85, gloom)];
  if (clear > Math.max(eye.x - view.left, view.right - eye.x, view.top - eye.y)) return;
  const veil = mix(here.colour("horizon"), NIGHT, lerp(0.6, 1, gloom));
  const fade = brush.createRadialGradient(eye.x, eye.y, clear, eye.x, eye.y, hidden);
  fade.addColorStop(0, css(veil, 0));
  fade.addColorStop(1, css(veil, lerp(0.85, 0.97, gloom)));
  cover(brush, view, fade);
}
