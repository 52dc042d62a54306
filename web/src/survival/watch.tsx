import "./watch.css";
import { computed, effect, signal } from "@preact/signals";
import { ArrowLeft, Download, Hand, Pause, Play } from "lucide-preact";
import { Button, IconButton } from "../ui/button";
import { Slider } from "../ui/form";
import { inFull } from "../ui/numbers";
import { Shell } from "../ui/shell";
import type { Shortcut } from "../ui/shortcuts";
import { lastSeconds, OWN_RUN, practiceAddress, replayPath } from "./addresses";
import { Board } from "./board/board";
import { Hud, Stats } from "./hud";
import { layoutClass, wide } from "./layout";
import { Link } from "./link";
import type { RunInfo, Score } from "./messages.gen";
import { Missing } from "./missing";
import { pauseWhenAway } from "./pausing";
import { Rules } from "./rules";
import { clock, day, modeOf } from "./words";

const FASTEST = 8;
const SKIP = 50; // generations

/** Someone's finished run, played back by the server. */
export class Replay {
  readonly link: Link;
  readonly speed = signal(1);
  /** Where the viewer has dragged to. Only one seek is under way at a time, and then the latest. */
  private readonly wanted = signal<number | null>(null);
  private asked: number | null = null;
  readonly position = computed(() => this.wanted.value ?? this.link.frame.value?.generation ?? this.from);

  constructor(
    readonly id: string,
    private readonly from: number,
  ) {
    this.link = new Link(`${replayPath(id)}/watch`, { open: () => this.carryOn() });
    pauseWhenAway(this.link);
    effect(() => {
      const wanted = this.wanted.value;
      if (wanted === null || !this.link.socket.settled.value) return;
      if (wanted === this.asked) this.wanted.value = this.asked = null;
      else if (this.link.socket.command({ type: "seek", value: wanted })) this.asked = wanted;
    });
  }

  togglePlay() {
    this.link.setPlaying(!this.link.playing.value);
  }

  seek(generation: number) {
    this.wanted.value = Math.max(0, generation);
  }

  /** At the end there is no colony left to play, so it goes back a little. */
  takeOver() {
    const frame = this.link.frame.value;
    location.assign(practiceAddress(this.id, frame?.over ? lastSeconds(frame) : this.position.value));
  }

  cycleSpeed() {
    this.speed.value = this.speed.value === FASTEST ? 1 : 2 * this.speed.value;
    this.link.socket.command({ type: "speed", value: this.speed.value });
  }

  /** A new connection starts from nothing, so it is told where the last had got to. */
  private carryOn() {
    const [first, position] = [this.link.frame.value === null, this.position.value];
    this.link.socket.command({ type: "seek", value: position });
    this.link.socket.command({ type: "speed", value: this.speed.value });
    if (first) this.link.setPlaying(true);
  }
}

export function Watch({ replay }: { replay: Replay }) {
  const { link } = replay;
  const run = link.run.value;
  const { state, reason = "" } = link.socket.connection.value;
  const keys: Shortcut[] = [
    { keys: ["Space"], label: "Play or pause", run: () => replay.togglePlay() },
    { keys: ["t"], label: "Take over, for practice", run: () => replay.takeOver() },
    {
      keys: ["ArrowLeft", "ArrowRight"],
      label: "Skip back or forward",
      repeats: true,
      run: (key) => replay.seek(replay.position.value + (key === "ArrowLeft" ? -SKIP : SKIP)),
    },
  ];
  if (state === "refused") return <Missing title="This replay cannot be shown" reason={reason} />;
  return (
    <Shell room="Survival" socket={link.socket} shortcuts={keys} help={<Rules />}>
      <div class={`${layoutClass.value} watching`}>
        <Hud link={link} />
        <Board link={link}>
          <Cause link={link} />
        </Board>
        {run?.replay && (
          <div class="side">
            <Credit replay={replay} run={run} score={run.replay} />
            <Scrubber replay={replay} length={run.length ?? 0} />
            {wide.value && (
              <section class="panel" aria-label="Stats">
                <Stats link={link} />
              </section>
            )}
          </div>
        )}
      </div>
    </Shell>
  );
}

function Cause({ link }: { link: Link }) {
  const cause = link.frame.value?.defeat?.cause;
  return cause ? <p class="prompt">{cause}</p> : null;
}

function Credit({ replay, run, score }: { replay: Replay; run: RunInfo; score: Score }) {
  return (
    <section class="panel" aria-label="Replay">
      <p class="who">
        <b>
          {inFull(score.score)} · <bdi>{score.username}</bdi>
        </b>
        <small class="muted">
          {modeOf(run)} · {clock(score.timeSurvived)} {replay.id !== OWN_RUN && `· ${day(score.timestamp)}`}
        </small>
      </p>
      <div class="transport">
        <a class="button button-icon" href="/survival" aria-label="Back to your game" title="Back to your game">
          <ArrowLeft size={18} aria-hidden="true" />
        </a>
        <Button icon={Hand} title="Play on from this moment, unranked (T)" onClick={() => replay.takeOver()}>
          Take over
        </Button>
        <a class="button button-icon" href={replayPath(replay.id)} aria-label="Download" title="Download" download>
          <Download size={18} aria-hidden="true" />
        </a>
      </div>
    </section>
  );
}

function Scrubber({ replay, length }: { replay: Replay; length: number }) {
  const playing = replay.link.playing.value;
  const position = Math.min(replay.position.value, length);
  return (
    <section class="panel scrubber" aria-label="Controls">
      <IconButton
        repeats
        tone="primary"
        icon={playing ? Pause : Play}
        label={playing ? "Pause" : "Play"}
        onClick={() => replay.togglePlay()}
      />
      <Slider
        label="Gen"
        min={0}
        max={length}
        value={position}
        valueText={inFull(position)}
        onChange={(to) => replay.seek(to)}
      />
      <Button class="button-icon" title="Speed of the replay" repeats onClick={() => replay.cycleSpeed()}>
        {replay.speed.value}×
      </Button>
    </section>
  );
}
