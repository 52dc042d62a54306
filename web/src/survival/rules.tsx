import "./rules.css";
import { touchScreen } from "../ui/media";
import { cellsPath } from "./picture";

interface Step {
  title: string;
  text: string;
  /** Rows of cells: G green, R red, o the ghost of a stamp, x an announced threat and > an arrow. */
  scene: string;
}

const steps = (): Step[] => [
  {
    title: "Keep the green alive",
    text: "Your colony follows the rules of Life. Red threats are announced, land, and come straight for it. The run lasts while one green cell lives.",
    scene: `
      .................GG.....
      ................G..G....
      .x..x...........G.G.....
      .....x...........G......
      .x...x.>.>.>............
      ..xxxx..............GG..
      ....................GG..`,
  },
  {
    title: "The larger group wins",
    text: "Where green and red touch, the larger group converts the smaller. Conversions score, and so does wiping out a threat: more, if you do it in a streak.",
    scene: `
      ........................
      ..GGG..........GGG......
      .G...G.R......G...G.G...
      .G...GRR...>..G...GGG...
      .G...G........G...G.....
      ..GGG..........GGG......
      ........................`,
  },
  {
    title: "Read the ghost",
    text: `Pick a pattern, and ${
      touchScreen.value ? "drag on the board" : "point at the board"
    }. The ghost looks eight generations ahead: dots are cells that you would win, crosses those that you would lose, and its number is your gain on red. “48 v 31” is a fight to come, green first.`,
    scene: `
      ........................
      ..oo...........GG.......
      ..oo...........GG.......
      ....oo.....>.....GG.....
      ....ooRR.........GGGG...
      ......RR...........GG...
      ........................`,
  },
  {
    title: "Biggest first",
    text: "Every ten seconds the waves grow, and in the end the walls close in. Take the biggest pattern that is ready, try a few places, and stamp where the number is highest. You can do that while paused.",
    scene: `
      .GG......R..........G...
      .GG.....R.RR........G...
      .........RRR.R......G...
      ..........R.RRR.........
      ...G.........R..........
      ..G.G.............GG....
      ...GG.............GG....`,
  },
];

export function Scene({ scene }: { scene: string }) {
  const rows = scene.trim().split(/\s+/);
  const width = rows[0]?.length ?? 0;
  const marked = (mark: string) => ({
    width,
    cells: [...rows.join("")].flatMap((cell, index) => (cell === mark ? index : [])),
  });
  const arrows = marked(">").cells.map((cell) => `M${cell % width} ${Math.floor(cell / width) - 0.1}l.6 .6l-.6 .6`);
  return (
    <svg class="scene" viewBox={`-1 -1 ${width + 2} ${rows.length + 2}`} aria-hidden="true">
      <path class="scene-green" d={cellsPath(marked("G"))} />
      <path class="scene-red" d={cellsPath(marked("R"), true)} />
      <path class="scene-ghost" d={cellsPath(marked("o"))} />
      <path class="scene-incoming" d={cellsPath(marked("x"), true)} />
      <path class="scene-arrow" d={arrows.join("")} />
    </svg>
  );
}

/** The rules, for the help dialog. */
export function Rules() {
  return (
    <div class="rules">
      {steps().map(({ title, text, scene }) => (
        <section key={title} class="stack">
          <Scene scene={scene} />
          <h3>{title}</h3>
          <p class="muted">{text}</p>
        </section>
      ))}
    </div>
  );
}
