import type { Place } from "../messages.gen";
import { Blend } from "./atmosphere";
import { paintBackdrop } from "./backdrop";
import type { Brush } from "./brush";
import { Camera } from "./camera";
import { type Land, paintGround } from "./ground";
import { paintBramble } from "./landmarks";
import { paintMotes } from "./weather";

const WIDTH = 60; // metres, of which the middle shows
const HEIGHT_SHOWN = 7.6;
const GAP = 2;

/** Paints a still picture of a place, with the brushes of the real thing. */
export function paintPostcard(brush: Brush, place: Place) {
  const middle = WIDTH / 2;
  const ground = Array.from({ length: 4 * WIDTH + 1 }, (_, i): [number, number] => {
    const x = i / 4;
    return [x, place === "chasm" && Math.abs(x - middle) < GAP ? -9 : 0.3 * Math.sin(x * 0.55 + place.length)];
  });
  const zones: Land["zones"] =
    place === "range"
      ? [
          { place: "tundra", from: 0, to: middle - 9 },
          { place: "meadow", from: middle - 9, to: middle + 5 },
          { place: "desert", from: middle + 5, to: WIDTH },
        ]
      : [{ place, from: 0, to: WIDTH }];
  const land = { ground, zones };

  const camera = new Camera(brush.canvas);
  camera.x = middle;
  camera.y = 1.7;
  camera.span = HEIGHT_SHOWN * Math.sqrt(brush.canvas.width / brush.canvas.height);
  paintBackdrop(brush, camera, zones, 0);
  const view = camera.enter(brush);
  const here = new Blend(zones, middle);
  if (place === "thicket") paintBramble(brush, view, land, { x: middle + GAP, left: 1 });
  paintGround(brush, view, land, here, 0);
  paintMotes(brush, view, here, 1, 0);
}
