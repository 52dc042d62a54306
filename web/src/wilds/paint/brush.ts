import { lerp, TURN } from "./maths";

export type Brush = CanvasRenderingContext2D;
export type Colour = readonly [red: number, green: number, blue: number];

export const WHITE: Colour = [255, 255, 255];
export const NIGHT: Colour = [3, 5, 9];
export const LIFE: Colour = [94, 240, 176];
export const THREAT: Colour = [255, 107, 116];
export const GOLD: Colour = [255, 214, 120];

export function mix(from: Colour, to: Colour, share: number): Colour {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

export function css([red, green, blue]: Colour, alpha = 1): string {
  return `rgb(${Math.round(red)} ${Math.round(green)} ${Math.round(blue)} / ${alpha.toFixed(3)})`;
}

/** Paints a picture once, to be stamped many times. */
export function sprite(width: number, height: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d");
  if (brush) paint(brush);
  return canvas;
}

const GLOW_PIXELS = 64;
const glows = new WeakMap<Colour, HTMLCanvasElement>();

/** Stamps a soft light. Its sprite is kept for the colour, so pass a constant. */
export function glow(brush: Brush, colour: Colour, x: number, y: number, radius: number, strength = 1) {
  const light = glows.get(colour) ?? sprite(GLOW_PIXELS, GLOW_PIXELS, (inner) => paintGlow(inner, colour));
  glows.set(colour, light);
  const alpha = brush.globalAlpha;
  brush.globalAlpha = alpha * Math.max(strength, 0);
  brush.drawImage(light, x - radius, y - radius, 2 * radius, 2 * radius);
  brush.globalAlpha = alpha;
}

function paintGlow(brush: Brush, colour: Colour) {
  const middle = GLOW_PIXELS / 2;
  const fade = brush.createRadialGradient(middle, middle, 0, middle, middle, middle);
  for (const stop of [0, 0.2, 0.4, 0.7, 1]) fade.addColorStop(stop, css(colour, (1 - stop) ** 2.5));
  brush.fillStyle = fade;
  brush.fillRect(0, 0, GLOW_PIXELS, GLOW_PIXELS);
}

/** Returns a gradient between two heights, with its colours evenly spaced. */
export function vertical(brush: Brush, from: number, to: number, ...colours: string[]): CanvasGradient {
  const gradient = brush.createLinearGradient(0, from, 0, to);
  for (const [i, colour] of colours.entries()) gradient.addColorStop(i / (colours.length - 1), colour);
  return gradient;
}

/** Adds a circle to the path. */
export function disc(brush: CanvasPath, x: number, y: number, radius: number) {
  brush.moveTo(x + radius, y);
  brush.arc(x, y, radius, 0, TURN);
}

/** Adds a star to the path. */
export function star(brush: CanvasPath, x: number, y: number, radius: number, points = 5, turn = 0) {
  brush.moveTo(x + radius * Math.sin(turn), y + radius * Math.cos(turn));
  for (let corner = 1; corner < 2 * points; corner++) {
    const reach = corner % 2 ? radius * 0.45 : radius;
    const angle = turn + (corner * Math.PI) / points;
    brush.lineTo(x + reach * Math.sin(angle), y + reach * Math.cos(angle));
  }
  brush.closePath();
}

/** Fills the shapes that a function adds to a fresh path. */
export function fill(brush: Brush, style: string | CanvasGradient, trace: () => void) {
  brush.beginPath();
  trace();
  brush.fillStyle = style;
  brush.fill();
}

/** Strokes the lines that a function adds to a fresh path. */
export function stroke(brush: Brush, style: string | CanvasGradient, width: number, trace: () => void) {
  brush.beginPath();
  trace();
  brush.strokeStyle = style;
  brush.lineWidth = width;
  brush.lineCap = brush.lineJoin = "round";
  brush.stroke();
}

/** Writes centred words. The world's y points up, and a font of under a pixel would be rounded, so it scales back. */
export function write(brush: Brush, text: string, x: number, y: number, style: string, metres = 0.22) {
  const pixels = 24;
  brush.save();
  brush.translate(x, y);
  brush.scale(metres / pixels, -metres / pixels);
  brush.font = `600 ${pixels}px Inter, sans-serif`;
  brush.textAlign = "center";
  brush.fillStyle = style;
  brush.fillText(text, 0, 0);
  brush.restore();
}
