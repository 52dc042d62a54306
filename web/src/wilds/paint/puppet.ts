import { pictureAddress } from "../../ui/picture";
import type { Figure, Piece, Pose } from "../messages.gen";
import { type Brush, sprite } from "./brush";
import { ease } from "./maths";

const THOUSANDTH = 0.001;
const PIXELS_PER_UNIT = Math.min(1.25 * Math.max(devicePixelRatio, 1.4), 3);
const FLASH_SECONDS = 0.22;
const TURNING_RATE = 22;

/** Turns a part's SVG into pixels once, since a browser would otherwise do so on every frame. */
async function rasterise({ art, width, height }: Piece): Promise<HTMLCanvasElement> {
  const [across, down] = [Math.round(width * PIXELS_PER_UNIT), Math.round(height * PIXELS_PER_UNIT)];
  const box = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const image = new Image();
  image.src = pictureAddress(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="${box}">${art}</svg>`,
  );
  await image.decode();
  return sprite(across, down, (brush) => brush.drawImage(image, 0, 0));
}

/** One animal's artwork, posed anew on each frame. */
export class Puppet {
  private pictures: HTMLCanvasElement[] = [];
  private flash = 0;
  private facing?: number;

  constructor(readonly figure: Figure) {
    void Promise.all(figure.pieces.map(rasterise)).then((pictures) => {
      this.pictures = pictures;
    });
  }

  flinch() {
    this.flash = FLASH_SECONDS;
  }

  paint(brush: Brush, pose: Pose, seconds: number) {
    this.flash = Math.max(this.flash - seconds, 0);
    this.facing = ease(this.facing ?? pose.facing, pose.facing, TURNING_RATE, seconds);
    brush.save();
    brush.translate(pose.x, pose.y);
    brush.scale(this.facing * pose.facing, 1); // it turns round like a paper cut-out
    this.paintParts(brush, pose);
    if (this.flash > 0) {
      brush.globalCompositeOperation = "lighter";
      brush.globalAlpha = this.flash / FLASH_SECONDS;
      this.paintParts(brush, pose);
    }
    brush.restore();
  }

  private paintParts(brush: Brush, { parts, facing }: Pose) {
    const { scale, pieces } = this.figure;
    for (const [i, { angle, width, height }] of pieces.entries()) {
      const picture = this.pictures[i];
      if (!picture) return;
      const [x = 0, y = 0, turn = 0] = parts.slice(3 * i, 3 * i + 3);
      brush.save();
      brush.translate(x * THOUSANDTH, y * THOUSANDTH);
      brush.rotate(turn * THOUSANDTH);
      brush.scale(facing * scale, -scale);
      brush.rotate(angle);
      brush.drawImage(picture, -width / 2, -height / 2, width, height);
      brush.restore();
    }
  }
}
