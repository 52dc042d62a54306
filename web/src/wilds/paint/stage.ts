import { reducedMotion } from "../../ui/media";
import type { Event, Figure, Frame, Pose, Scene } from "../messages.gen";
import type { Moment } from "../timeline";
import { Blend, zoneAt } from "./atmosphere";
import type { Brush } from "./brush";
import { Camera, type View } from "./camera";
import { paintCondition, paintCountdown } from "./condition";
import { paintDistance } from "./distance";
import { heightAt, paintDepths, paintGround } from "./ground";
import { paintBramble, paintGoal } from "./landmarks";
import { between, clamp, ease } from "./maths";
import { Obstacles } from "./obstacles";
import { Puppet } from "./puppet";
import { Sky } from "./sky";
import { Sparks } from "./sparks";
import { Vegetation } from "./vegetation";
import { paintLimitOfSight, paintMotes } from "./weather";

const PLAYER = 0;
const LOWEST_PATH = -1; // any ground below this is the floor of a chasm
const SKY_SPAN = 11.6;
const SHAKE = { perForce: 0.035, fading: 9 };
const NOTICE_DISTANCE = 6; // metres, within which a wild animal shows its vigour

/** Paints one trip. It knows no rules: it shows the moments that it is given. */
export class Stage {
  private readonly camera: Camera;
  private readonly sky: Sky;
  private readonly vegetation: Vegetation;
  private readonly obstacles: Obstacles;
  private readonly sparks = new Sparks();
  private readonly puppets = new Map<number, Puppet>();
  private shake = 0;
  private time = 0;
  private aimed = false;

  constructor(
    private readonly brush: Brush,
    private readonly scene: Scene,
  ) {
    this.camera = new Camera(brush.canvas);
    this.sky = new Sky(brush, SKY_SPAN);
    this.vegetation = new Vegetation(scene);
    this.obstacles = new Obstacles(scene.obstacles ?? []);
  }

  cast(figure: Figure) {
    this.puppets.set(figure.animal, new Puppet(figure));
  }

  paint({ frame, poses, passed }: Moment, seconds: number) {
    const player = poses.at(-1);
    if (!player) return;
    for (const { cells, events = [] } of passed) {
      for (const event of events) this.show(event);
      if (cells) this.vegetation.replace(cells);
    }
    if (!reducedMotion.value) this.time += seconds;
    this.aim({ ...player, ...this.obstacles.viewpoint(frame, player.x) }, frame.sight, seconds);

    const { brush, camera, scene, time } = this;
    const here = new Blend(scene.zones, camera.x);
    this.sky.paint(here, time);
    paintDistance(brush, camera, scene.zones, here);
    const view = camera.enter(brush);
    if (zoneAt(scene.zones, camera.x).place === "chasm") paintDepths(brush, view);
    if (scene.goal) paintGoal(brush, view, scene, scene.goal, time);
    for (const bramble of frame.brambles ?? []) paintBramble(brush, view, scene, bramble);
    paintGround(brush, view, scene, here, time);
    this.vegetation.paint(brush, view, seconds);
    this.obstacles.paintBehind(brush, view, frame, time, seconds);
    this.paintAnimals(view, frame, poses, player, seconds);
    this.obstacles.paintInFront(brush, view, frame, time);
    this.sparks.paint(brush, seconds);
    paintLimitOfSight(brush, view, here, player, frame);
    paintMotes(brush, view, here, frame.harshness, time);
  }

  private show(event: Event) {
    this.sparks.add(event);
    if (event.kind === "ate" || event.kind === "trampled") this.vegetation.remove(event);
    if (event.kind !== "hit") return;
    this.puppets.get(event.animal)?.flinch();
    if (!reducedMotion.value) this.shake = SHAKE.perForce * (event.force ?? 1);
  }

  private aim(player: Pose, sight: number, seconds: number) {
    const worldWidth = this.scene.zones.at(-1)?.to ?? 0;
    const altitude = player.y - Math.max(heightAt(this.scene, player.x), LOWEST_PATH);
    this.camera.follow({ ...player, sight, altitude }, worldWidth, this.aimed ? seconds : Number.POSITIVE_INFINITY);
    this.aimed = true;
    this.camera.x += between(-this.shake, this.shake);
    this.camera.y += between(-this.shake, this.shake);
    this.shake = ease(this.shake, 0, SHAKE.fading, seconds);
  }

  private paintAnimals(view: View, frame: Frame, poses: Pose[], player: Pose, seconds: number) {
    const { brush } = this;
    const margin = 4;
    const shown = poses.filter(({ x }) => x > view.left - margin && x < view.right + margin);
    for (const pose of shown) {
      if (pose.daze) paintCountdown(brush, pose, pose.daze, pose.animal === frame.catchable);
    }
    for (const pose of shown) this.puppets.get(pose.animal)?.paint(brush, pose, seconds);
    for (const pose of shown.filter(({ animal }) => animal !== PLAYER)) {
      brush.globalAlpha =
        pose.daze || pose.mood === "asleep" ? 1 : clamp(NOTICE_DISTANCE - Math.abs(pose.x - player.x));
      paintCondition(brush, pose, this.puppets.get(pose.animal)?.figure.vigour ?? 0, this.time);
      brush.globalAlpha = 1;
    }
  }
}
