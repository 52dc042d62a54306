import "./buds.css";
import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { Button, IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import type { Scene } from "../messages.gen";
import type { Point } from "../paint/maths";
import type { Trip } from "../trip";

/** The four shapes that a glider takes on its way up and to the right, each from its top row. */
const GLIDERS = ["ooo ..o .o.", ".o. .oo o.o", ".oo o.o ..o", "oo. .oo o.."];

function gliderInWords(shape: string): string {
  const cells = [...shape].flatMap((mark, i) => (mark === "o" ? `${(i % 4) + 1},${3 - Math.floor(i / 4)}` : []));
  return `A glider, with buds at ${cells.join("; ")}`;
}

/** Chooses the bud to eat, at leisure: the world waits. Rows count up from the ground. */
export function BudDialog({ trip, scene }: { trip: Trip; scene: Scene }) {
  const index = useSignal(0);
  const at = scene.obstacles?.findIndex(({ trellis }) => trellis) ?? -1;
  const [trellis, cells] = [scene.obstacles?.[at]?.trellis, trip.frame.peek()?.obstacles?.[at]?.cells];
  if (!trellis || !cells) return null;
  const { columns, rows, reach } = trellis;
  const pointOf = (cell: number): Point => ({ x: Math.floor(cell / rows), y: cell % rows });
  const buds = cells.moss.toSorted((a, b) => a - b).map(pointOf);
  const edible = buds.filter(({ y }) => y < reach);
  const chosen = edible.at(index.value % edible.length);
  const centre = ({ x, y }: Point) => ({ cx: x + 0.5, cy: rows - y - 0.5 });

  const close = () => (trip.choosingBud.value = false);
  const eat = () => {
    const key = `bud ${chosen?.x},${chosen?.y}`; // see BudKey in internal/wilds/trellis.go
    trip.press(key);
    trip.release(key);
    close();
  };
  // Cells are smaller than a finger, so a tap takes the nearest bud.
  const pickNearest = ({ currentTarget, clientX, clientY }: PointerEvent & { currentTarget: SVGSVGElement }) => {
    const tap = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const distances = edible.map(centre).map(({ cx, cy }) => Math.hypot(cx - tap.x, cy - tap.y));
    index.value = distances.indexOf(Math.min(...distances));
  };

  const actions = (
    <>
      <IconButton icon={ChevronLeft} label="Previous bud" repeats onClick={() => index.value--} />
      <IconButton icon={ChevronRight} label="Next bud" repeats onClick={() => index.value++} />
      <output class="move-cost small">
        {chosen ? `Column ${chosen.x + 1}, row ${chosen.y + 1}` : "None is in reach"}
      </output>
      <Button tone="primary" disabled={!chosen} onClick={eat}>
        Eat it
      </Button>
    </>
  );
  const blight = cells.blight.map(pointOf);
  const places = (points: Point[]) => points.map(({ x, y }) => `${x + 1},${y + 1}`).join("; ");
  return (
    <Dialog title="Eat one bud" onClose={close} interrupts actions={actions}>
      <svg class="trellis" viewBox={`0 0 ${columns} ${rows}`} role="img" onPointerDown={pickNearest}>
        <title>{`By column and row, buds are at ${places(buds)}, and blight at ${places(blight)}.`}</title>
        <rect class="trellis-reach" y={rows - reach} width={columns} height={reach} />
        <path
          class="trellis-lines"
          d={Array.from({ length: columns }, (_, i) => `M${i} 0V${rows}M0 ${i}H${columns}`).join("")}
        />
        {buds.map((bud, i) => (
          <circle key={i} class={bud.y < reach ? "bud" : "bud bud-high"} {...centre(bud)} r={0.38} />
        ))}
        {blight.map(({ x, y }, i) => (
          <path key={i} class="blight" d={`M${x + 0.2} ${rows - y - 0.8}l.6 .6m0 -.6l-.6 .6`} />
        ))}
        {chosen && <circle class="bud-chosen" {...centre(chosen)} r={0.62} />}
      </svg>
      <p class="muted small">
        The rest will then live by Conway's rules, and must reach the blight.{" "}
        {edible.length < buds.length && "Hollow buds are too high for this creature."}
      </p>
      <div class="gliders small muted">
        {GLIDERS.map((shape) => (
          <svg key={shape} viewBox="0 0 3 3" role="img" aria-label={gliderInWords(shape)}>
            {[...shape].map(
              (mark, i) =>
                mark === "o" && <circle key={i} class="bud" cx={(i % 4) + 0.5} cy={Math.floor(i / 4) + 0.5} r={0.38} />,
            )}
          </svg>
        ))}
        <p>These gliders travel ↗. Their mirror images travel ↖.</p>
      </div>
    </Dialog>
  );
}
