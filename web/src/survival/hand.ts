import { computed, signal } from "@preact/signals";
import { stored } from "../ui/stored";
import type { Box, Point } from "./board/view";
import type { Link } from "./link";
import type { DockPattern, Refusal, Shape } from "./messages.gen";

const TURNS = 4; // an orientation is its quarter turns, plus 4 if it was flipped first
const SINGLE_CELL: Shape = { width: 1, height: 1, cells: [0], heading: [0, 0] };
const COMPLAINT_MS = 1800;

/** A stamp where it would land, in the board's cells. */
export interface Ghost {
  box: Box;
  cells: number[];
  heading: [number, number];
  ready: boolean;
  /** What would place it. */
  command: string;
}

function turned(orientation: number, quarters: number): number {
  return orientation - (orientation % TURNS) + ((orientation + quarters + TURNS) % TURNS);
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(Math.min(value, most), least);
}

/** What the player is holding, where they are aiming it, and the stamps that the server has yet to confirm. */
export class Hand {
  /** The id of a pattern, or null for single cells. */
  readonly selected = signal<string | null>("glider");
  readonly mode = stored<"stamp" | "replace">("survival.mode", "stamp");
  /** In cells, and not whole ones, so that shapes of even size centre well too. */
  readonly aim = signal<Point | null>(null);
  /** Whether the board is shown a quarter turn clockwise. */
  readonly boardTurned = signal(false);
  /** The cells where a puzzle's stamps could go, once the player has asked. */
  readonly hints = signal<number[]>([]);
  readonly complaint = signal<{ text: string; box: Box } | null>(null);

  /** By pattern, as they look on the screen. */
  private readonly orientations = signal<Record<string, number>>({});
  private readonly sent = signal<Array<{ seq: number; ghost: Ghost }>>([]);
  private complaintTimer?: number;

  readonly pattern = computed(() => this.link.run.value?.dock.find(({ id }) => id === this.selected.value));
  readonly replaces = computed(() => this.mode.value === "replace" && !this.link.run.value?.puzzle);
  readonly unconfirmed = computed(() => this.sent.value.filter(({ seq }) => !this.link.socket.answered(seq)));
  readonly ghost = computed(() => (this.aim.value ? this.ghostAt(this.aim.value) : null));

  constructor(private readonly link: Link) {}

  /** The pattern as the player has turned it. */
  shapeOf(pattern: DockPattern): Shape {
    return pattern.shapes[this.orientations.value[pattern.id] ?? 0] ?? SINGLE_CELL;
  }

  /** Picks a pattern up, buying it first if it is locked. */
  select(pattern: DockPattern | null) {
    const frame = this.link.frame.value;
    if (pattern && frame?.locked?.includes(pattern.id)) {
      this.link.socket.command({ type: "command", command: `unlock ${pattern.id}` });
      if (frame.resources < pattern.price) return;
    }
    this.selected.value = pattern?.id ?? null;
  }

  /** Takes up the first pattern in place of one that a new run has locked. */
  dropIfLocked() {
    const locked = this.link.frame.value?.locked?.includes(this.selected.value ?? "");
    if (locked) this.selected.value = this.link.run.value?.dock[0]?.id ?? null;
  }

  turn(quarters: number) {
    this.reorient((orientation) => turned(orientation, quarters));
  }

  /** Mirrors the pattern left to right as it stands, which reverses the turns made so far. */
  flip() {
    this.reorient((orientation) => turned(orientation ^ TURNS, -2 * (orientation % 2)));
  }

  /** Moves the aim by cells of the screen, starting from the middle of the board. */
  nudge(right: number, down: number) {
    const [x, y, width, height] = this.link.frame.value?.arena ?? [0, 0, 0, 0];
    const [dx, dy] = this.boardTurned.value ? [down, -right] : [right, down];
    const box = this.ghost.value?.box ?? [x, y, width, height];
    this.aim.value = { x: box[0] + box[2] / 2 + dx, y: box[1] + box[3] / 2 + dy };
  }

  place() {
    const ghost = this.ghost.value;
    if (!ghost) return;
    const at = this.link.frame.value?.generation;
    const seq = this.link.socket.command({ type: "command", command: ghost.command, at });
    if (seq) this.sent.value = [...this.unconfirmed.value, { seq, ghost }];
    else this.complain("there is no connection", ghost.box);
  }

  /** For a key: the first press only brings up the ghost. */
  placeOrAim() {
    if (this.aim.value) this.place();
    else this.nudge(0, 0);
  }

  /** Shows a refusal on the board, and reports whether it was of something placed there. */
  refuse({ seq, reason }: Refusal): boolean {
    const refused = this.sent.value.find((sent) => sent.seq === seq);
    if (refused) this.complain(reason, refused.ghost.box);
    return refused !== undefined;
  }

  private complain(text: string, box: Box) {
    this.complaint.value = { text, box };
    clearTimeout(this.complaintTimer);
    this.complaintTimer = setTimeout(() => (this.complaint.value = null), COMPLAINT_MS);
  }

  private reorient(change: (orientation: number) => number) {
    const id = this.selected.value;
    if (id) this.orientations.value = { ...this.orientations.value, [id]: change(this.orientations.value[id] ?? 0) };
  }

  private onBoard(pattern: DockPattern): number {
    return turned(this.orientations.value[pattern.id] ?? 0, this.boardTurned.value ? -1 : 0);
  }

  private ghostAt(aim: Point): Ghost | null {
    const [run, frame, pattern] = [this.link.run.value, this.link.frame.value, this.pattern.value];
    if (!run || !frame || frame.over || (frame.attempt && (frame.playing || frame.generation > 0))) return null;
    const { width, height, cells, heading } = pattern?.shapes[this.onBoard(pattern)] ?? SINGLE_CELL;
    const [left, top, arenaWidth, arenaHeight] = frame.arena;
    const x = clamp(Math.round(aim.x - width / 2), left, left + arenaWidth - width);
    const y = clamp(Math.round(aim.y - height / 2), top, top + arenaHeight - height);
    const ready = pattern
      ? frame.cooldowns[run.dock.indexOf(pattern)] === 0 && !frame.locked?.includes(pattern.id)
      : frame.spareCells > 0;
    const onBoard = (cell: number) => (y + Math.floor(cell / width)) * run.width + x + (cell % width);
    const verb = this.replaces.value ? "replace" : "stamp";
    const command = pattern ? `${verb} ${pattern.id} ${x} ${y} ${this.onBoard(pattern)}` : `toggle ${x} ${y}`;
    return { box: [x, y, width, height], cells: cells.map(onBoard), heading, ready, command };
  }
}
