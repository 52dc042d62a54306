import { reducedMotion } from "../../ui/media";
import { inFull } from "../../ui/numbers";
import type { Event } from "../messages.gen";
import type { Brush } from "./brush";
import type { Point } from "./view";

const LASTS_MS: Partial<Record<Event["kind"], number>> = { won: 800, lost: 400, landed: 400, defeated: 1200 };
const FLASH_MS = 380;
const MOST_AT_ONCE = 40;
/** Smaller wins flash without a figure, or a crowded board would vanish under them. */
const WORTH_A_FIGURE = 16;
const RISE = 26; // CSS pixels

/** The flashes and figures that follow events for a moment. */
export class Effects {
  private active: Array<{ event: Event; began: number; lasts: number }> = [];

  get busy(): boolean {
    return this.active.length > 0;
  }

  add(events: readonly Event[], now: number) {
    for (const event of events) {
      const lasts = LASTS_MS[event.kind];
      if (lasts) this.active.push({ event, began: now, lasts });
    }
    this.active = this.active.slice(-MOST_AT_ONCE);
  }

  clear() {
    this.active = [];
  }

  draw(brush: Brush, now: number) {
    this.active = this.active.filter(({ began, lasts }) => now < began + lasts);
    for (const { event, began, lasts } of this.active) {
      const age = Math.max(0, now - began);
      flash(brush, event, age / FLASH_MS);
      mark(brush, event, age / lasts);
    }
  }
}

function flash(brush: Brush, { kind, cells = [] }: Event, progress: number) {
  if (progress >= 1 || (kind !== "won" && kind !== "lost")) return;
  brush.cells(cells, kind, (1 - progress) * (reducedMotion.value ? 0.35 : 0.8));
}

function mark(brush: Brush, { kind, cells = [], points = 0, value: streak = 0 }: Event, progress: number) {
  const { green, red, amber } = brush.colours;
  const at = middle(cells.map((cell) => brush.view.centreOfCell(cell)));
  const eased = 1 - (1 - progress) ** 3;
  const fade = 1 - progress ** 3;
  const risen = { x: at.x, y: at.y - (reducedMotion.value ? 0 : eased * RISE * brush.view.density) };
  const ring = (colour: string, cellsWide: number) => {
    if (reducedMotion.value) return;
    const radius = (1 + eased * cellsWide) * brush.view.cell;
    brush.stroke(colour, (1 - eased) * 0.9, 2.5, (pen) => pen.arc(at.x, at.y, radius, 0, 2 * Math.PI));
  };
  if (kind === "landed") ring(red, 5);
  if (kind === "won" && points >= WORTH_A_FIGURE) brush.text(`+${points}`, risen, 12, green, fade);
  if (kind === "defeated") {
    ring(amber, 7);
    brush.text(`+${inFull(points)}`, risen, 14 + streak, amber, fade);
  }
}

function middle(points: Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}
