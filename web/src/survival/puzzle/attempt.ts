import { computed, signal } from "@preact/signals";
import type { Shortcut } from "../../ui/shortcuts";
import { toast } from "../../ui/toast";
import { Hand } from "../hand";
import { handKeys } from "../keys";
import { Link } from "../link";
import { playSounds } from "../sound";

/** One puzzle on the server, and the player's tries at it. */
export class Attempt {
  readonly link: Link;
  readonly hand: Hand;
  readonly puzzle = computed(() => this.link.run.value?.puzzle);
  readonly state = computed(() => this.link.frame.value?.attempt);
  readonly won = computed(() => this.state.value?.verdict === "won");
  /** Whether there is anything to take back. */
  readonly begun = computed(() => {
    const generation = this.link.frame.value?.generation ?? 0;
    return generation > 0 || this.state.value?.hand.length !== this.puzzle.value?.hint.length;
  });
  readonly hasFailed = signal(false);

  constructor(readonly name: string) {
    this.link = new Link(`/api/survival/puzzles/${encodeURIComponent(name)}/play`, {
      message: ({ refusal, warning }) => {
        if (refusal) this.hand.refuse(refusal);
        if (warning) toast(warning, { tone: "warning" });
      },
    });
    this.hand = new Hand(this.link);
    playSounds(this.link);
    this.state.subscribe((state) => {
      const [first] = state?.hand ?? [];
      if (first && !state?.hand.includes(this.hand.selected.value ?? "")) this.hand.selected.value = first;
      if (state?.verdict && state.verdict !== "won" && !first) this.hasFailed.value = true;
    });
  }

  restart() {
    this.link.restart();
  }

  showHint() {
    this.hand.hints.value = this.puzzle.value?.hint.flat() ?? [];
    this.restart();
  }

  /** Enter does whatever comes next: it stamps, tries again, or goes on. */
  keys(goOn: () => void): Shortcut[] {
    const { link, hand } = this;
    const proceed = () => {
      if (this.won.value) goOn();
      else if (link.frame.value?.over) this.restart();
      else hand.placeOrAim();
    };
    const pick = (key: string) =>
      (hand.selected.value = this.state.value?.hand[Number(key) - 1] ?? hand.selected.value);
    return [
      { keys: [..."123"], shownAs: ["1–3"], label: "Pick a pattern", run: pick },
      ...handKeys(hand),
      { keys: ["Enter"], label: "Stamp, try again or go on", run: proceed },
      { keys: ["Space"], label: "Play the board as it is", run: () => link.setPlaying(true) },
      { keys: ["r"], label: "Take the stamps back", run: () => this.restart() },
    ];
  }
}
