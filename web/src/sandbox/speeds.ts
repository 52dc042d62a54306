import { brief, superscript } from "./numbers";
import { session, speed, stride } from "./session";

/** The server's word for as fast as the engine goes. */
const FULL_SPEED = 0;
const LARGEST_STRIDE = 200;

/** The slider's notches, in steps a second. */
export const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2500, 10_000, FULL_SPEED];

/** The notch nearest the current speed, which config.yml may have set between two. */
export function speedNotch(): number {
  if (speed.value === FULL_SPEED) return SPEEDS.length - 1;
  const misses = SPEEDS.map((notch) => Math.abs(Math.log(notch / speed.value)));
  return misses.indexOf(Math.min(...misses));
}

export function setSpeedNotch(notch: number) {
  const number = SPEEDS[notch];
  if (number !== undefined) session.send({ op: "speed", number });
}

export function speedInWords(): string {
  if (speed.value === FULL_SPEED) return "Full speed";
  const rate = speed.value.toLocaleString("en", { maximumFractionDigits: 1 });
  return stride.value === 0 ? `${rate} gen/s` : `${rate} × 2${superscript(stride.value)}/s`;
}

export function changeStride(by: number) {
  const number = stride.value + by;
  if (number >= 0 && number <= LARGEST_STRIDE) session.send({ op: "stride", number });
}

export function strideInWords(): string {
  return `2${superscript(stride.value)} = ${brief(1n << BigInt(stride.value), 9)}`;
}
