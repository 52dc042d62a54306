// The obstacles that end in a gate, and whatever opens each.
import { type Brush, css, disc, fill, GOLD, glow, LIFE, star, stroke, THREAT, WHITE, write } from "./brush";
import { clamp, slots } from "./maths";
import type { Sight } from "./obstacles";

const OPEN_HEIGHT = 3.8;
const IRON = "#8fa3b8";
const LEVER_SPACING = 0.75;

/** A portcullis from the ground to the sky, seen a little from the side. */
function paintGate(brush: Brush, { to, view, raised }: Sight, style = IRON) {
  const foot = raised * OPEN_HEIGHT;
  const top = Math.max(view.top, foot);
  stroke(brush, "#232c38", 0.2, () => {
    brush.moveTo(to + 0.75, 0);
    brush.lineTo(to + 0.75, top);
  });
  stroke(brush, style, 0.07, () => {
    for (const across of [0.05, 0.3, 0.55]) {
      brush.moveTo(to + across, foot + 0.03);
      brush.lineTo(to + across, top);
    }
    for (const slot of slots({ left: 0.6, right: top - foot }, 0.6)) {
      brush.moveTo(to, foot + slot * 0.6);
      brush.lineTo(to + 0.6, foot + slot * 0.6);
    }
  });
}

export function paintLatch(brush: Brush, sight: Sight) {
  const { to, limit, view, raised } = sight;
  const [x, ring] = [to - 0.8, limit + 0.12 - 0.3 * Math.sin(Math.PI * raised)];
  paintGate(brush, sight);
  stroke(brush, "#c9a66b", 0.04, () => {
    brush.moveTo(x, ring + 0.12);
    brush.lineTo(x, Math.max(view.top, ring));
  });
  glow(brush, GOLD, x, ring, 0.7, 1 - raised);
  stroke(brush, css(GOLD), 0.06, () => disc(brush, x, ring, 0.12));
  write(brush, `${limit.toFixed(2)} m`, x - 0.75, limit + 0.3, css(GOLD), 0.28);
}

/** The levers hang on a post, the first lowest, and each is named for its parts. */
export function paintLevers(brush: Brush, sight: Sight) {
  const { to, levers = [], progress = 0 } = sight;
  paintGate(brush, sight);
  fill(brush, "#232c38", () => brush.rect(to - 0.12, 0, 0.2, 0.3 + levers.length * LEVER_SPACING));
  for (const [i, name] of levers.entries()) {
    const turned = clamp(progress - i);
    const next = i === Math.floor(progress);
    const colour = turned === 1 ? LIFE : next ? GOLD : WHITE;
    const [y, angle] = [0.7 + i * LEVER_SPACING, 0.6 - 1.2 * turned];
    const knob = { x: to - 0.6 * Math.cos(angle), y: y + 0.6 * Math.sin(angle) };
    stroke(brush, IRON, 0.07, () => {
      brush.moveTo(to, y);
      brush.lineTo(knob.x, knob.y);
    });
    if (next) glow(brush, GOLD, knob.x, knob.y, 0.6);
    fill(brush, css(colour), () => disc(brush, knob.x, knob.y, 0.11));
    write(brush, turned === 1 ? `${name} ✓` : name, to + 1.55, y, css(colour), 0.26);
  }
}

export function paintTrellis(brush: Brush, sight: Sight) {
  const { from, trellis, cells } = sight;
  if (!trellis || !cells) return;
  const { columns, rows, cellSize } = trellis;
  const [width, height] = [columns * cellSize, rows * cellSize];
  fill(brush, "rgb(6 10 14 / 72%)", () => brush.rect(from, 0, width, height));
  stroke(brush, "rgb(201 166 107 / 28%)", 0.02, () => {
    for (let column = 0; column < columns; column++) brush.rect(from + column * cellSize, 0, cellSize, height);
    for (let row = 0; row < rows; row++) brush.rect(from, row * cellSize, width, cellSize);
  });
  paintGate(brush, sight, sight.open ? IRON : css(THREAT));
  const centreOf = (cell: number) =>
    [from + (Math.floor(cell / rows) + 0.5) * cellSize, ((cell % rows) + 0.5) * cellSize] as const;
  for (const [x, y] of cells.moss.map(centreOf)) {
    glow(brush, LIFE, x, y, 1.2 * cellSize);
    fill(brush, css(LIFE), () => disc(brush, x, y, 0.38 * cellSize));
  }
  for (const [x, y] of cells.blight.map(centreOf)) {
    glow(brush, THREAT, x, y, 1.4 * cellSize);
    fill(brush, css(THREAT), () => star(brush, x, y, 0.6 * cellSize, 6));
  }
}
