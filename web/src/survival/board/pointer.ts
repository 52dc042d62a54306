import type { ReadonlySignal } from "@preact/signals";
import type { Hand } from "../hand";
import type { Point, View } from "./view";

/** In CSS pixels: a touch that strays further is a drag, and its ghost keeps this clear of the finger. */
const TAP_SLOP = 10;
const FINGER_CLEARANCE = 44;
/** Aiming more cells than this off the board is a change of mind. */
const OFF_BOARD = 2;
const WHEEL_REST_MS = 140;

/** Aims and places with a mouse, a pen or a finger. Returns a function that stops listening. */
export function followPointer(canvas: HTMLCanvasElement, hand: Hand, view: ReadonlySignal<View | null>): () => void {
  let touch: { id: number; start: Point; dragging: boolean } | null = null;
  let lastWheel = 0;

  const aimAt = (event: PointerEvent, lifted: boolean) => {
    if (!view.value) return;
    const { density, cell, whole } = view.value;
    const { left, top } = canvas.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) * density, (event.clientY - top) * density];
    const height = hand.pattern.value ? hand.shapeOf(hand.pattern.value).height : 1;
    const lift = lifted ? FINGER_CLEARANCE * density + (height * cell) / 2 : 0;
    // The finger may go below the board, to bring its ghost to the bottom row.
    const outside = Math.max(whole[0] - x, x - whole[0] - whole[2], whole[1] - y, y - lift - whole[1] - whole[3]);
    hand.aim.value = outside <= OFF_BOARD * cell ? view.value.locate({ x, y: y - lift }) : null;
  };

  const down = (event: PointerEvent) => {
    if (event.pointerType === "touch") {
      if (touch) return;
      touch = { id: event.pointerId, start: { x: event.clientX, y: event.clientY }, dragging: false };
      aimAt(event, false);
    } else if (event.button === 0) {
      aimAt(event, false);
      hand.place();
    } else if (event.button === 2) {
      hand.turn(1);
    }
  };

  const move = (event: PointerEvent) => {
    if (event.pointerType !== "touch") return aimAt(event, false);
    if (touch?.id !== event.pointerId) return;
    touch.dragging ||= Math.hypot(event.clientX - touch.start.x, event.clientY - touch.start.y) > TAP_SLOP;
    if (touch.dragging) aimAt(event, true);
  };

  const end = (event: PointerEvent) => {
    if (event.pointerType === "touch" ? touch?.id !== event.pointerId : event.type === "pointerup") return;
    if (event.type === "pointerup") hand.place();
    touch = hand.aim.value = null;
  };

  const wheel = (event: WheelEvent) => {
    if (event.ctrlKey) return; // the browser's zoom, asked for on purpose
    event.preventDefault();
    if (event.timeStamp - lastWheel > WHEEL_REST_MS) hand.turn(Math.sign(event.deltaY));
    lastWheel = event.timeStamp;
  };

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  canvas.addEventListener("pointerdown", down, options);
  canvas.addEventListener("pointermove", move, options);
  for (const type of ["pointerup", "pointercancel", "pointerleave"] as const)
    canvas.addEventListener(type, end, options);
  canvas.addEventListener("wheel", wheel, options);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => listening.abort();
}
