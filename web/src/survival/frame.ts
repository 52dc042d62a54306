import type { RunInfo, Status } from "./messages.gen";

/** One picture of a run. A cell is the number y * width + x. */
export interface Frame extends Status {
  greenCells: number[];
  redCells: number[];
}

/** Reads what encodeFrame writes, in internal/server/survivalapi/frame.go. */
export function decodeFrame(data: ArrayBuffer, { width, height }: RunInfo): Frame {
  const rowBytes = Math.ceil(width / 8);
  const planeBytes = rowBytes * height;
  const plane = (index: number) => {
    const cells: number[] = [];
    new Uint8Array(data, index * planeBytes, planeBytes).forEach((byte, at) => {
      const first = Math.floor(at / rowBytes) * width + (at % rowBytes) * 8;
      for (let bit = 0; byte >> bit; bit++) {
        if ((byte >> bit) & 1) cells.push(first + bit);
      }
    });
    return cells;
  };
  const status: Status = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 2 * planeBytes)));
  return { ...status, greenCells: plane(0), redCells: plane(1) };
}
