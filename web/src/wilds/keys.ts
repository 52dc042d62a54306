import { useEffect } from "preact/hooks";
import { openDialogs } from "../ui/dialog";
import type { Trip } from "./trip";

/** The keys that mean the same for every creature; see internal/wilds/controller.go. */
export const KEYS = { left: "ArrowLeft", right: "ArrowRight", turn: "t", capture: "c" };

function nameOf({ key }: KeyboardEvent): string {
  if (key === " ") return "Space";
  return key.length === 1 ? key.toLowerCase() : key;
}

/** Tells a trip which of its keys are held down. */
export function useHeldKeys(trip: Trip) {
  useEffect(() => {
    const down = (event: KeyboardEvent) => {
      const name = nameOf(event);
      const known = Object.values(KEYS).includes(name) || trip.controls.value.some(({ key }) => key === name);
      const forButton =
        name === "Space" && event.target instanceof Element && event.target.matches("button:focus-visible");
      if (!known || forButton || openDialogs.value > 0 || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      trip.press(name);
    };
    const listening = new AbortController();
    window.addEventListener("keydown", down, listening);
    window.addEventListener("keyup", (event) => trip.release(nameOf(event)), listening);
    window.addEventListener("blur", () => trip.hold([]), listening);
    return () => listening.abort();
  }, [trip]);
}
