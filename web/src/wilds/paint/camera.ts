import type { Brush } from "./brush";
import { clamp, ease, type Point } from "./maths";

/** The part of a layer that is on the screen, in metres. */
export interface View {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

interface Subject extends Point {
  facing: number;
  sight: number;
  altitude: number;
}

const EYE_LEVEL = 0.63; // how far down the screen the camera's own height is
const BLIND_SPAN = 7.4; // metres across a square screen
const SPAN_PER_SIGHT = 0.3;
const SPAN_PER_ALTITUDE = 0.7;
const STANDING_HEIGHT = 1;
const LEFT_BELOW = 0.7; // the share of a flyer's altitude that the camera does not follow
const LEAD = 0.2; // of the screen's width, shown ahead of the creature
const RATES = { across: 5, up: 3, lead: 1.4, zoom: 1.2 };

/** Maps the world, in metres with y upwards, onto a canvas. */
export class Camera {
  x = 0;
  y = 0;
  span = BLIND_SPAN;
  private lead = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Pixels for each metre. Going by area shows as much of the world on a phone as on a desktop. */
  get scale(): number {
    return Math.sqrt(this.canvas.width * this.canvas.height) / this.span;
  }

  /** Glides after a creature. Sharper eyes draw the camera back, and so does flight, to keep the ground in view. */
  follow(subject: Subject, worldWidth: number, seconds: number) {
    const flight = Math.max(subject.altitude - STANDING_HEIGHT, 0);
    const span = BLIND_SPAN + SPAN_PER_SIGHT * subject.sight + SPAN_PER_ALTITUDE * flight;
    this.span = ease(this.span, span, RATES.zoom, seconds);
    const width = this.canvas.width / this.scale;
    this.lead = ease(this.lead, subject.facing * LEAD * width, RATES.lead, seconds);
    const wanted = clamp(subject.x + this.lead, width / 2, worldWidth - width / 2);
    this.x = ease(this.x, wanted, RATES.across, seconds);
    this.y = ease(this.y, subject.y - LEFT_BELOW * flight, RATES.up, seconds);
  }

  /** Sets the brush to draw a layer that moves at a share of the world's pace. */
  enter(brush: Brush, pace = 1): View {
    const { scale, canvas } = this;
    const left = this.x * pace - canvas.width / 2 / scale;
    const top = this.y * pace + (canvas.height * EYE_LEVEL) / scale;
    brush.setTransform(scale, 0, 0, -scale, -left * scale, top * scale);
    return { left, right: left + canvas.width / scale, top, bottom: top - canvas.height / scale };
  }
}

export function cover(brush: Brush, view: View, style: string | CanvasGradient) {
  brush.fillStyle = style;
  brush.fillRect(view.left, view.bottom, view.right - view.left, view.top - view.bottom);
}
