import type { Foreseen } from "../foresight";
import type { Frame } from "../frame";
import type { Ghost } from "../hand";
import type { Fight, Sight } from "../messages.gen";
import { signed } from "../words";
import type { Brush } from "./brush";
import type { Point } from "./view";

/** In CSS pixels. */
const BADGE = { height: 24, halfWidth: 36, text: 15, gap: 8 };
const FIGHT_TEXT = 14;
const OUTLINE_GAP = 0.78; // cells, from the middle of one

/** More marks than this grow fainter, so that they do not bury the ghost. */
const FEW_MARKS = 24;

/** Marks the cells that a stamp would change. Like all of a forecast, they differ in shape and not only in colour. */
export function drawChanges(brush: Brush, { won = [], lost = [] }: Sight) {
  const alpha = Math.max(0.4, 0.85 * Math.min(1, FEW_MARKS / (won.length + lost.length)));
  brush.cells(won, "gained", alpha);
  brush.cells(lost, "forfeited", alpha);
}

/** Draws the ghost's number, and the fight to come. */
export function drawVerdict(brush: Brush, seen: Foreseen, frame: Frame, ghost: Ghost | null) {
  const sight = seen.state === "fresh" ? seen.sight : undefined;
  const badge = ghost && (!sight || sight.aim) ? placeBadge(brush, ghost) : undefined;
  const present = { green: [...frame.greenCells, ...(sight?.aim && ghost ? ghost.cells : [])], red: frame.redCells };
  if (sight?.fight) drawFight(brush, sight.fight, present, badge);
  if (badge) drawBadge(brush, badge, seen);
}

/** The middle of the badge: above the ghost, where no finger covers it, unless that is off the board. */
function placeBadge({ view }: Brush, ghost: Ghost): Point {
  const [left, top, width, height] = view.rect(ghost.box);
  const [boardLeft, boardTop, boardWidth] = view.whole;
  const [rise, half] = [(BADGE.gap + BADGE.height / 2) * view.density, BADGE.halfWidth * view.density];
  const x = Math.min(Math.max(left + width / 2, boardLeft + half), boardLeft + boardWidth - half);
  return { x, y: top - 2 * rise < boardTop ? top + height + rise : top - rise };
}

/** A gain is a solid badge, a loss a hollow one, and whatever is not fresh is faint. */
function drawBadge(brush: Brush, at: Point, seen: Foreseen) {
  const { pen, colours, view } = brush;
  const gain = seen.state === "fresh" ? (seen.sight.gain ?? 0) : undefined;
  const stale = seen.state === "old" ? `≈ ${signed(seen.gain)}` : "…";
  const text = gain === undefined ? stale : signed(gain);
  const solid = gain !== undefined && gain > 0;
  const ink = solid ? colours.white : gain ? colours.amber : colours.muted;
  brush.setFont(BADGE.text);
  const height = BADGE.height * view.density;
  const width = pen.measureText(text).width + 0.7 * height;
  const outline = () => pen.roundRect(at.x - width / 2, at.y - height / 2, width, height, height / 2);
  brush.stroke(ink, gain === undefined ? 0.6 : 1, 3, outline);
  pen.fillStyle = solid ? ink : colours.ground;
  pen.fill();
  pen.fillStyle = solid ? colours.ground : ink;
  pen.fillText(text, at.x, at.y + view.density);
}

/** Outlines both groups, with dashes if green is the smaller. */
function drawFight(brush: Brush, { green, red }: Fight, present: Fight, badge?: Point) {
  const { colours } = brush;
  const losing = green.length < red.length;
  const outline = (cells: number[], now: number[], colour: string) => {
    const corners = bandAround(brush, withNeighbours(cells, now, brush.view.board.width));
    const trace = (pen: CanvasRenderingContext2D) => {
      for (const { x, y } of corners) pen.lineTo(x, y);
      pen.closePath();
    };
    brush.stroke(colour, 0.85, 1.5, trace, losing);
    return corners;
  };
  const at = placeSizes(
    brush,
    [...outline(red, present.red, colours.red), ...outline(green, present.green, colours.green)],
    badge,
  );
  const sizes = `${green.length} v ${red.length}`;
  brush.text(losing ? `${sizes} !` : sizes, at, FIGHT_TEXT, losing ? colours.amber : colours.white);
}

/** A group will have moved by its fight. Taking in the cells that it comes from keeps its outline from cutting through them. */
function withNeighbours(group: number[], others: number[], width: number): number[] {
  const row = (cell: number) => Math.floor(cell / width);
  const isNear = (a: number, b: number) => Math.abs(row(a) - row(b)) <= 2 && Math.abs((a % width) - (b % width)) <= 2;
  return [...group, ...others.filter((other) => group.some((cell) => isNear(cell, other)))];
}

/** Below the outlines, or else above them, and clear of the badge. */
function placeSizes({ view }: Brush, corners: Point[], badge?: Point): Point {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const line = FIGHT_TEXT * view.density;
  const x = (Math.min(...xs) + Math.max(...xs)) / 2;
  const [, top, , height] = view.whole;
  const hitsBadge = (y: number) => badge && Math.abs(badge.y - y) < 1.6 * line && Math.abs(badge.x - x) < 5 * line;
  const isClear = (y: number) => y > top + line && y < top + height - line && !hitsBadge(y);
  const [below, above] = [Math.max(...ys) + line, Math.min(...ys) - line];
  return { x, y: [below, above, below + 2 * line, above - 2 * line].find(isClear) ?? (below + above) / 2 };
}

/** Runs just outside the furthest of some cells in each of sixteen directions. */
function bandAround({ view }: Brush, cells: number[]): Point[] {
  const directions = 16;
  const centres = cells.map((cell) => view.centreOfCell(cell));
  const gap = OUTLINE_GAP * view.cell;
  return Array.from({ length: directions }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.5)) / directions;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const furthest = centres.reduce((best, p) => (p.x * dx + p.y * dy > best.x * dx + best.y * dy ? p : best));
    return { x: furthest.x + gap * dx, y: furthest.y + gap * dy };
  });
}
