import { Volume2, VolumeX } from "lucide-preact";
import { IconButton } from "./button";
import { stored } from "./stored";

/** Off until asked for, since the player may be in a classroom or on a train. One switch serves every room. */
const soundOn = stored("survival.sound", false);

export interface Note {
  from: number; // hertz
  to: number;
  seconds: number;
  wave: OscillatorType;
  volume: number;
}

const SWITCHED_ON: Note = { from: 330, to: 440, seconds: 0.08, wave: "triangle", volume: 0.12 };
const SILENCE = 0.001; // an exponential ramp cannot reach zero

let audio: AudioContext | undefined;

export function sound({ from, to, seconds, wave, volume }: Note, pitch = 1) {
  if (!soundOn.peek()) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const end = audio.currentTime + seconds;
  const tone = new OscillatorNode(audio, { type: wave, frequency: from * pitch });
  const loudness = new GainNode(audio, { gain: volume });
  tone.frequency.exponentialRampToValueAtTime(to * pitch, end);
  loudness.gain.exponentialRampToValueAtTime(SILENCE, end);
  tone.connect(loudness).connect(audio.destination);
  tone.start();
  tone.stop(end);
}

export function SoundButton() {
  const on = soundOn.value;
  const toggle = () => {
    soundOn.value = !on;
    sound(SWITCHED_ON); // browsers let a page start its audio only in answer to the player
  };
  return <IconButton icon={on ? Volume2 : VolumeX} label="Sound" pressed={on} onClick={toggle} />;
}
