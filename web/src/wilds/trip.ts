import { batch, effect, signal } from "@preact/signals";
import { track } from "../ui/analytics";
import { Channel } from "../ui/channel";
import { openDialogs } from "../ui/dialog";
import { toast } from "../ui/toast";
import type { Outing } from "./address";
import { KEYS } from "./keys";
import type { Catch, Control, Frame, Request, Result, Scene, Update } from "./messages.gen";
import type { Brush } from "./paint/brush";
import { Stage } from "./paint/stage";
import { soundEnding, soundFrame } from "./sound";
import { Timeline } from "./timeline";

const SEEN_EVERY = 3; // frames
const CATCH_SPARKLE_MS = 650; // before the card covers it

/** The page's side of one trip: it reports the keys, and plays back what the server sends. */
export class Trip {
  readonly socket: Channel<Update, Request>;
  readonly scene = signal<Scene | undefined>(undefined);
  readonly controls = signal<Control[]>([]);
  /** The newest frame, for the gauges. The picture runs a little behind it. */
  readonly frame = signal<Frame | undefined>(undefined);
  readonly held = signal<string[]>([]);
  /** The catches whose cards have not been read yet. */
  readonly caught = signal<Catch[]>([]);
  readonly choosingBud = signal(false);
  readonly result = signal<Result | undefined>(undefined);
  /** The species of each wild animal met so far. */
  readonly species = new Map<number, string>();

  private playback?: { timeline: Timeline; stage: Stage };
  private readonly stopPausing: () => void;

  constructor(
    readonly outing: Outing,
    private readonly brush: Brush,
  ) {
    this.socket = new Channel<Update, Request>(
      `/api/wilds/trip?${new URLSearchParams({ ...outing })}`,
      {
        open: () => this.socket.send({ keys: this.held.peek(), paused: openDialogs.peek() > 0 }),
        message: (update) => batch(() => this.receive(update)),
      },
      SEEN_EVERY,
    );
    this.stopPausing = effect(() => {
      const paused = openDialogs.value > 0;
      if (paused) this.hold([]);
      this.socket.send({ paused });
    });
  }

  hold(keys: string[]) {
    this.held.value = keys;
    this.socket.send({ keys });
  }

  press(key: string) {
    if (key === KEYS.capture && this.frame.value?.canEat) {
      this.choosingBud.value = true;
      return;
    }
    if (!this.held.value.includes(key)) this.hold([...this.held.value, key]);
  }

  release(key: string) {
    if (this.held.value.includes(key)) this.hold(this.held.value.filter((other) => other !== key));
  }

  /** Paints the next picture. Frames are acknowledged from here, so the world waits while the tab is hidden. */
  paint(seconds: number) {
    const moment = this.playback?.timeline.advance(seconds);
    if (moment) this.playback?.stage.paint(moment, seconds);
    this.socket.acknowledge();
  }

  close() {
    this.stopPausing();
    this.socket.close();
  }

  private receive({ scene, controls, frame, catch: caught, result, warning }: Update) {
    if (scene && frame) {
      const why = "expedition" in this.outing ? "A try is played in one go" : "This trip was no longer saved";
      if (frame.step === 0 && this.frame.value?.step) toast(`${why}, so it starts again.`);
      this.scene.value = scene;
      this.playback = { timeline: new Timeline(frame, scene.stepsPerSecond), stage: new Stage(this.brush, scene) };
    } else if (frame) {
      this.playback?.timeline.add(frame);
    }
    if (frame) this.notice(frame);
    if (controls) this.controls.value = controls;
    if (warning) toast(warning, { tone: "warning" });
    if (caught) setTimeout(() => (this.caught.value = [...this.caught.value, caught]), CATCH_SPARKLE_MS);
    if (result) {
      this.result.value = result;
      this.socket.close();
      soundEnding(result.ending);
      track("wilds_trip", { place: "place" in this.outing ? this.outing.place : "expedition", ending: result.ending });
    }
  }

  private notice(frame: Frame) {
    soundFrame(frame, this.frame.value);
    this.frame.value = frame;
    this.socket.receive(frame);
    for (const figure of frame.figures ?? []) {
      this.playback?.stage.cast(figure);
      this.species.set(figure.animal, figure.species);
    }
    if (frame.events?.some(({ kind }) => kind === "missed")) {
      toast("Nothing to capture. Stun a wild creature first, then stand close to it.");
    }
  }
}
