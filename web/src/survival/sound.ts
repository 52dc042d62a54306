import { type Note, sound } from "../ui/sound";
import type { Frame } from "./frame";
import type { Link } from "./link";
import type { Event } from "./messages.gen";

const STAMP: Note = { from: 330, to: 440, seconds: 0.08, wave: "triangle", volume: 0.12 };
const DEFEAT: Note = { from: 220, to: 40, seconds: 1.1, wave: "sawtooth", volume: 0.08 };
const SOLVED: Note = { from: 523, to: 1047, seconds: 0.5, wave: "triangle", volume: 0.12 };
const NOTES: Partial<Record<Event["kind"], Note>> = {
  won: { from: 660, to: 880, seconds: 0.07, wave: "sine", volume: 0.05 },
  lost: { from: 200, to: 140, seconds: 0.1, wave: "triangle", volume: 0.07 },
  landed: { from: 110, to: 50, seconds: 0.2, wave: "sine", volume: 0.2 },
  defeated: { from: 523, to: 784, seconds: 0.22, wave: "triangle", volume: 0.12 },
  wave: { from: 147, to: 196, seconds: 0.5, wave: "sawtooth", volume: 0.04 },
  walls: { from: 98, to: 73, seconds: 1.2, wave: "square", volume: 0.04 },
};
const WHOLE_TONE = 2 ** (1 / 6);

const held = ({ attempt }: Frame) => attempt?.hand.length ?? 0;

/** Gives a run its sounds, at most one of each kind in a frame. A streak climbs the scale. */
export function playSounds(link: Link) {
  let before = link.frame.peek();
  link.frame.subscribe((frame) => {
    if (frame && before) {
      for (const [kind, { value: streak = 0 }] of new Map(frame.events?.map((event) => [event.kind, event]))) {
        const note = NOTES[kind];
        if (note) sound(note, kind === "defeated" ? WHOLE_TONE ** streak : 1);
      }
      if (frame.cellsPlaced > before.cellsPlaced || held(frame) < held(before)) sound(STAMP);
      if (frame.over && !before.over) sound(frame.attempt?.verdict === "won" ? SOLVED : DEFEAT);
    }
    before = frame;
  });
}
