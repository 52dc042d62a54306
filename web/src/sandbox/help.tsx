import "./help.css";
import { ArrowRight } from "lucide-preact";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { touchScreen } from "../ui/media";
import { manyStates } from "./palette";
import { fromStatus } from "./session";
import { clickOrTap, closeDialog, compact, dialog, welcomed } from "./state";

/** Each picture is a cell and its eight neighbours, row by row. */
const RULES = [
  {
    name: "Birth",
    text: "An empty cell with exactly 3 live neighbours comes alive.",
    around: "#.#....#.",
    lives: true,
  },
  { name: "Survival", text: "A live cell with 2 or 3 lives on.", around: "#...##...", lives: true },
  { name: "Loneliness", text: "With fewer than 2, it dies.", around: "..#.#....", lives: false },
  { name: "Crowding", text: "With more than 3, it dies.", around: "##..##.#.", lives: false },
];
const MIDDLE = 4;

/** A glider's first five generations, each four rows of four cells. */
const GLIDER = [".#....#.###.....", "....#.#..##..#..", "......#.#.#..##.", ".....#....##.##.", "......#....#.###"];

function Square({ index, across, kind }: { index: number; across: number; kind: string }) {
  const [x, y] = [index % across, Math.floor(index / across)];
  return <rect x={10 * x + 1} y={10 * y + 1} width={8} height={8} rx={2} class={kind} />;
}

const stateOf = (cell?: string) => (cell === "#" ? "alive" : "dead");

function Neighbourhood({ cells, alone }: { cells: string; alone?: boolean }) {
  const kind = (index: number) => `${stateOf(cells[index])} ${index === MIDDLE ? "middle" : "neighbour"}`;
  return (
    <svg class="squares neighbourhood" viewBox={alone ? "10 0 10 30" : "0 0 30 30"} aria-hidden="true">
      {[...cells.split("").keys()]
        .filter((index) => !alone || index === MIDDLE)
        .map((index) => (
          <Square key={index} index={index} across={3} kind={kind(index)} />
        ))}
    </svg>
  );
}

function FirstGlider() {
  const description =
    "A glider: of three rows of three, the middle cell of the top row, the right one of the next, and all of the last.";
  return (
    <figure class="first-glider">
      <figcaption>
        <h3>Draw a glider</h3>
        <p class="small muted">
          Clear the world, {clickOrTap().toLowerCase()} the five cells of the first picture, and press Play. After four
          generations it has its shape back, one cell down and to the right.
        </p>
      </figcaption>
      <div role="img" aria-label={description}>
        {GLIDER.map((cells, generation) => (
          <span key={cells} class="small muted">
            <svg class="squares" viewBox="0 0 40 40" aria-hidden="true">
              {[...cells].map((cell, index) => (
                <Square key={index} index={index} across={4} kind={stateOf(cell)} />
              ))}
            </svg>
            {generation || "Draw"}
          </span>
        ))}
      </div>
    </figure>
  );
}

function LifeRules() {
  return (
    <ul class="life-rules">
      {RULES.map(({ name, text, around, lives }) => (
        <li key={name}>
          <Neighbourhood cells={around} />
          <ArrowRight size={14} aria-hidden="true" />
          <Neighbourhood cells={(lives ? "#" : ".").repeat(9)} alone />
          <p class="small muted">
            <strong>{name}</strong>
            {text}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Help() {
  return (
    <>
      <p>
        In Conway's Life, every cell looks at its eight neighbours, and all of them change at once. That is one
        generation. Everything you see comes from four rules.
      </p>
      <LifeRules />
      <p>
        {clickOrTap()} a cell to change it, or drag to draw; a drag that starts on a live cell erases.{" "}
        {touchScreen.value
          ? "Two fingers pan and zoom."
          : "The wheel zooms, and the right or middle button pans. Drop or paste a pattern file to open it."}
      </p>
      {manyStates.value && <p>This world's rule has more than two states. The palette chooses which one you draw.</p>}
      <FirstGlider />
    </>
  );
}

export function BasicsDialog() {
  return (
    <Dialog title="How Life works" onClose={closeDialog}>
      <Help />
    </Dialog>
  );
}

const isConway = fromStatus(({ rule }) => /^(B3\/S23|LifeHistory)(:|$)/.test(rule), false);

/** Meets a first visit, beside the running pattern if that is Life, and leaves at the first stroke. */
export function Welcome() {
  if (welcomed.value || !isConway.value) return null;
  if (compact.value) {
    const explain = () => {
      welcomed.value = true;
      dialog.value = "basics";
    };
    return (
      <aside class="welcome-brief floating" aria-label="Welcome">
        <p class="small">{clickOrTap()} or drag to add cells.</p>
        <Button onClick={explain}>How it works</Button>
      </aside>
    );
  }
  return (
    <aside class="welcome floating" aria-label="Welcome">
      <h2>Four rules make all this</h2>
      <LifeRules />
      <div>
        <p class="small">{clickOrTap()} or drag to add cells of your own.</p>
        <Button onClick={() => (welcomed.value = true)}>Got it</Button>
      </div>
    </aside>
  );
}
