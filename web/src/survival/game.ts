import { computed, type Signal, signal } from "@preact/signals";
import { track } from "../ui/analytics";
import { ask } from "../ui/dialog";
import { stored } from "../ui/stored";
import { toast } from "../ui/toast";
import { asSentence } from "../ui/words";
import { replayPath } from "./addresses";
import { Ending } from "./ending";
import type { Frame } from "./frame";
import { Hand } from "./hand";
import { playerName } from "./leaderboard";
import { Link } from "./link";
import type { Choice, Difficulty, Message, RunInfo } from "./messages.gen";
import { announce } from "./notices";
import { pauseWhenAway } from "./pausing";
import { Scoring } from "./scoring";
import { todayInUTC } from "./words";

export const MIN_SPEED = 5;
export const MAX_SPEED = 20;
const STANDARD_SPEED = 10;
/** A run this old is too much to lose to one slip of a finger on Reset. */
const WORTH_ASKING_SECONDS = 30;
/** How far the screen's shape may drift before a run that has not begun is given a new board. */
const RESHAPE_RATIO = 1.06;

export type Mode = Pick<Choice, "difficulty" | "daily" | "unlocks">;

/** The player's own run, and all that the page can ask of it. */
export class Game {
  readonly link: Link;
  readonly hand: Hand;
  readonly scoring: Scoring;
  readonly ending: Ending;
  readonly speed: Signal<number>;
  readonly over = computed(() => Boolean(this.link.frame.value?.over));

  private readonly difficulty = stored<Difficulty>("survival.difficulty", "normal");
  private readonly daily = stored("survival.daily", false);
  private readonly unlocks = stored("survival.unlocks", false);
  readonly mode = signal<Mode>({
    difficulty: this.difficulty.value,
    daily: this.daily.value,
    unlocks: this.unlocks.value,
  });

  private screen: Choice["screen"] = [innerWidth, innerHeight];
  private shapedFor = this.screen;

  /** A practice run takes over a replay, and leaves the player's own run and choices alone. */
  constructor(readonly practice?: { replay: string; from: string }) {
    const path = practice
      ? `${replayPath(practice.replay)}/practice?from=${encodeURIComponent(practice.from)}`
      : "/api/survival/play";
    this.link = new Link(path, {
      open: () => this.link.socket.command({ type: "join", choice: this.choice(this.mode.value) }),
      message: (message) => this.hear(message),
    });
    this.hand = new Hand(this.link);
    this.scoring = new Scoring(this.link);
    this.ending = new Ending(this.link);
    this.speed = practice ? signal(STANDARD_SPEED) : stored("survival.speed", STANDARD_SPEED);
    pauseWhenAway(this.link);
    this.link.run.subscribe((run) => run && this.meet(run));
    if (!practice) this.mode.subscribe((mode) => this.remember(mode));
    let before: Frame | null = null;
    this.link.frame.subscribe((frame) => {
      if (frame && before && !practice) this.compare(before, frame);
      if (frame && !frame.over && this.link.socket.settled.value) this.speed.value = frame.speed;
      before = frame;
    });
  }

  /** Whether the colony has only just been lost, so that a press must have been meant for it. */
  get tooLate(): boolean {
    return this.ending.stage.value === "lingering";
  }

  togglePlay() {
    if (this.tooLate) return;
    if (this.over.value) this.tryAgain();
    else this.link.setPlaying(!this.link.playing.value);
  }

  tryAgain() {
    this.restart(this.mode.value);
    if (!this.practice) this.link.setPlaying(true); // a practice run begins in the thick of it
  }

  /** Starts a new run, of the same kind unless told otherwise. */
  async reset(change?: Partial<Mode>) {
    if (this.tooLate) return;
    const frame = this.link.frame.value;
    // Reset says what it does, but a difficulty or a switch does not.
    if (frame && !frame.over && !this.practice && (change ? frame.begun : frame.timeSurvived >= WORTH_ASKING_SECONDS)) {
      const text = "A run is scored only when it is played to the end.";
      const action = change?.daily ? "Play today's challenge" : "Start again";
      if (!(await ask({ title: "Abandon this run?", text, action, danger: true }))) return;
    }
    const leavingDaily = change?.daily === false ? { difficulty: this.difficulty.value } : {};
    this.restart({ ...this.mode.value, ...leavingDaily, ...change });
  }

  /** Turns to today's challenge, once the player's saved run is known. A run in progress is not given up unasked. */
  async openDaily() {
    const { run, frame } = this.link;
    await new Promise((known) => frame.subscribe((first) => first && known(first)));
    const daily = { daily: true, unlocks: false };
    if (frame.value?.over) this.restart({ ...this.mode.value, ...daily });
    else if (run.value?.daily !== todayInUTC()) await this.reset(daily);
  }

  setSpeed(speed: number) {
    this.speed.value = Math.min(Math.max(speed, MIN_SPEED), MAX_SPEED);
    if (!this.over.value) this.link.socket.command({ type: "command", command: `speed ${this.speed.value}` });
  }

  /** Notes the space that the board has, and reshapes a run in which there is nothing to lose. */
  fitScreen(width: number, height: number) {
    this.screen = [Math.round(width), Math.round(height)];
    this.reshape();
  }

  private reshape() {
    const { frame, socket, playing } = this.link;
    if (!frame.value || frame.value.begun || playing.value || !socket.settled.value || this.mode.value.daily) return;
    const drift = (this.screen[0] * this.shapedFor[1]) / (this.screen[1] * this.shapedFor[0]);
    if (Math.max(drift, 1 / drift) > RESHAPE_RATIO) this.restart(this.mode.value);
  }

  private restart(mode: Mode) {
    if (!this.link.connected.value) return;
    this.mode.value = mode;
    this.link.restart(this.choice(mode));
  }

  private choice(mode: Mode): Choice {
    this.shapedFor = this.screen;
    return { ...mode, speed: this.speed.value, screen: this.screen, name: playerName.value };
  }

  private hear({ refusal, outcome, warning }: Message) {
    if (warning) toast(warning, { tone: "warning" });
    if (refusal && !this.hand.refuse(refusal)) announce(asSentence(refusal.reason), "warning");
    if (outcome) this.scoring.hear(outcome);
  }

  private meet(run: RunInfo) {
    this.mode.value = { difficulty: run.difficulty, daily: Boolean(run.daily), unlocks: run.unlocks };
    this.hand.dropIfLocked();
    queueMicrotask(() => this.reshape());
  }

  private remember({ difficulty, daily, unlocks }: Mode) {
    if (!daily) this.difficulty.value = difficulty; // the daily challenge is always on Normal
    this.daily.value = daily;
    this.unlocks.value = unlocks;
  }

  private compare(before: Frame, now: Frame) {
    const { difficulty, daily, unlocks } = this.mode.value;
    if (before.generation === 0 && now.generation > 0 && now.playing)
      track("game_start", { difficulty, daily, unlocks });
    if (now.level > before.level && now.playing) track("level_up", { difficulty, level: now.level });
    if (now.over && !before.over) track("game_over", { difficulty, score: now.score, seconds: now.timeSurvived });
    if (now.playing) this.scoring.announceRise(before.score, now.score);
  }
}
