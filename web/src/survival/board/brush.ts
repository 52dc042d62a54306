import { token } from "../../ui/canvas";
import type { Box, Point, View } from "./view";

const GLOW = 0.6; // cells, on each side of a sprite

type Outline = (pen: CanvasRenderingContext2D, size: number) => void;

// Green and red differ in shape as well as in colour.
const square: Outline = (pen, size) => pen.roundRect(-0.43 * size, -0.43 * size, 0.86 * size, 0.86 * size, 0.24 * size);
const diamond: Outline = (pen, size) => {
  const reach = 0.56 * size;
  pen.moveTo(0, -reach);
  pen.lineTo(reach, 0);
  pen.lineTo(0, reach);
  pen.lineTo(-reach, 0);
  pen.closePath();
};

const dot: Outline = (pen, size) => pen.arc(0, 0, 0.17 * size, 0, 2 * Math.PI);
const cross: Outline = (pen, size) => {
  const reach = 0.3 * size;
  for (const side of [-reach, reach]) {
    pen.moveTo(side, -reach);
    pen.lineTo(-side, reach);
  }
};

/** Draws a cell once, since a glow is slow to draw hundreds of times. */
function sprite(size: number, outline: Outline, colour: string, hollow = false): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.round(size) + 2 * Math.ceil(size * GLOW);
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = Math.max(1, size / 9);
  outline(pen, hollow ? size * 0.88 : size);
  if (hollow) {
    pen.stroke();
    pen.globalAlpha = 0.25;
  } else {
    pen.shadowColor = `${colour}99`;
    pen.shadowBlur = size * GLOW;
  }
  pen.fill();
  return canvas;
}

function palette() {
  return {
    green: token("--life"),
    red: token("--threat"),
    amber: token("--warning"),
    white: token("--text"),
    muted: token("--muted"),
    ground: token("--ground"),
    line: token("--line-strong"),
  };
}

/** The marks that the board is made of, at one view's scale. */
export class Brush {
  readonly colours = palette();
  private readonly font = token("--font");
  private readonly sprites;

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly view: View,
  ) {
    const { green, red, amber, white, muted } = this.colours;
    const size = view.cell;
    this.sprites = {
      green: sprite(size, square, green),
      red: sprite(size, diamond, red),
      won: sprite(size * 1.15, square, white),
      lost: sprite(size * 1.15, diamond, white),
      ghost: sprite(size, square, white, true),
      waiting: sprite(size, square, muted, true),
      incoming: sprite(size, diamond, red, true),
      hint: sprite(size, square, amber, true),
      gained: sprite(size, dot, white),
      forfeited: sprite(size, cross, amber, true),
    };
  }

  cells(cells: readonly number[], kind: keyof Brush["sprites"], alpha = 1) {
    const image = this.sprites[kind];
    this.pen.globalAlpha = alpha;
    for (const cell of cells) {
      const { x, y } = this.view.centreOfCell(cell);
      this.pen.drawImage(image, Math.round(x - image.width / 2), Math.round(y - image.height / 2));
    }
  }

  /** Strokes a path, with a width in CSS pixels. */
  stroke(colour: string, alpha: number, width: number, trace: (pen: CanvasRenderingContext2D) => void, dashed = false) {
    const { pen } = this;
    pen.globalAlpha = alpha;
    pen.strokeStyle = colour;
    pen.lineWidth = width * this.view.density;
    pen.lineCap = pen.lineJoin = "round";
    pen.setLineDash(dashed ? [4 * this.view.density, 5 * this.view.density] : []);
    pen.beginPath();
    trace(pen);
    pen.stroke();
  }

  /** Fills what lies between two of the canvas's rectangles, one within the other. */
  between(outer: Box, inner: Box, colour: string, alpha: number) {
    const { pen } = this;
    pen.globalAlpha = alpha;
    pen.fillStyle = colour;
    pen.beginPath();
    pen.rect(...outer);
    pen.rect(...inner);
    pen.fill("evenodd");
  }

  /** Three arrowheads that lead away from a point, starting some pixels out. */
  chevrons(from: Point, angle: number, start: number, colour: string, alpha: number) {
    const size = Math.max(0.55 * this.view.cell, 4 * this.view.density);
    this.pen.setTransform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), from.x, from.y);
    for (const step of [0, 1, 2]) {
      const tip = start + size * (1.5 + 1.7 * step);
      this.stroke(colour, alpha * (1 - step / 4), 2, (pen) => {
        pen.moveTo(tip - size, -size);
        pen.lineTo(tip, 0);
        pen.lineTo(tip - size, size);
      });
    }
    this.pen.resetTransform();
  }

  /** Makes the pen write centred text, of a size in CSS pixels. */
  setFont(size: number) {
    this.pen.font = `700 ${size * this.view.density}px ${this.font}`;
    this.pen.textAlign = "center";
    this.pen.textBaseline = "middle";
  }

  /** Writes text of a size in CSS pixels, kept within the board and legible over cells. */
  text(text: string, at: Point, size: number, colour: string, alpha = 1) {
    const { pen, view } = this;
    const height = size * view.density;
    this.setFont(size);
    const [left, top, width, tall] = view.whole;
    const half = (pen.measureText(text).width + height) / 2;
    const x = Math.min(Math.max(at.x, left + half), left + width - half);
    const y = Math.min(Math.max(at.y, top + height), top + tall - height);
    this.stroke(this.colours.ground, alpha, size / 3.5, () => pen.strokeText(text, x, y));
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
  }
}
