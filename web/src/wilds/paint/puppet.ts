import type { Figure, Piece, Pose } from "../messages.gen";
import { type Brush, css, disc, fill, GOLD, glow, LIFE, NIGHT, sprite, star, stroke, THREAT, WHITE } from "./brush";
import { ease, TURN } from "./maths";

const THOUSANDTH = 0.001;
const PIXELS_PER_UNIT = Math.min(1.25 * Math.max(devicePixelRatio, 1.4), 3);
const FLASH_SECONDS = 0.22;
const TURNING_RATE = 22;
const PIP_SPACING = 0.2;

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

/** Makes an SVG document usable as an image's source. */
export function pictureAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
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

  /** Shows how many blows a wild animal can still take, or for how long it will lie stunned. */
  paintCondition(brush: Brush, pose: Pose, catchable: boolean, time: number) {
    const above = pose.y + pose.top + 0.3;
    if (pose.daze) {
      paintStars(brush, pose.x, above, time);
      paintCountdown(brush, pose, pose.daze, catchable);
    } else {
      paintPips(brush, pose.x, above, pose.vigour ?? 0, this.figure.vigour);
    }
  }
}

function paintPips(brush: Brush, x: number, y: number, left: number, all: number) {
  const first = x - ((all - 1) * PIP_SPACING) / 2;
  stroke(brush, css(NIGHT, 0.6), 0.24, () => {
    brush.moveTo(first, y);
    brush.lineTo(2 * x - first, y);
  });
  for (let pip = 0; pip < all; pip++) {
    const style = pip < left ? css(left < all ? THREAT : GOLD) : css(WHITE, 0.25);
    fill(brush, style, () => disc(brush, first + pip * PIP_SPACING, y, pip < left ? 0.068 : 0.035));
  }
}

function paintStars(brush: Brush, x: number, y: number, time: number) {
  const count = 3;
  fill(brush, css(GOLD), () => {
    for (let i = 0; i < count; i++) {
      const angle = time * 3.5 + (i * TURN) / count;
      star(brush, x + 0.45 * Math.cos(angle), y + 0.1 * Math.sin(angle), 0.14 - 0.03 * Math.sin(angle), 5, angle);
    }
  });
}

function paintCountdown(brush: Brush, { x, y }: Pose, left: number, catchable: boolean) {
  const radius = 1.3;
  const noon = TURN / 4;
  if (catchable) glow(brush, LIFE, x, y, 1.6 * radius, 0.3);
  stroke(brush, catchable ? css(LIFE) : css(WHITE, 0.4), catchable ? 0.06 : 0.03, () => {
    brush.arc(x, y, radius, noon, noon + left * TURN);
  });
}
