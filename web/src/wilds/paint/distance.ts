import type { Zone } from "../messages.gen";
import { ATMOSPHERES, Blend, zoneAt } from "./atmosphere";
import { type Brush, type Colour, css, fill, mix } from "./brush";
import type { Camera, View } from "./camera";
import { dice, lerp, slots, wrap } from "./maths";

const RIDGE_STEP = 0.2;
const ROOF_HEIGHT = 4.2;

/** The hills from far to near. Haze is the share of the horizon's colour in them. */
const RIDGES = [
  { pace: 0.12, base: 1.2, swell: 0.9, wave: 3.4, haze: 0.68, propSize: 0, propSpacing: 0 },
  { pace: 0.28, base: 0.3, swell: 0.5, wave: 3.8, haze: 0.42, propSize: 0.55, propSpacing: 1.7 },
  { pace: 0.52, base: -0.45, swell: 0.3, wave: 4.6, haze: 0.17, propSize: 1.1, propSpacing: 4.2 },
];
type Ridge = (typeof RIDGES)[number];

/** Paints the hills and trees that lie between the sky and the ground. */
export function paintDistance(brush: Brush, camera: Camera, zones: Zone[], here: Blend) {
  const [horizon, zenith] = [here.colour("horizon"), here.colour("zenith")];
  for (const ridge of RIDGES) {
    const view = camera.enter(brush, ridge.pace);
    const colour = mix(mix(here.colour("soil"), zenith, 0.5), horizon, ridge.haze);
    here.each((atmosphere, strength) => atmosphere.roofed && paintRoof(brush, view, ridge, colour, strength));
    paintRidge(brush, view, ridge, zones, colour);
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

function paintRidge(brush: Brush, view: View, ridge: Ridge, zones: Zone[], colour: Colour) {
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
  fill(brush, css(colour), () => {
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
