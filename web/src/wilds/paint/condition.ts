import type { Pose } from "../messages.gen";
import { type Brush, css, disc, fill, GOLD, glow, LIFE, NIGHT, star, stroke, THREAT, WHITE } from "./brush";
import { TURN, wrap } from "./maths";

const PIP_SPACING = 0.2;

/** A dot under a wedge makes both an exclamation mark and a drop of sweat. */
const MOODS = {
  angry: { style: css(THREAT), radius: 0.055, bottom: 0.11, top: 0.46, halfBottom: 0.035, halfTop: 0.08 },
  scared: { style: "#9fdcff", radius: 0.1, bottom: 0.04, top: 0.27, halfBottom: 0.092, halfTop: 0 },
};

/** Shows over a wild animal how many blows it can still take and what it feels, or that it is stunned. */
export function paintCondition(brush: Brush, pose: Pose, fullVigour: number, time: number) {
  const above = pose.y + pose.top + 0.3;
  if (pose.daze) {
    paintStars(brush, pose.x, above, time);
    return;
  }
  if (pose.mood === "asleep") {
    paintSnores(brush, pose.x, above, time);
    return;
  }
  paintPips(brush, pose.x, above, pose.vigour ?? 0, fullVigour);
  if (pose.mood) paintMood(brush, pose.x, above + 0.32 + 0.03 * Math.sin(time * 14), pose.mood);
}

function paintSnores(brush: Brush, x: number, y: number, time: number) {
  for (const lag of [0, 1, 2]) {
    const rise = wrap(time * 0.3 + lag / 3, 1);
    const [left, foot, size] = [x + 0.7 * rise, y + 1.1 * rise, 0.12 + 0.16 * rise];
    stroke(brush, css(WHITE, 1 - rise), 0.045, () => {
      brush.moveTo(left, foot + size);
      brush.lineTo(left + size, foot + size);
      brush.lineTo(left, foot);
      brush.lineTo(left + size, foot);
    });
  }
}

function paintMood(brush: Brush, x: number, y: number, mood: keyof typeof MOODS) {
  const { style, radius, bottom, top, halfBottom, halfTop } = MOODS[mood];
  fill(brush, style, () => disc(brush, x, y, radius));
  fill(brush, style, () => {
    brush.moveTo(x - halfBottom, y + bottom);
    brush.lineTo(x - halfTop, y + top);
    brush.lineTo(x + halfTop, y + top);
    brush.lineTo(x + halfBottom, y + bottom);
  });
}

function paintPips(brush: Brush, x: number, y: number, left: number, all: number) {
  const first = x - ((all - 1) * PIP_SPACING) / 2;
  stroke(brush, css(NIGHT, 0.6), 0.24, () => {
    brush.moveTo(first, y);
    brush.lineTo(2 * x - first, y);
  });
  for (let pip = 0; pip < all; pip++) {
    const style = pip < left ? css(left < all ? THREAT : GOLD) : css(WHITE, 0.25);
    fill(brush, style, () => disc(brush, first + pip * PIP_SPACING, y, pip < left ? 0.068 : 0.035));
  }
}

function paintStars(brush: Brush, x: number, y: number, time: number) {
  const count = 3;
  fill(brush, css(GOLD), () => {
    for (let i = 0; i < count; i++) {
      const angle = time * 3.5 + (i * TURN) / count;
      star(brush, x + 0.45 * Math.cos(angle), y + 0.1 * Math.sin(angle), 0.14 - 0.03 * Math.sin(angle), 5, angle);
    }
  });
}

/** Rings a stunned animal with the time that is left to catch it. */
export function paintCountdown(brush: Brush, { x, y }: Pose, left: number, catchable: boolean) {
  const radius = 1.1;
  const noon = TURN / 4;
  if (catchable) glow(brush, LIFE, x, y, 1.6 * radius, 0.6);
  stroke(brush, catchable ? css(LIFE) : css(WHITE, 0.4), catchable ? 0.06 : 0.03, () => {
    brush.arc(x, y, radius, noon, noon + left * TURN);
  });
}
