import "./palette.css";
import { computed, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { session } from "./session";
import { tool } from "./state";

const chosen = signal(1);

export const manyStates = computed(() => session.palette.value.length > 2);

/** The state that the pencil draws. */
export const ink = computed(() => (manyStates.value && chosen.value < session.palette.value.length ? chosen.value : 1));

export function changeInk(by: number) {
  const states = session.palette.value.length;
  if (!manyStates.value) return;
  tool.value = "draw";
  chosen.value = (ink.value + by + states) % states;
}

/** Black or white, whichever stands out more from a colour written as #rrggbb. */
function legibleOn(colour: string): string {
  const light = (at: number) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) > 0.18 ? "#000" : "#fff";
}

export function Palette() {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    row.current?.querySelector(":checked")?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [ink.value]);
  const states = session.palette.value.length;
  return (
    <div class="toolbar floating context palette">
      <span class="context-note" aria-hidden="true">
        {session.palette.value[ink.value]?.name}
        <span class="muted">{states} states</span>
      </span>
      <div ref={row} class="swatches" role="radiogroup" aria-label="State to draw">
        {session.palette.value.map(({ name, colour }, state) => (
          <label key={state} title={`${name} (state ${state})`}>
            <input
              type="radio"
              name="ink"
              aria-label={name}
              checked={state === ink.value}
              onChange={() => (chosen.value = state)}
            />
            <span class="swatch" style={{ background: colour, color: legibleOn(colour) }} aria-hidden="true">
              {state}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
