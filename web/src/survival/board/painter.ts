import type { ReadonlySignal } from "@preact/signals";
import { fitCanvas, oncePerFrame } from "../../ui/canvas";
import type { Foresight } from "../foresight";
import type { Frame } from "../frame";
import type { Hand } from "../hand";
import type { Link } from "../link";
import { Brush } from "./brush";
import { Effects } from "./effects";
import { drawChanges, drawVerdict } from "./forecast";
import { drawCells, drawFloor, drawGhost, drawIncoming, drawWalls } from "./scene";
import { View } from "./view";

/** Keeps a canvas showing a run. It draws when something changes, and while an effect lasts. */
export class Painter {
  private brush: Brush | null = null;
  private readonly effects = new Effects();
  private readonly request = oncePerFrame((now) => this.draw(now));
  private readonly stops: Array<() => void>;
  private latest: Frame | null = null;
  private before: Frame | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly link: Link,
    private readonly hand: Hand | undefined,
    private readonly foresight: Foresight,
    private readonly fitted: (view: View) => void,
  ) {
    const watch = (...signals: Array<ReadonlySignal<unknown> | undefined>) =>
      signals.flatMap((watched) => watched?.subscribe(this.request) ?? []);
    this.stops = [
      fitCanvas(canvas, () => this.fit()),
      link.run.subscribe(() => {
        this.effects.clear();
        this.fit();
      }),
      link.frame.subscribe((frame) => this.follow(frame)),
      ...watch(hand?.ghost, hand?.unconfirmed, hand?.hints, foresight.seen),
    ];
  }

  stop() {
    for (const stop of this.stops) stop();
  }

  private fit() {
    const [run, pen] = [this.link.run.value, this.canvas.getContext("2d")];
    if (!run || !pen) return;
    const view = new View(run, this.canvas, this.canvas.width / Math.max(1, this.canvas.clientWidth));
    this.brush = new Brush(pen, view);
    this.fitted(view);
    this.draw(performance.now()); // at once, since resizing has wiped the canvas
  }

  private follow(frame: Frame | null) {
    if (frame?.generation !== this.latest?.generation) {
      this.before = frame?.generation === (this.latest?.generation ?? 0) + 1 ? this.latest : null;
    }
    this.latest = frame;
    this.effects.add(frame?.events ?? [], performance.now());
    this.request();
  }

  private draw(now: number) {
    const [brush, frame, hand] = [this.brush, this.link.frame.value, this.hand];
    if (!brush || !frame) return;
    drawFloor(brush);
    drawWalls(brush, frame);
    drawCells(brush, frame, frame.playing || (frame.over && !frame.attempt) ? this.before : null);
    if (!frame.over) drawIncoming(brush, frame.incoming ?? []);
    for (const { ghost } of hand?.unconfirmed.value ?? [])
      brush.cells(ghost.cells, ghost.ready ? "green" : "waiting", 0.6);
    this.effects.draw(brush, now);
    if (hand && frame.generation === 0) brush.cells(hand.hints.value, "hint", 0.7);
    const [ghost, seen] = [hand?.ghost.value ?? null, this.foresight.seen.value];
    if (seen?.state === "fresh") drawChanges(brush, seen.sight);
    if (ghost) drawGhost(brush, ghost, Boolean(hand?.replaces.value));
    if (seen) drawVerdict(brush, seen, frame, ghost);
    if (this.effects.busy) this.request();
  }
}
