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

export function Palette() {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    row.current?.querySelector(":checked")?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [ink.value]);
  return (
    <div class="toolbar floating context palette">
      <span class="context-note" aria-hidden="true">
        {session.palette.value[ink.value]?.name}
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
            <span class="swatch" style={{ background: colour }} />
            <span class="swatch-number" aria-hidden="true">
              {state}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
