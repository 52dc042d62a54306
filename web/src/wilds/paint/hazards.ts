// The obstacles that cannot be opened.
import { type Brush, type Colour, css, disc, fill, GOLD, glow, NIGHT, stroke, vertical, WHITE, write } from "./brush";
import { dice, lerp, slots, wrap } from "./maths";
import type { Sight } from "./obstacles";

const ROCK = "#26303f";
const ROCK_EDGE = "#6b7f99";
const HOP = 0.08; // a tunnel is painted this much higher than its limit, so that a body that just fits seems to
const THORN_ROOF = 2.7;
const STEAM: Colour = [255, 236, 220];
const EMBER: Colour = [255, 140, 70];

const spanOf = ({ from, to }: Sight) => ({ left: from, right: to });

export function paintTunnelWall(brush: Brush, { from, to, limit }: Sight) {
  fill(brush, "#10161f", () => brush.rect(from + 0.15, 0, to - from - 0.3, limit + 0.3));
}

export function paintTunnel(brush: Brush, sight: Sight) {
  const { from, to, limit, view } = sight;
  const roof = limit + HOP;
  const heights = [...slots({ left: roof, right: Math.max(view.top, roof) }, 0.6)].slice(2).map((slot) => slot * 0.6);
  const outline = () => {
    for (const y of heights.toReversed()) brush.lineTo(from + 0.12 * (y - roof) + 0.3 * dice(y, 1), y);
    brush.lineTo(from, roof);
    brush.lineTo(to, roof);
    for (const y of heights) brush.lineTo(to - 0.12 * (y - roof) - 0.3 * dice(y, 2), y);
  };
  fill(brush, vertical(brush, roof, roof + 6, ROCK, "#141b26"), outline);
  stroke(brush, ROCK_EDGE, 0.05, outline);
  stroke(brush, css(NIGHT, 0.35), 0.05, () => {
    for (let crack = 0; crack < 26; crack++) {
      const [x, y] = [lerp(from + 1, to - 1.8, dice(crack, 3)), roof + 0.7 + 5 * dice(crack, 4)];
      brush.moveTo(x, y);
      brush.lineTo(x + 0.3 + 0.5 * dice(crack, 5), y + 0.2 * (dice(crack, 6) - 0.5));
    }
  });
  write(brush, `${limit.toFixed(2)} m`, from + 0.9, roof + 0.18, css(GOLD), 0.28);
}

export function paintCanopy(brush: Brush, sight: Sight) {
  const spacing = 0.3;
  const vines = [...slots(spanOf(sight), spacing)].map((slot) => {
    const tip = THORN_ROOF - 0.5 + 0.9 * dice(slot, 1);
    const across = (y: number) => slot * spacing + 0.25 * Math.sin(y * 1.3 + slot * 2.4 + 0.2 * Math.sin(sight.time));
    const heights = Array.from({ length: (sight.view.top - tip) / 0.3 + 2 }, (_, i) => tip + i * 0.3);
    return heights.map((y) => ({ x: across(y), y }));
  });
  fill(brush, "#e7c88a", () => {
    for (const [i, { x, y }] of vines.flatMap((vine) => [...vine.entries()])) {
      if (y > THORN_ROOF + 2.5) continue;
      brush.moveTo(x, y + 0.07);
      brush.lineTo(x + (i % 2 ? 0.18 : -0.18), y - 0.12);
      brush.lineTo(x, y - 0.05);
    }
  });
  stroke(brush, "#5d3a56", 0.08, () => {
    for (const vine of vines) {
      for (const [i, { x, y }] of vine.entries()) brush[i === 0 ? "moveTo" : "lineTo"](x, y);
    }
  });
}

export function paintIce(brush: Brush, sight: Sight) {
  const { from, to, limit, progress = 0 } = sight;
  fill(brush, vertical(brush, 0, -1.6, "#2b7fb8", "#0a2340"), () => {
    brush.ellipse((from + to) / 2, 0, (to - from) / 2, 1.6, 0, Math.PI, 0);
  });
  fill(brush, "#d5f3ff", () => brush.rect(from, -0.13, to - from, 0.16));
  stroke(brush, "#17405f", 0.04, () => {
    for (const slot of slots({ left: from, right: from + 4 }, 0.25)) {
      if (dice(slot, 1) >= progress) continue;
      brush.moveTo(slot * 0.25, 0.03);
      brush.lineTo(slot * 0.25 + 0.3 * (dice(slot, 2) - 0.5), -0.14);
    }
  });
  write(brush, `${limit.toFixed(1)} kg`, from + 1.7, -0.6, css(WHITE), 0.28);
}

export function paintMire(brush: Brush, sight: Sight) {
  const { from, to, time } = sight;
  const surface = () => {
    for (let x = from; x <= to; x += 0.25) {
      brush.lineTo(x, 0.16 * Math.min(x - from, to - x, 1) + 0.025 * Math.sin(3 * x + 1.5 * time));
    }
  };
  fill(brush, vertical(brush, 0.2, -1.2, "rgb(84 96 40 / 92%)", "#1c2410"), () => {
    surface();
    brush.ellipse((from + to) / 2, 0, (to - from) / 2, 1.2, 0, 0, Math.PI, true);
  });
  stroke(brush, "#b4c85e", 0.04, surface);
  stroke(brush, "rgb(200 220 120 / 60%)", 0.02, () => {
    for (const slot of slots({ left: from + 2, right: to - 2 }, 0.7)) {
      const rise = wrap(0.25 * time + dice(slot, 1), 1);
      disc(brush, slot * 0.7, lerp(-0.6, 0.2, rise), 0.02 + 0.07 * rise);
    }
  });
}

export function paintSteam(brush: Brush, sight: Sight) {
  const spacing = 2;
  for (const slot of slots({ left: sight.from + 1, right: sight.to - 2 }, spacing)) {
    const x = slot * spacing;
    glow(brush, EMBER, x, 0, 0.9);
    fill(brush, "#2a1712", () => brush.ellipse(x, -0.05, 0.42, 0.2, 0, 0, Math.PI));
    for (let puff = 0; puff < 7; puff++) {
      const rise = wrap(0.3 * sight.time + puff / 7 + dice(slot, 1), 1);
      glow(
        brush,
        STEAM,
        x + 0.5 * rise * Math.sin(4 * rise + slot),
        0.3 + 4.5 * rise,
        0.5 + 1.4 * rise,
        0.55 * (1 - rise),
      );
    }
  }
}
