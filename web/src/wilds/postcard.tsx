import { useLayoutEffect, useRef } from "preact/hooks";
import { fitCanvas } from "../ui/canvas";
import type { Place } from "./messages.gen";
import { paintPostcard } from "./paint/postcard";

/** A still picture of some places, side by side. */
export function Postcard({ places }: { places: Place[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext("2d");
    return brush ? fitCanvas(brush.canvas, () => paintPostcard(brush, places)) : undefined;
  }, [places.join()]);
  return <canvas ref={canvas} />;
}
