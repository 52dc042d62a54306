import type { Shortcut } from "../ui/shortcuts";
import { KEYS } from "./keys";

/** The room's keys. Those with no action here are held down, and read by the trip itself. */
export function shortcuts({ edit, recall }: { edit?: () => void; recall?: () => void }): Shortcut[] {
  return [
    { keys: [KEYS.left, KEYS.right], label: "Face that way and walk" },
    { keys: ["s"], label: "Legs, until you bind other keys" },
    { keys: ["ArrowUp"], label: "Wings, likewise" },
    { keys: ["Space"], label: "Teeth, likewise" },
    { keys: [KEYS.turn], label: "Turn round" },
    { keys: [KEYS.capture], label: "Capture a stunned creature, or eat from a trellis" },
    { keys: ["e"], label: "Open the Controller", run: edit },
    { keys: ["r"], label: "Recall to camp", run: recall },
  ];
}

export function Help() {
  return (
    <>
      <p>
        What you breed in the Lab decides what you can do outside. Each challenge asks for a gene, and says what stopped
        you. A beaten creature simply goes home.
      </p>
      <p>
        A key activates every part whose own DNA holds a sequence: a limb strokes, a wing flaps and a tooth bites.
        Choose the sequences in the <strong>Controller</strong>. Eyes widen sight, fur keeps out cold, scales are
        armour, and leaves regain energy in the sun.
      </p>
      <p>
        An <strong>expedition</strong> has a pen of its own, a few tools and two or three bindings. Each cross, dose,
        graft or infection is a move; tries and catches are free. On its course every moving part spends energy, and
        weight costs speed and lift. Stand still to rest.
      </p>
      <p>
        Wild creatures carry genes that yours lack. Kick or bite one until it is stunned, <strong>capture</strong> it,
        and breed from it. The plants are the Game of Life: round green moss feeds, and spiked red blight hurts.
      </p>
    </>
  );
}
