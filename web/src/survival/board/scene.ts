import type { Frame } from "../frame";
import type { Ghost } from "../hand";
import type { Incoming } from "../messages.gen";
import type { Brush } from "./brush";
import type { Box } from "./view";

const FLOOR = "#0a1119";
const GRID_ALPHA = 0.16;
const AFTERGLOW = 0.16;
/** With more threats announced than this, the board is too busy for a name. */
const MOST_WHILE_NAMED = 3;
const NAME_SIZE = 11;

export function drawFloor(brush: Brush) {
  const { pen, view, colours } = brush;
  const [left, top, width, height] = view.whole;
  pen.globalAlpha = 1;
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.fillStyle = FLOOR;
  pen.fillRect(...view.whole);
  pen.globalAlpha = GRID_ALPHA;
  pen.fillStyle = colours.line;
  for (let x = view.cell; x < width - 1; x += view.cell) pen.fillRect(Math.round(left + x), top, 1, height);
  for (let y = view.cell; y < height - 1; y += view.cell) pen.fillRect(left, Math.round(top + y), width, 1);
}

export function drawWalls(brush: Brush, frame: Frame) {
  const { view, colours } = brush;
  const arena = view.rect(frame.arena);
  const closing = String(frame.arena) !== String(frame.nextArena);
  brush.between(view.whole, arena, colours.ground, 0.9);
  if (closing) {
    const next = view.rect(frame.nextArena);
    const nearness = frame.levelProgress;
    brush.between(arena, next, colours.amber, 0.05 + 0.3 * nearness ** 3);
    brush.stroke(colours.amber, 0.2 + 0.5 * nearness, 1, (pen) => pen.rect(...next));
  }
  brush.stroke(closing ? colours.amber : colours.line, 1, 1.5, (pen) => pen.rect(...arena));
}

/** Draws the cells over a faint trace of the generation before, which shows which way things move. */
export function drawCells(brush: Brush, frame: Frame, before: Frame | null) {
  if (before) {
    brush.cells(before.greenCells, "green", AFTERGLOW);
    brush.cells(before.redCells, "red", AFTERGLOW);
  }
  brush.cells(frame.greenCells, "green");
  brush.cells(frame.redCells, "red");
}

/** The radius, in pixels, of a circle around a box of cells. */
function radiusOf(brush: Brush, [, , width, height]: Box): number {
  return (Math.hypot(width, height) / 2 + 0.3) * brush.view.cell;
}

export function drawIncoming(brush: Brush, threats: readonly Incoming[]) {
  const { view, colours } = brush;
  for (const { box, cells, heading, left } of threats) {
    const centre = view.centreOfBox(box);
    const radius = radiusOf(brush, box);
    const angle = view.angle(heading);
    const arc = (share: number) => (pen: CanvasRenderingContext2D) =>
      pen.arc(centre.x, centre.y, radius, angle, angle + share * 2 * Math.PI);
    brush.cells(cells, "incoming", 1 - left / 2);
    brush.stroke(colours.red, 0.25, 1, arc(1));
    brush.stroke(colours.red, 0.9, 2, arc(left));
    brush.chevrons(centre, angle, radius, colours.red, 1);
  }
  if (threats[0] && threats.length <= MOST_WHILE_NAMED) nameThreat(brush, threats[0]);
}

/** Writes what is coming and how many cells it has, clear of its arrow where the walls allow. */
function nameThreat(brush: Brush, { name, box, cells, heading }: Incoming) {
  const { view } = brush;
  const { x, y } = view.centreOfBox(box);
  const offset = radiusOf(brush, box) + NAME_SIZE * view.density;
  const [, top, , height] = view.whole;
  const arrowPointsUp = Math.sin(view.angle(heading)) < -0.5;
  const below = y - offset < top || (arrowPointsUp && y + offset < top + height);
  brush.text(`${name} · ${cells.length}`, { x, y: below ? y + offset : y - offset }, NAME_SIZE, brush.colours.red);
}

export function drawGhost(brush: Brush, { box, cells, heading, ready }: Ghost, replaces: boolean) {
  const { view, colours } = brush;
  const colour = ready ? colours.white : colours.muted;
  const alpha = ready ? 1 : 0.45;
  brush.cells(cells, ready ? "ghost" : "waiting", alpha);
  if (replaces) brush.stroke(colour, 0.6 * alpha, 1, (pen) => pen.rect(...view.rect(box)));
  if (heading.some(Boolean)) {
    const start = (Math.min(box[2], box[3]) * 0.7 + 0.6) * view.cell;
    brush.chevrons(view.centreOfBox(box), view.angle(heading), start, colour, 0.6 * alpha);
  }
}
