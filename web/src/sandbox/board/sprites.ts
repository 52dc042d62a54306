// Small pictures at the camera's size, which are stamped or tiled many times over.
import { camera } from "./camera";

const sprites = new Map<string, HTMLCanvasElement>();
let madeFor = "";

function sprite(name: string, width: number, height: number, draw: (context: CanvasRenderingContext2D) => void) {
  const view = `${Math.round(camera.size)} ${camera.hexagonal}`;
  if (view !== madeFor) sprites.clear();
  madeFor = view;
  let canvas = sprites.get(name);
  if (!canvas) {
    canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    if (context) draw(context);
    sprites.set(name, canvas);
  }
  return canvas;
}

/** Adds a hexagon that stands on a point, and is so wide between its upright sides. */
export function traceHexagon(path: CanvasPath, x: number, y: number, width: number) {
  const radius = width / Math.sqrt(3);
  path.moveTo(x, y - radius);
  for (let corner = 1; corner < 6; corner++) {
    const angle = (corner * Math.PI) / 3;
    path.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  path.closePath();
}

/** One cell, to be drawn at the offset from its corner that beadOffset gives. */
export function bead(colour: string): HTMLCanvasElement {
  const side = Math.round(camera.size);
  const gap = Math.floor(side / 20);
  const height = camera.hexagonal ? Math.ceil(side / camera.rowHeight) : side;
  return sprite(colour, side, height, (context) => {
    context.fillStyle = colour;
    if (camera.hexagonal) traceHexagon(context, side / 2, height / 2, side - 1 - 2 * gap);
    else context.roundRect(1 + gap, 1 + gap, side - 1 - 2 * gap, side - 1 - 2 * gap, side / 4);
    context.fill();
  });
}

export function beadOffset(): { x: number; y: number } {
  const { size, lean, rowHeight } = camera;
  return { x: (-size * lean) / 2, y: (size * (rowHeight - 1 / rowHeight)) / 2 };
}

/** Two rows of a honeycomb, which tile the plane. A hexagon's centre is at its top-left. */
export function honeycomb(colour: string): HTMLCanvasElement {
  const side = Math.round(camera.size);
  const height = Math.round(2 * side * camera.rowHeight);
  return sprite(`honeycomb ${colour}`, side, height, (context) => {
    context.scale(1, height / (2 * side * camera.rowHeight));
    context.strokeStyle = colour;
    for (const [column, row] of [
      [0, 0],
      [1, 0],
      [0.5, 1],
      [0, 2],
      [1, 2],
    ] as const) {
      traceHexagon(context, column * side, row * side * camera.rowHeight, side);
    }
    context.stroke();
  });
}
