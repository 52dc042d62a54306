import type { Zone } from "../messages.gen";
import { ATMOSPHERES, type Atmosphere, Blend, zoneAt } from "./atmosphere";
import { type Brush, type Colour, css, disc, fill, glow, LIFE, mix, NIGHT, vertical, WHITE } from "./brush";
import { type Camera, cover, type View } from "./camera";
import { dice, lerp, slots, wrap } from "./maths";

const SKY_PACE = 0.01;
const STAR_SPACING = 0.16;
const AURORA_STEP = 0.12;
const RIDGE_STEP = 0.2;
const ROOF_HEIGHT = 4.2;

/** The hills from far to near. Haze is the share of the horizon's colour in them. */
const RIDGES = [
  { pace: 0.12, base: 1.2, swell: 0.9, wave: 3.4, haze: 0.68, propSize: 0, propSpacing: 0 },
  { pace: 0.28, base: 0.3, swell: 0.5, wave: 3.8, haze: 0.42, propSize: 0.55, propSpacing: 1.7 },
  { pace: 0.52, base: -0.45, swell: 0.3, wave: 4.6, haze: 0.17, propSize: 1.1, propSpacing: 4.2 },
];
type Ridge = (typeof RIDGES)[number];

/** Paints all that lies behind the ground. */
export function paintBackdrop(brush: Brush, camera: Camera, zones: Zone[], time: number) {
  const here = new Blend(zones, camera.x);
  const sky = camera.enter(brush, SKY_PACE);
  const [horizon, zenith] = [here.colour("horizon"), here.colour("zenith")];
  cover(brush, sky, vertical(brush, 0.5, 7, css(horizon), css(mix(horizon, zenith, 0.72)), css(zenith)));
  paintStars(brush, sky, here.amount("stars"), time);
  here.each((atmosphere, strength) => {
    brush.globalAlpha = strength;
    if (atmosphere.aurora) paintAurora(brush, sky, time);
    paintOrb(brush, sky, atmosphere);
    brush.globalAlpha = 1;
  });
  for (const ridge of RIDGES) {
    const view = camera.enter(brush, ridge.pace);
    const colour = mix(mix(here.colour("soil"), zenith, 0.5), horizon, ridge.haze);
    here.each((atmosphere, strength) => atmosphere.roofed && paintRoof(brush, view, ridge, colour, strength));
    paintRidge(brush, view, ridge, zones, colour, horizon);
  }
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

function paintAurora(brush: Brush, view: View, time: number) {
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
    const hem = 3.1 + 0.55 * Math.sin(x * 0.45 + time * 0.2) + 0.2 * Math.sin(x * 1.3 - time * 0.35);
    brush.save();
    brush.translate(x, hem);
    brush.scale(1, 2.2 + 0.5 * Math.sin(x * 2.1 + time * 0.6) + 0.3 * dice(slot, 1));
    brush.globalAlpha *= 0.45 + 0.2 * Math.sin(x * 0.9 - time * 0.5);
    brush.fillRect(0, 0, 2 * AURORA_STEP, 1);
    brush.restore();
  }
}

/** Noise from -1 to 1, with rounded or pointed crests. */
function crest(x: number, salt: number, jagged: number): number {
  const slot = Math.floor(x);
  const across = x - slot;
  const share = lerp(across * across * (3 - 2 * across), across, jagged);
  const level = (at: number) => (wrap(at, 2) - 0.5) * 2 * (0.3 + 0.7 * dice(at, salt));
  return lerp(level(slot), level(slot + 1), share);
}

// A hill belongs to the country that the camera is in when it stands in the middle of the screen.
function ridgeHeight(ridge: Ridge, zones: Zone[], x: number): number {
  const there = new Blend(zones, x / ridge.pace);
  const jagged = there.amount("jagged");
  const outline = crest(x / ridge.wave, ridge.pace, jagged) + 0.16 * jagged * crest(x / (3 * RIDGE_STEP), 7, 1);
  return ridge.base + ridge.swell * there.amount("relief") * outline;
}

function paintRidge(brush: Brush, view: View, ridge: Ridge, zones: Zone[], colour: Colour, mist: Colour) {
  for (const slot of ridge.propSize ? slots(view, ridge.propSpacing, 4) : []) {
    const x = (slot + 0.7 * dice(slot, ridge.base)) * ridge.propSpacing;
    const size = ridge.propSize * (0.7 + 0.5 * dice(slot, ridge.wave));
    brush.save();
    brush.translate(x, ridgeHeight(ridge, zones, x));
    brush.scale(size, size);
    brush.fillStyle = css(colour);
    ATMOSPHERES[zoneAt(zones, x / ridge.pace).place].prop(brush, slot + ridge.pace);
    brush.restore();
  }
  const foot = ridge.base - ridge.swell;
  const slope = vertical(brush, foot, foot - 6, css(colour), css(mix(colour, mist, 0.3)), css(mix(colour, NIGHT, 0.5)));
  fill(brush, slope, () => {
    brush.moveTo(view.left, view.bottom);
    for (const slot of slots(view, RIDGE_STEP))
      brush.lineTo(slot * RIDGE_STEP, ridgeHeight(ridge, zones, slot * RIDGE_STEP));
    brush.lineTo(view.right, view.bottom);
  });
}

/** A cave's roof comes down from above the screen as the cave draws near. */
function paintRoof(brush: Brush, view: View, ridge: Ridge, colour: Colour, strength: number) {
  const spacing = 0.25 + ridge.pace;
  const level = lerp(view.top + 3, ROOF_HEIGHT + 2.4 * ridge.pace, strength);
  fill(brush, css(colour), () => {
    brush.moveTo(view.left - spacing, view.top + level);
    for (const slot of slots(view, spacing)) {
      const hang = wrap(slot, 2) * (0.3 + 2 * dice(slot, ridge.pace) ** 2);
      brush.lineTo(slot * spacing, level - hang + 0.4 * Math.sin(slot * 0.4));
    }
    brush.lineTo(view.right + spacing, view.top + level);
  });
}
