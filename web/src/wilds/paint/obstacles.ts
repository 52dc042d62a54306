import type { Frame, Obstacle, ObstacleState, StretchKind } from "../messages.gen";
import type { Brush } from "./brush";
import type { View } from "./camera";
import { paintLatch, paintLevers, paintTrellis } from "./gates";
import { paintCanopy, paintIce, paintMire, paintSteam, paintTunnel, paintTunnelWall } from "./hazards";
import { ease } from "./maths";

/** One obstacle at one moment. The ground under it is level, at height 0. */
export interface Sight extends Obstacle, ObstacleState {
  view: View;
  time: number;
  /** How far its gate has risen, from 0 to 1. */
  raised: number;
}

type Painters = Partial<Record<StretchKind, (brush: Brush, sight: Sight) => void>>;

// The other kinds are climate, ground or animals, which the stage paints anyway.
const BEHIND: Painters = {
  tunnel: paintTunnelWall,
  latch: paintLatch,
  levers: paintLevers,
  garden: paintTrellis,
  canopy: paintCanopy,
  ice: paintIce,
};
const IN_FRONT: Painters = { tunnel: paintTunnel, mire: paintMire, vents: paintSteam };

const RAISING_RATE = 4;
const MARGIN = 2; // metres

/** Paints what stands on a course. */
export class Obstacles {
  private readonly raised: number[];

  constructor(private readonly obstacles: Obstacle[]) {
    this.raised = obstacles.map(() => 0);
  }

  /** A trellis holds the camera until its gate opens, since a phone has room for little else. */
  viewpoint(frame: Frame, x: number): { x: number; facing: number } | undefined {
    const garden = this.obstacles.find(
      ({ trellis, from, to }, i) => trellis && x > from && x < to && !frame.obstacles?.[i]?.open,
    );
    return garden && { x: (garden.from + garden.to) / 2, facing: 0 };
  }

  paintBehind(brush: Brush, view: View, frame: Frame, time: number, seconds: number) {
    for (const [i, { open }] of (frame.obstacles ?? []).entries()) {
      this.raised[i] = ease(this.raised[i] ?? 0, open ? 1 : 0, RAISING_RATE, seconds);
    }
    this.paint(BEHIND, brush, view, frame, time);
  }

  paintInFront(brush: Brush, view: View, frame: Frame, time: number) {
    this.paint(IN_FRONT, brush, view, frame, time);
  }

  private paint(painters: Painters, brush: Brush, view: View, frame: Frame, time: number) {
    for (const [i, obstacle] of this.obstacles.entries()) {
      if (obstacle.to < view.left - MARGIN || obstacle.from > view.right + MARGIN) continue;
      const sight = { ...obstacle, ...frame.obstacles?.[i], view, time, raised: this.raised[i] ?? 0 };
      painters[obstacle.kind]?.(brush, sight);
    }
  }
}
