import "./pad.css";
import { useComputed } from "@preact/signals";
import { ArrowLeft, ArrowRight, Sparkles } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { keyCap } from "../ui/shortcuts";
import { KEYS } from "./keys";
import type { Scene } from "./messages.gen";
import type { Trip } from "./trip";

/** More than a creature arrives with. A touch screen then gets smaller buttons. */
const FEW_KEYS = 3;

/** The keys as buttons: the controls of a touch screen, and a reminder on any other. */
export function Pad({ trip, scene }: { trip: Trip; scene: Scene }) {
  const canEat = useComputed(() => trip.frame.value?.canEat).value;
  const catchable = useComputed(() => Boolean(trip.frame.value?.catchable)).value;
  const hasPrey = scene.obstacles?.some(({ kind }) => kind === "clearing") ?? true;
  const controls = trip.controls.value;
  return (
    <div class="pad" style={{ "--keys": controls.length }}>
      <div class="pad-cluster">
        <PadButton trip={trip} name={KEYS.left} label="Walk left" class="pad-arrow">
          <ArrowLeft aria-hidden="true" />
        </PadButton>
        <PadButton trip={trip} name={KEYS.right} label="Walk right" class="pad-arrow">
          <ArrowRight aria-hidden="true" />
        </PadButton>
      </div>
      <div class={`pad-cluster pad-actions ${controls.length > FEW_KEYS ? "pad-crowded" : ""}`}>
        {controls.map(({ key, label }) => (
          <PadButton key={key} trip={trip} name={key}>
            <kbd>{keyCap(key)}</kbd>
            <span>{label}</span>
          </PadButton>
        ))}
        {(hasPrey || canEat) && (
          <PadButton trip={trip} name={KEYS.capture} class={catchable || canEat ? "pad-ready" : ""}>
            <kbd>{keyCap(KEYS.capture)}</kbd>
            <Sparkles size={16} aria-hidden="true" />
            <span>{canEat ? "eat a bud" : "capture"}</span>
          </PadButton>
        )}
      </div>
    </div>
  );
}

interface PadButtonProps {
  trip: Trip;
  name: string;
  label?: string;
  class?: string;
  children: ComponentChildren;
}

function PadButton({ trip, name, label, class: extra = "", children }: PadButtonProps) {
  const release = () => trip.release(name);
  return (
    <button
      type="button"
      class={`pad-button ${extra}`}
      tabIndex={-1} // the keyboard has the keys themselves
      aria-label={label}
      aria-pressed={trip.held.value.includes(name)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        trip.press(name);
      }}
      onLostPointerCapture={release}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => {
        if (detail > 0) return; // only a screen reader's click comes with no pointer
        trip.press(name);
        release();
      }}
    >
      {children}
    </button>
  );
}
