import { computed, effect, signal } from "@preact/signals";
import { stored } from "../ui/stored";
import type { Hand } from "./hand";
import type { Link } from "./link";
import type { Sight } from "./messages.gen";

/** The least time between two aims, so that a moving mouse cannot hold up a stamp. */
const AIM_EVERY_MS = 40;

export const foresightOn = stored("survival.foresight", true);

/** What to draw of the future: all of a fresh sight, only the number of an old one, or that one is awaited. */
export type Foreseen = { state: "fresh"; sight: Sight } | { state: "old"; gain: number } | { state: "awaited" };

/** Tells the server where the ghost is, and judges whether its answer still holds. */
export class Foresight {
  private readonly wanted = computed(() => this.link.run.value?.puzzle?.foresight ?? foresightOn.value);
  private readonly aim = computed(() => {
    const ghost = this.hand?.ghost.value;
    return this.wanted.value && ghost?.ready ? ghost.command : "";
  });

  readonly seen = computed<Foreseen | null>(() => {
    const [sight, aim] = [this.link.sight.value, this.aim.value];
    // A stamp that is on its way will change the board.
    const answered = (sight.aim ?? "") === aim && !this.hand?.unconfirmed.value.length;
    // A puzzle without foresight still outlines the fights that have happened.
    const shown = this.wanted.value || this.link.run.value?.puzzle;
    if (answered && sight.current && shown) return { state: "fresh", sight };
    if (!aim) return null;
    return answered ? { state: "old", gain: sight.gain ?? 0 } : { state: "awaited" };
  });

  readonly stop: () => void;

  constructor(
    private readonly link: Link,
    private readonly hand?: Hand,
  ) {
    const resting = signal(false);
    let told = "";
    this.stop = effect(() => {
      if (!link.connected.value) told = "";
      else if (!resting.value && link.frame.value && this.aim.value !== told) {
        told = this.aim.value;
        link.socket.send({ type: "aim", command: told });
        resting.value = true;
        setTimeout(() => (resting.value = false), Math.max(AIM_EVERY_MS, link.frame.value.aimGap ?? 0));
      }
    });
  }
}
