import type { Frame, Pose } from "./messages.gen";
import { clamp, ease, lerp } from "./paint/maths";

/** The world at one instant between two frames. */
export interface Moment {
  frame: Frame;
  poses: Pose[];
  /** The frames that were reached since the last moment, whose events are now due. */
  passed: Frame[];
}

// Playback runs this many steps behind the newest frame, so that it nearly always has one to head for.
const CUSHION = { least: 4, most: 14, afterStall: 1.5, decay: 0.15 };
const CATCH_UP = 0.04; // the change of pace for each step by which the cushion is off
const PACE = { slowest: 0.8, fastest: 1.6 };
const HOPELESS = 60; // steps behind, from which it is better to jump

/** Plays the server's frames back on a steady clock, however unevenly they arrive. */
export class Timeline {
  private frames: Frame[];
  private step: number;
  private unplayed: Frame[];
  private cushion = CUSHION.least;
  private lag = CUSHION.least;
  private starved = true;

  constructor(
    first: Frame,
    private readonly stepsPerSecond: number,
  ) {
    this.frames = [first];
    this.unplayed = [first];
    this.step = first.step;
  }

  add(frame: Frame) {
    this.frames.push(frame);
    this.unplayed.push(frame);
  }

  advance(seconds: number): Moment | undefined {
    this.runClock(this.frames.at(-1)?.step ?? this.step, seconds);
    while ((this.frames[1]?.step ?? Number.POSITIVE_INFINITY) <= this.step) this.frames.shift();
    const [from, to = from] = this.frames;
    if (!from || !to) return undefined;
    const passed = this.unplayed.filter(({ step }) => step <= this.step);
    this.unplayed = this.unplayed.slice(passed.length);
    const share = to === from ? 0 : (this.step - from.step) / (to.step - from.step);
    return { frame: from, passed, poses: from.poses.map((pose) => blend(pose, to, share)) };
  }

  private runClock(newest: number, seconds: number) {
    // After running dry, wait for a whole cushion: one pause looks better than a stutter.
    if (this.starved && newest - this.step < CUSHION.least) return;
    if (newest - this.step > HOPELESS) this.step = newest - this.cushion;
    this.lag = ease(this.lag, newest - this.step, 4, seconds);
    const pace = clamp(1 + CATCH_UP * (this.lag - this.cushion), PACE.slowest, PACE.fastest);
    this.step = Math.min(this.step + seconds * this.stepsPerSecond * pace, newest);

    this.starved = this.step === newest;
    const wanted = this.starved ? this.cushion + CUSHION.afterStall : this.cushion - CUSHION.decay * seconds;
    this.cushion = clamp(wanted, CUSHION.least, CUSHION.most);
  }
}

function blend(from: Pose, next: Frame, share: number): Pose {
  const to = next.poses.find(({ animal }) => animal === from.animal) ?? from;
  // Parts are mirrored when an animal turns round, so there is nothing between the two poses.
  const { parts } = to.facing === from.facing ? to : from;
  return {
    ...from,
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    top: lerp(from.top, to.top, share),
    parts: from.parts.map((value, i) => lerp(value, parts[i] ?? value, share)),
  };
}
