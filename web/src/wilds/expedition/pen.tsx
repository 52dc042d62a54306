import "./pen.css";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Bench, Traits } from "../messages.gen";
import { describe } from "../words";
import { creaturesOf, pictureOf } from "./store";

interface Props {
  bench: Bench;
  chosen?: number;
  onChoose: (id: number) => void;
}

/** Every creature of an attempt, under the step that made it. */
export function Pen({ bench, chosen, onChoose }: Props) {
  const group = useId();
  const pen = useRef<HTMLDivElement>(null);
  const litters = useRef(bench.litters.length);
  useLayoutEffect(() => {
    const grown = bench.litters.length > litters.current;
    litters.current = bench.litters.length;
    if (grown) pen.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [bench.litters.length]);
  const tallest = Math.max(...creaturesOf(bench).map(({ traits }) => traits.height));
  return (
    <div ref={pen} class="pen" role="radiogroup" aria-label="Pen">
      {bench.litters.map(({ move, title, creatures }, i) => (
        <section key={i}>
          <h3>
            {move > 0 && <span class="muted">Move {move} </span>}
            {title}
          </h3>
          <div class="litter">
            {creatures.map((creature) => (
              <label key={creature.id} class={creature.id === chosen ? "candidate candidate-chosen" : "candidate"}>
                <input
                  type="radio"
                  name={group}
                  checked={creature.id === chosen}
                  onChange={() => onChoose(creature.id)}
                />
                <img
                  src={pictureOf(bench, creature)}
                  loading="lazy"
                  alt=""
                  style={{ "--share": creature.traits.height / tallest }}
                />
                <strong>{creature.name}</strong>
                <Figures traits={creature.traits} flies={creature.flies} />
                {creature.alike > 1 && (
                  <span class="alike small" title="Young with exactly this DNA">
                    ×{creature.alike}
                  </span>
                )}
              </label>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

/** What a course judges a body by. */
export function Figures({ traits, flies }: { traits: Traits; flies: boolean }) {
  return (
    <>
      <span class="small figures">
        {traits.height.toFixed(2)} m, {traits.weight.toFixed(1)} kg
      </span>
      <span class="muted small">
        {traits.wings > 0 && <span class={flies ? "flies" : "grounded"}>{flies ? "flies" : "too heavy to fly"}, </span>}
        {describe({ ...traits, legs: 0, wings: 0 })}
      </span>
    </>
  );
}
