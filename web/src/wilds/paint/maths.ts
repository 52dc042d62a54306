export const TURN = 2 * Math.PI;

export interface Point {
  x: number;
  y: number;
}

export function clamp(value: number, low = 0, high = 1): number {
  return Math.max(low, Math.min(high, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Closes on a target at a rate for each second, the same at any frame rate. */
export function ease(value: number, target: number, rate: number, seconds: number): number {
  return lerp(target, value, Math.exp(-rate * seconds));
}

/** A number from 0 to 1 that looks random but is fixed by its arguments, so scenery needs no memory. */
export function dice(index: number, salt: number): number {
  const scrambled = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return scrambled - Math.floor(scrambled);
}

export function between(low: number, high: number): number {
  return lerp(low, high, Math.random());
}

/** The remainder that is never negative. */
export function wrap(value: number, size: number): number {
  return value - size * Math.floor(value / size);
}

/** Lists the whole numbers whose multiples of a spacing cover a span. */
export function* slots({ left, right }: { left: number; right: number }, spacing: number, margin = 0) {
  for (let slot = Math.floor((left - margin) / spacing); slot <= Math.ceil((right + margin) / spacing); slot++) {
    yield slot;
  }
}
