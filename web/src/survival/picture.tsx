import type { Shape } from "./messages.gen";

/** Tiny shapes are drawn in a frame of this many cells, so that a block does not dwarf a pulsar. */
const SMALLEST_FRAME = 4.5;

/** The outline of cells as one SVG path: squares, or the diamonds that red cells are. */
export function cellsPath({ width, cells }: Pick<Shape, "width" | "cells">, diamonds = false): string {
  const outline = diamonds ? "m.5 -.04l.54 .54l-.54 .54l-.54 -.54z" : "m.08 .08h.84v.84h-.84z";
  return cells.map((cell) => `M${cell % width} ${Math.floor(cell / width)}${outline}`).join("");
}

export function Picture({ shape }: { shape: Shape }) {
  const height = Math.max(shape.height, SMALLEST_FRAME);
  return (
    <svg class="picture" viewBox={`0 ${(shape.height - height) / 2} ${shape.width} ${height}`} aria-hidden="true">
      <path d={cellsPath(shape)} />
    </svg>
  );
}
