import type { Atmosphere, Blend } from "./atmosphere";
import { type Brush, type Colour, css, disc, fill, glow, LIFE, mix, sprite, vertical, WHITE } from "./brush";
import { Camera, cover, type View } from "./camera";
import { dice, lerp, slots } from "./maths";

const STAR_SPACING = 0.16;
const AURORA_STEP = 0.05;
const BLEND_STEPS = 32; // repaintings while crossing a border

/** The sky is too far off to move. Its gradients are costly, so it is painted once and copied. */
export class Sky {
  private picture?: HTMLCanvasElement;
  private paintedFor: unknown[] = [];
  private readonly camera: Camera;

  constructor(
    private readonly brush: Brush,
    span: number,
  ) {
    this.camera = new Camera(brush.canvas);
    this.camera.span = span;
  }

  paint(here: Blend, time: number) {
    const { brush, camera } = this;
    const { width, height } = brush.canvas;
    const wanted = [width, height, here.before, here.after, Math.round(here.share * BLEND_STEPS)];
    if (!this.picture || wanted.some((value, i) => value !== this.paintedFor[i])) {
      this.picture = sprite(width, height, (inner) => paintHeavens(inner, camera.enter(inner), here));
      this.paintedFor = wanted;
    }
    brush.resetTransform();
    brush.drawImage(this.picture, 0, 0);
    paintStars(brush, camera.enter(brush), here.amount("stars"), time);
  }
}

function paintHeavens(brush: Brush, view: View, here: Blend) {
  const [horizon, zenith] = [here.colour("horizon"), here.colour("zenith")];
  cover(brush, view, vertical(brush, 0.5, 7, css(horizon), css(mix(horizon, zenith, 0.72)), css(zenith)));
  here.each((atmosphere, strength) => {
    brush.globalAlpha = strength;
    if (atmosphere.aurora) paintAurora(brush, view);
    paintOrb(brush, view, atmosphere);
  });
}

function paintStars(brush: Brush, view: View, brightness: number, time: number) {
  if (brightness === 0) return;
  const lowest = 1.5;
  brush.fillStyle = css(WHITE);
  for (const slot of slots(view, STAR_SPACING)) {
    const y = lerp(lowest, view.top, dice(slot, 1));
    const size = 0.012 + 0.022 * dice(slot, 2) ** 3;
    const twinkle = 0.75 + 0.25 * Math.sin(time * (1 + 2 * dice(slot, 3)) + slot);
    brush.globalAlpha = brightness * twinkle * Math.min((y - lowest) / 3, 1);
    brush.fillRect(slot * STAR_SPACING, y, size, size);
  }
  brush.globalAlpha = 1;
}

function paintOrb(brush: Brush, view: View, { orb }: Atmosphere) {
  if (!orb) return;
  const x = lerp(view.left, view.right, 0.72);
  glow(brush, orb.colour, x, orb.height, orb.radius * 3 + 1.5, 0.55);
  const face = vertical(brush, orb.height + orb.radius, orb.height - orb.radius, css(orb.colour), css(orb.colour, 0.6));
  fill(brush, face, () => disc(brush, x, orb.height, orb.radius));
}

function paintAurora(brush: Brush, view: View) {
  const violet: Colour = [150, 120, 255];
  const curtain = vertical(
    brush,
    0,
    1,
    css(LIFE, 0),
    css(LIFE, 0.34),
    css(LIFE, 0.16),
    css(violet, 0.1),
    css(violet, 0),
  );
  brush.fillStyle = curtain;
  for (const slot of slots(view, AURORA_STEP)) {
    const x = slot * AURORA_STEP;
    const hem = 3.1 + 0.55 * Math.sin(x * 0.45) + 0.2 * Math.sin(x * 1.3);
    brush.save();
    brush.translate(x, hem);
    brush.scale(1, 2.2 + 0.5 * Math.sin(x * 2.1) + 0.3 * dice(slot, 1));
    brush.globalAlpha *= 0.45 + 0.2 * Math.sin(x * 0.9);
    brush.fillRect(0, 0, 2 * AURORA_STEP, 1);
    brush.restore();
  }
}
