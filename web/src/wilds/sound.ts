import { type Note, sound } from "../ui/sound";
import type { Ending, EventKind, Frame } from "./messages.gen";
import { between } from "./paint/maths";

const PLAYER = 0;
const EARSHOT = 8; // metres
const PAIN_EVERY = 0.08; // of its health

const NOTES: Partial<Record<EventKind, Note>> = {
  snapped: { from: 900, to: 300, seconds: 0.04, wave: "square", volume: 0.025 },
  hit: { from: 180, to: 70, seconds: 0.13, wave: "triangle", volume: 0.2 },
  stunned: { from: 1200, to: 500, seconds: 0.5, wave: "sine", volume: 0.07 },
  caught: { from: 392, to: 1175, seconds: 0.45, wave: "triangle", volume: 0.13 },
  ate: { from: 700, to: 950, seconds: 0.05, wave: "sine", volume: 0.035 },
  cut: { from: 260, to: 90, seconds: 0.16, wave: "sawtooth", volume: 0.07 },
  clicked: { from: 440, to: 660, seconds: 0.07, wave: "square", volume: 0.05 },
  opened: { from: 131, to: 523, seconds: 0.6, wave: "triangle", volume: 0.14 },
};
const PAIN: Note = { from: 240, to: 170, seconds: 0.09, wave: "sawtooth", volume: 0.04 };
const SOLVED: Note = { from: 523, to: 1047, seconds: 0.7, wave: "triangle", volume: 0.13 };
const BEATEN: Note = { from: 220, to: 55, seconds: 0.8, wave: "sawtooth", volume: 0.06 };

/** Sounds what happened near the player, at most one of each kind in a frame. No two are quite alike. */
export function soundFrame(frame: Frame, before = frame) {
  const x = frame.poses.at(-1)?.x ?? 0;
  const heard = (frame.events ?? []).filter(
    (event) => Math.abs(event.x - x) < EARSHOT && (event.kind !== "ate" || event.animal === PLAYER),
  );
  for (const kind of new Set(heard.map((event) => event.kind))) {
    const note = NOTES[kind];
    if (note) sound(note, between(0.94, 1.06));
  }
  if (Math.floor(frame.health / PAIN_EVERY) < Math.floor(before.health / PAIN_EVERY)) sound(PAIN);
}

export function soundEnding(ending: Ending) {
  sound(ending === "solved" ? SOLVED : BEATEN);
}
