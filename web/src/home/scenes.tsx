import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { reducedMotion } from "../ui/media";
import type { Film, Gallery } from "./messages.gen";

const FRAME_MS = 100;
// Each is drawn from a cell's top-left. The two colours also differ in shape.
const SQUARE = "m.2 .2h.6v.6h-.6z";
const DIAMOND = "m.5 .1l.4 .4l-.4 .4l-.4 -.4z";

function pathOf(cells: string | undefined, shape: string): string {
  const bytes = atob(cells ?? "");
  let path = "";
  for (let i = 0; i < bytes.length; i += 2) path += `M${bytes.charCodeAt(i)} ${bytes.charCodeAt(i + 1)}${shape}`;
  return path;
}

export function FilmLoop({ film: { width, height, frames } }: { film: Film }) {
  const shown = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => {
      if (!reducedMotion.value) shown.value = (shown.value + 1) % frames.length;
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [frames]);
  const frame = frames[shown.value];
  return (
    <svg class="film" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="film-green" d={pathOf(frame?.green, SQUARE)} />
      <path class="film-red" d={pathOf(frame?.red, DIAMOND)} />
    </svg>
  );
}

function Creature({ svg, class: name }: { svg: string; class: string }) {
  return <img class={name} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="" />;
}

export function Cross({ bunny, bird, hybrid }: Gallery) {
  return (
    <div class="cross">
      <Creature class="cross-parent" svg={bunny} />×
      <Creature class="cross-parent" svg={bird} />=
      <Creature class="cross-young" svg={hybrid} />
    </div>
  );
}

/** A ridge two screens wide that repeats, so that sliding it by half is seamless. */
function Ridge({ class: name, base, rise }: { class: string; base: number; rise: number }) {
  return (
    <svg class={`ridge ${name}`} viewBox="0 0 200 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={`M0 ${base}q25 ${-rise} 50 0t50 0t50 0t50 0V101H0z`} />
    </svg>
  );
}

export function Meadow({ bunny, bird, tree }: Gallery) {
  return (
    <div class="meadow">
      <Ridge class="ridge-far" base={52} rise={30} />
      <Ridge class="ridge-middle" base={70} rise={-16} />
      <Creature class="meadow-tree" svg={tree} />
      <Ridge class="ridge-near" base={86} rise={2} />
      <Creature class="meadow-bird" svg={bird} />
      <Creature class="meadow-bunny" svg={bunny} />
    </div>
  );
}
