import { reducedMotion } from "../../ui/media";
import type { Event, EventKind } from "../messages.gen";
import { type Brush, type Colour, css, fill, GOLD, glow, LIFE, star, THREAT, WHITE } from "./brush";
import { between, type Point, TURN } from "./maths";

interface Burst {
  colour: Colour;
  count: number;
  speed: number;
  size: number;
  /** In metres a second squared. */
  rise: number;
  seconds: number;
}

const SPLINTER: Colour = [196, 214, 110];

const BURSTS: Partial<Record<EventKind, Burst>> = {
  snapped: { colour: WHITE, count: 5, speed: 2.6, size: 0.1, rise: 0, seconds: 0.2 },
  hit: { colour: WHITE, count: 9, speed: 4.5, size: 0.14, rise: -6, seconds: 0.4 },
  stunned: { colour: GOLD, count: 16, speed: 5, size: 0.17, rise: -5, seconds: 0.7 },
  caught: { colour: LIFE, count: 46, speed: 3, size: 0.16, rise: 7, seconds: 1.1 },
  ate: { colour: LIFE, count: 2, speed: 0.7, size: 0.07, rise: 2.5, seconds: 0.7 },
  trampled: { colour: THREAT, count: 4, speed: 2, size: 0.08, rise: -3, seconds: 0.45 },
  clicked: { colour: GOLD, count: 8, speed: 2.5, size: 0.1, rise: -3, seconds: 0.4 },
  opened: { colour: GOLD, count: 24, speed: 4, size: 0.15, rise: 2, seconds: 0.9 },
  cut: { colour: SPLINTER, count: 18, speed: 5, size: 0.13, rise: -9, seconds: 0.8 },
};

interface Spark extends Point {
  burst: Burst;
  velocity: Point;
  age: number;
}

/** The stars that fly when something happens. */
export class Sparks {
  private live: Spark[] = [];

  add({ kind, x, y }: Event) {
    const burst = BURSTS[kind];
    if (!burst) return;
    for (let i = 0; i < (reducedMotion.value ? 1 : burst.count); i++) {
      const [angle, speed] = [between(0, TURN), burst.speed * between(0.35, 1)];
      this.live.push({ burst, x, y, age: 0, velocity: { x: speed * Math.cos(angle), y: speed * Math.sin(angle) } });
    }
  }

  paint(brush: Brush, seconds: number) {
    for (const spark of this.live) {
      spark.age += seconds;
      spark.velocity.y += spark.burst.rise * seconds;
      spark.x += spark.velocity.x * seconds;
      spark.y += spark.velocity.y * seconds;
    }
    this.live = this.live.filter(({ age, burst }) => age < burst.seconds);
    for (const { x, y, age, burst } of this.live) {
      const size = burst.size * (1 - (age / burst.seconds) ** 2);
      glow(brush, burst.colour, x, y, 3 * size, 0.5);
      fill(brush, css(burst.colour), () => star(brush, x, y, size, 4, 5 * age));
    }
  }
}
