export interface Point {
  x: number;
  y: number;
}

/** x, y, width and height. */
export type Box = [number, number, number, number];

interface Size {
  width: number;
  height: number;
}

/** The board is turned only when that makes its cells this much larger. */
const WORTH_TURNING = 1.12;
/** From this many pixels a cell, whole pixels cost little room and look sharper. */
const SNAP_FROM = 12;

/** Where the whole board lies on the canvas, in the canvas's own pixels. */
export class View {
  readonly turned: boolean;
  readonly cell: number;
  private readonly left: number;
  private readonly top: number;

  constructor(
    readonly board: Size,
    canvas: Size,
    /** Canvas pixels for each CSS pixel. */
    readonly density: number,
  ) {
    const border = 2 * density;
    const fit = (width: number, height: number) =>
      Math.min((canvas.width - 2 * border) / width, (canvas.height - 2 * border) / height);
    const upright = fit(board.width, board.height);
    const sideways = fit(board.height, board.width);
    this.turned = sideways > upright * WORTH_TURNING;
    const cell = Math.max(1, this.turned ? sideways : upright);
    this.cell = cell >= SNAP_FROM ? Math.floor(cell) : cell;
    const [across, down] = this.turned ? [board.height, board.width] : [board.width, board.height];
    this.left = Math.round((canvas.width - across * this.cell) / 2);
    this.top = Math.round((canvas.height - down * this.cell) / 2);
  }

  point(x: number, y: number): Point {
    const [across, down] = this.turned ? [this.board.height - y, x] : [x, y];
    return { x: this.left + across * this.cell, y: this.top + down * this.cell };
  }

  /** The inverse of point. */
  locate({ x, y }: Point): Point {
    const [across, down] = [(x - this.left) / this.cell, (y - this.top) / this.cell];
    return this.turned ? { x: down, y: this.board.height - across } : { x: across, y: down };
  }

  centreOfCell(cell: number): Point {
    return this.point((cell % this.board.width) + 0.5, Math.floor(cell / this.board.width) + 0.5);
  }

  centreOfBox([x, y, width, height]: Box): Point {
    return this.point(x + width / 2, y + height / 2);
  }

  rect([x, y, width, height]: Box): Box {
    const [a, b] = [this.point(x, y), this.point(x + width, y + height)];
    return [Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  }

  get whole(): Box {
    return this.rect([0, 0, this.board.width, this.board.height]);
  }

  /** A heading as an angle on the canvas. */
  angle([x, y]: [number, number]): number {
    return Math.atan2(y, x) + (this.turned ? Math.PI / 2 : 0);
  }
}
