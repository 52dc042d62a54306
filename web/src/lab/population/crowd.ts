// Paints a crowd of up to some thousands, which is too many for an SVG each.
import { fitCanvas, oncePerFrame, token } from "../../ui/canvas";
import { reducedMotion } from "../../ui/media";
import { pictureAddress } from "../../ui/picture";
import type { Figure, Flock } from "../messages.gen";
import { GENOTYPES } from "./experiment";

/** A larger crowd stands still when paused, to spare the battery. */
const MOST_THAT_FIDGET = 300;
const HOP_MS = 320;
const REST_MS = { busy: 1500, idle: 7000 };
/** A picture has a margin, so it is drawn a little larger than its cell. */
const OVERLAP = 1.12;
const FEWEST_CELLS = 10;

interface Scene {
  figures: Figure[];
  flocks: Flock[];
  /** How many the ground is laid out for. A bottleneck leaves gaps. */
  room: number;
  sorted: boolean;
  busy: boolean;
}

interface Spot {
  /** Which creature stands here, counting through the flocks in order. */
  place: number;
  x: number;
  y: number;
}

/** A fixed number from 0 to 1 that looks random, so that nobody moves when the crowd is laid out again. */
function scatter(index: number, use: number): number {
  const wave = Math.sin(index * 127.1 + use * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Returns the side of a cell, and the spots from the back row to the front. */
function layOut(width: number, height: number, { room, sorted }: Scene) {
  const columns = Math.ceil(Math.sqrt((Math.max(room, FEWEST_CELLS) * width) / height));
  const rows = Math.ceil(Math.max(room, FEWEST_CELLS) / columns);
  const [across, down] = [width / (columns + 0.6), height / (rows + 0.6)];
  const cells = Array.from({ length: columns * rows }, (_, index) => index);
  if (!sorted) cells.sort((a, b) => scatter(a, 0) - scatter(b, 0));
  const stray = sorted ? 0 : 0.55;
  const spots = cells.slice(0, room).map((cell, place) => ({
    place,
    x: (Math.floor(cell / rows) + 0.8 + stray * (scatter(cell, 1) - 0.5)) * across,
    y: ((cell % rows) + 0.8 + stray * (scatter(cell, 2) - 0.5)) * down,
  }));
  return { side: Math.min(across, down), spots: spots.sort((a, b) => a.y - b.y) };
}

export class CrowdPainter {
  private canvas?: HTMLCanvasElement;
  private scene?: Scene;
  private members: Flock[] = [];
  private spots: Spot[] = [];
  private side = 0;
  /** Each figure as pixels, once it has been decoded. */
  private sprites = new Map<number, HTMLCanvasElement>();
  private readonly colours = new Map<string, string>(GENOTYPES.map(({ name, colour }) => [name, token(colour)]));
  private readonly redraw = oncePerFrame((now) => this.draw(now));

  /** Paints on a canvas until the result is called. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.canvas = canvas;
    const stopFitting = fitCanvas(canvas, () => this.arrange());
    return () => {
      stopFitting();
      this.canvas = undefined;
    };
  }

  show(scene: Scene) {
    const last = this.scene;
    this.scene = scene;
    this.members = scene.flocks.flatMap((flock) => Array<Flock>(flock.count).fill(flock));
    if (last?.figures !== scene.figures || last.sorted !== scene.sorted) this.arrange();
    this.redraw();
  }

  /** The creature nearest to a point of the canvas, in CSS pixels. */
  placeAt(x: number, y: number): number | undefined {
    const distance = (spot: Spot) => Math.hypot(spot.x - x * devicePixelRatio, spot.y - y * devicePixelRatio);
    const taken = this.spots.filter(({ place }) => place < this.members.length);
    return taken.sort((a, b) => distance(a) - distance(b))[0]?.place;
  }

  private arrange() {
    if (!this.canvas || !this.scene) return;
    ({ side: this.side, spots: this.spots } = layOut(this.canvas.width, this.canvas.height, this.scene));
    this.sprites = new Map();
    this.redraw();
  }

  private spriteOf(figure: number): HTMLCanvasElement {
    const known = this.sprites.get(figure);
    if (known) return known;
    const sprite = document.createElement("canvas");
    const pixels = Math.ceil(this.side * OVERLAP);
    sprite.width = sprite.height = pixels;
    this.sprites.set(figure, sprite);
    const image = new Image();
    image.onload = () => {
      sprite.getContext("2d")?.drawImage(image, 0, 0, pixels, pixels);
      this.redraw();
    };
    // Firefox draws an SVG only if it states its size.
    const picture = this.scene?.figures[figure]?.picture ?? "";
    image.src = pictureAddress(picture.replace("<svg ", `<svg width="${pixels}" height="${pixels}" `));
    return sprite;
  }

  private draw(now: number) {
    const { canvas, scene, side } = this;
    const brush = canvas?.getContext("2d");
    if (!canvas || !brush || !scene || side < 1) return;
    const moving = !reducedMotion.value && (scene.busy || scene.room <= MOST_THAT_FIDGET);
    const rest = scene.busy ? REST_MS.busy : REST_MS.idle;
    brush.clearRect(0, 0, canvas.width, canvas.height);
    for (const { place, x, y } of this.spots) {
      const member = this.members[place];
      if (!member) continue;
      if (scene.sorted) {
        brush.fillStyle = this.colours.get(member.genotype) ?? "";
        brush.fillRect(x - side * 0.45, y + side * 0.36, side * 0.9, side * 0.16);
      }
      const hop = moving ? Math.min(((now + rest * scatter(place, 3)) % rest) / HOP_MS, 1) : 0;
      const sprite = this.spriteOf(member.figure);
      const top = y - sprite.height / 2 - side * hop * (1 - hop);
      brush.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(top));
    }
    if (moving) this.redraw();
  }
}
