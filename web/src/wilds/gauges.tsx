import { useComputed } from "@preact/signals";
import { Flag, Heart, type LucideIcon, Sparkles, TriangleAlert, Zap } from "lucide-preact";
import { touchScreen } from "../ui/media";
import { stored } from "../ui/stored";
import type { Frame, Scene } from "./messages.gen";
import { zoneAt } from "./paint/atmosphere";
import { clamp } from "./paint/maths";
import type { Trip } from "./trip";
import { placeName } from "./words";

const LOW = 0.25;
const WORRYING = 0.65;
const FIRST_STEPS = 2; // metres
const MEETING_DISTANCE = 6;

/** Lessons stop once the player has caught something. */
export const hasCaught = stored("wilds.hasCaught", false);

/** The stretch of a course that the player is in, or coming to. */
function obstacleAt({ obstacles }: Scene, x: number) {
  return obstacles?.find(({ to }) => x < to + 1);
}

export function Gauges({ trip, scene }: { trip: Trip; scene: Scene }) {
  const frame = trip.frame.value;
  const x = frame?.poses.at(-1)?.x;
  if (!frame || x === undefined) return null;
  return (
    <section class="gauges floating" aria-label="Condition">
      <p>
        <strong>{scene.name}</strong>
        <span class="muted">{obstacleAt(scene, x)?.title ?? placeName(zoneAt(scene.zones, x).place)}</span>
      </p>
      <Gauge icon={Heart} label="Health" value={frame.health} low={frame.health < LOW} />
      <Gauge icon={Zap} label="Energy" value={frame.energy} low={frame.energy < LOW} />
      {scene.goal > 0 && <Gauge icon={Flag} label="Progress" value={(x - scene.start) / (scene.goal - scene.start)} />}
    </section>
  );
}

function Gauge({ icon: Icon, label, value, low }: { icon: LucideIcon; label: string; value: number; low?: boolean }) {
  const percent = Math.round(100 * clamp(value));
  return (
    <div class={`gauge gauge-${label.toLowerCase()} ${low ? "gauge-low" : ""}`} title={label}>
      <Icon size={14} aria-hidden="true" />
      <div role="progressbar" aria-label={label} aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </div>
      <span class="figures" aria-hidden="true">
        {percent}
      </span>
    </div>
  );
}

/** Reddens the edges of the picture as health runs out. */
export function Danger({ trip }: { trip: Trip }) {
  const opacity = clamp(1 - (trip.frame.value?.health ?? 1) / WORRYING);
  return opacity > 0 ? <div class="danger" style={{ opacity }} /> : null;
}

/** Says the one thing that matters most just now. */
export function Advice({ trip, scene }: { trip: Trip; scene: Scene }) {
  const text = useComputed(() => (trip.frame.value ? advise(trip, scene, trip.frame.value) : "")).value;
  const troubled = useComputed(() => trip.frame.value?.trouble).value === text;
  const hint = useComputed(() => trip.frame.value?.hint).value;
  const Icon = troubled ? TriangleAlert : Sparkles;
  return (
    <div class="advice" role="status">
      {text && (
        <p class={troubled ? "floating advice-trouble" : "floating"}>
          <Icon size={18} aria-hidden="true" />
          <span>
            {text} {troubled && <span class="muted">{hint}</span>}
          </span>
        </p>
      )}
    </div>
  );
}

function advise(trip: Trip, scene: Scene, frame: Frame): string {
  const touch = touchScreen.value;
  if (frame.catchable) {
    return `The ${trip.species.get(frame.catchable)} is stunned. ${touch ? "Tap capture" : "Press C"} to take it home.`;
  }
  if (frame.trouble) return frame.trouble;
  if (frame.winded) return "Out of breath. Rest a moment, or eat some moss.";

  const x = frame.poses.at(-1)?.x ?? 0;
  const ahead = obstacleAt(scene, x);
  if (ahead && ahead.kind !== "clearing" && x < ahead.from)
    return `Ahead: ${ahead.title.toLowerCase()}. ${ahead.detail}.`;
  if (scene.obstacles ? ahead?.kind !== "clearing" : hasCaught.value) return "";

  const wild = frame.poses
    .slice(0, -1)
    .find((pose) => !pose.daze && pose.mood !== "asleep" && Math.abs(pose.x - x) < MEETING_DISTANCE);
  if (wild)
    return `A wild ${trip.species.get(wild.animal)}! Kick it by walking into it, or bite it, until it is stunned.`;
  return Math.abs(x - scene.start) < FIRST_STEPS ? `Hold ${touch ? "an arrow" : "→ or ←"} to walk.` : "";
}
