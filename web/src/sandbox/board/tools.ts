// What pressing, dragging and letting go on a cell mean, whether by mouse, finger or keyboard.
import { computed, signal } from "@preact/signals";
import { toast } from "../../ui/toast";
import {
  type Box,
  type Cell,
  contains,
  lineOffsets,
  minus,
  plus,
  same,
  spanning,
  toArea,
  toBox,
  toPoint,
} from "../geometry";
import { ink } from "../palette";
import { session } from "../session";
import { following, tool, welcomed } from "../state";
import { camera } from "./camera";

const LONGEST_LINE = 3000; // cells in one message, well under the socket's limit

export interface Gesture {
  drag(to: Cell): void;
  release(): void;
  /** Ends it for a pinch. If it has only just begun, it was that pinch's first finger. */
  interrupt(justBegun: boolean): void;
}

const IDLE: Gesture = { drag() {}, release() {}, interrupt() {} };

/** The cell under the mouse, the finger or the keyboard's cursor. */
export const pointed = signal<Cell | null>(null);
const marquee = signal<Box | null>(null);
const dragOffset = signal<Cell | null>(null);

/** How far the selected cells are being moved, until the server has moved them. */
export const moving = computed(() => {
  const by = session.latest("move")?.at;
  return dragOffset.value ?? (by ? { x: BigInt(by.x), y: BigInt(by.y) } : null);
});

export const selection = computed(() => {
  const area = (session.latest("select") ?? { area: session.status.value?.selection }).area;
  return marquee.value ?? (area ? toBox(area) : null);
});

/** Cells drawn or erased that no frame shows yet, oldest first. */
export const unconfirmed = computed(() =>
  session.pending.value.flatMap(({ command: { op, at, offsets, state = 0 } }) =>
    op === "paint" && at && offsets
      ? offsets.map(([dx, dy]) => ({ x: BigInt(at.x) + BigInt(dx), y: BigInt(at.y) + BigInt(dy), state }))
      : [],
  ),
);

/** Where the held pattern would land, centred on the pointer. */
export function landing(): Box | null {
  const held = session.status.value?.held;
  if (!held) return null;
  const { width, height } = toBox(held);
  const centre = pointed.value ?? camera.cellAt(camera.middle);
  return { ...minus(centre, { x: width / 2n, y: height / 2n }), width, height };
}

export function placeHeld() {
  const box = landing();
  if (box) session.send({ op: "place", at: toPoint(box) });
}

/** Begins a gesture with the current tool. Returns null if the drag should pan instead. */
export function press(at: Cell): Gesture | null {
  welcomed.value = true;
  if (session.held.value) return { ...IDLE, release: placeHeld };
  if (tool.value === "pan") return null;
  if (tool.value === "select") return selection.value && contains(selection.value, at) ? move(at) : select(at);
  return camera.scale === 0 ? draw(at) : null;
}

/** Says why a click that only panned did nothing. */
export function explainIdleClick() {
  if (tool.value === "draw") toast("Cells are smaller than a pixel here. Zoom in to draw.");
}

function stateAt(cell: Cell): number {
  const ghost = unconfirmed.value.findLast((other) => same(other, cell));
  return ghost?.state ?? session.picture.value?.stateAt(cell) ?? 0;
}

/** A stroke draws the chosen state, unless it starts on a cell in that state, when it erases. */
function draw(start: Cell): Gesture | null {
  const grid = session.status.value?.grid;
  if (grid && !contains(toBox(grid), start)) {
    toast("That is outside the grid.");
    return IDLE;
  }
  following.value = false;
  const state = stateAt(start) === ink.value ? 0 : ink.value;
  let last = start;
  session.send({ op: "paint", at: toPoint(start), offsets: [[0, 0]], state });
  return {
    drag(to) {
      const line = camera.scale === 0 ? lineOffsets(last, to) : [];
      while (line.length > 0) {
        session.send({ op: "paint", at: toPoint(last), offsets: line.splice(0, LONGEST_LINE), state });
      }
      last = to;
    },
    release: () => session.send({ op: "lift" }),
    interrupt: (justBegun) => session.send({ op: justBegun ? "retract" : "lift" }),
  };
}

function select(start: Cell): Gesture {
  return {
    drag(to) {
      if (marquee.value || !same(start, to)) marquee.value = spanning(start, to);
    },
    release() {
      session.send({ op: "select", area: marquee.value ? toArea(marquee.value) : undefined });
      marquee.value = null;
    },
    interrupt: () => (marquee.value = null),
  };
}

function move(start: Cell): Gesture {
  return {
    drag(to) {
      dragOffset.value = same(start, to) ? null : minus(to, start);
    },
    release() {
      if (dragOffset.value) session.send({ op: "move", at: toPoint(dragOffset.value) });
      dragOffset.value = null;
    },
    interrupt: () => (dragOffset.value = null),
  };
}

let keyboardGesture: Gesture | null = null;

/** Moves the keyboard's cursor by one cell, or by a few pixels when cells are tiny, and keeps it in view. */
export function moveCursor(dx: number, dy: number) {
  const step = BigInt(Math.ceil((4 * devicePixelRatio) / camera.size));
  const from = pointed.value;
  const to = from ? plus(from, { x: BigInt(dx) * step, y: BigInt(dy) * step }) : camera.cellAt(camera.middle);
  const { x, y } = camera.offsetOf({ ...to, width: 1n, height: 1n });
  if (Math.abs(x) > camera.width * 0.4 || Math.abs(y) > camera.height * 0.35) camera.pan(-x, -y);
  pointed.value = to;
  keyboardGesture?.drag(to);
}

/** Enter toggles a cell or places a pattern. With the select tool, one press begins a drag and the next ends it. */
export function pressCursor() {
  pointed.value ??= camera.cellAt(camera.middle);
  const gesture = keyboardGesture ?? press(pointed.value);
  if (!gesture) return explainIdleClick();
  const beginsDrag = !keyboardGesture && tool.value === "select" && !session.held.value;
  keyboardGesture = beginsDrag ? gesture : null;
  if (!beginsDrag) gesture.release();
}
