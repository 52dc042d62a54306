import type { Place } from "../messages.gen";
import { Blend } from "./atmosphere";
import type { Brush } from "./brush";
import { Camera } from "./camera";
import { paintDistance } from "./distance";
import { paintGround } from "./ground";
import { paintBramble } from "./landmarks";
import { Sky } from "./sky";
import { paintMotes } from "./weather";

const WIDTH = 60; // metres, of which the middle shows
const HEIGHT_SHOWN = 8.2;
const GAP = 2;

/** Paints a still picture of places in strips, with the brushes of the real thing. */
export function paintPostcard(brush: Brush, strips: Place[]) {
  const { width, height } = brush.canvas;
  for (const [i, strip] of strips.entries()) {
    brush.save();
    brush.beginPath();
    brush.rect((i * width) / strips.length, 0, width, height);
    brush.clip();
    paintCountry(brush, strip);
    brush.restore();
  }
}

function paintCountry(brush: Brush, place: Place) {
  const middle = WIDTH / 2;
  const ground = Array.from({ length: 4 * WIDTH + 1 }, (_, i): [number, number] => {
    const x = i / 4;
    return [x, place === "chasm" && Math.abs(x - middle) < GAP ? -9 : 0.3 * Math.sin(x * 0.55 + 1)];
  });
  const zones = [{ place, from: 0, to: WIDTH }];
  const land = { ground, zones };

  const camera = new Camera(brush.canvas);
  camera.x = middle;
  camera.y = 1.9;
  camera.span = HEIGHT_SHOWN * Math.sqrt(brush.canvas.width / brush.canvas.height);
  const here = new Blend(zones, middle);
  new Sky(brush, camera.span).paint(here, 0);
  paintDistance(brush, camera, zones, here);
  const view = camera.enter(brush);
  if (place === "thicket") paintBramble(brush, view, land, { x: middle + GAP, left: 1 });
  paintGround(brush, view, land, here, 0);
  paintMotes(brush, view, here, 1, 0);
}
