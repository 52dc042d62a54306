import "./roster.css";
import { useSignal } from "@preact/signals";
import { ChevronDown, ChevronUp, Dna } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button";
import { pictureAddress } from "../ui/picture";
import { goToCamp } from "./address";
import type { Candidate } from "./messages.gen";
import { describe } from "./words";

interface Props {
  creatures: Candidate[];
  chosen: Candidate;
  /** Buttons for the heading. */
  children: ComponentChildren;
}

/** The creatures to choose from: one row, which unfolds if they do not fit in it. */
export function Roster({ creatures, chosen, children }: Props) {
  const list = useRef<HTMLFieldSetElement>(null);
  const overflows = useSignal(false);
  const unfolded = useSignal(false);
  useLayoutEffect(() => {
    const row = list.current;
    const tile = row?.querySelector<HTMLElement>(".candidate-chosen");
    const last = row?.querySelector<HTMLElement>("label:last-of-type");
    if (!row || !tile || !last) return;
    const fit = () => {
      const slack = row.clientWidth - tile.offsetWidth;
      overflows.value = last.offsetLeft > slack;
      const left = tile.offsetLeft - row.scrollLeft;
      if (left < 0 || left > slack) row.scrollLeft = tile.offsetLeft - slack / 2;
    };
    const watcher = new ResizeObserver(fit);
    watcher.observe(row);
    fit();
    tile.scrollIntoView({ block: "nearest" });
    return () => watcher.disconnect();
  }, [chosen.id, creatures.length, unfolded.value]);
  // An arrow that is still down from the trip must not choose another creature.
  const pressedHere = useRef(false);
  const ignoreHeldKey = (event: KeyboardEvent) => {
    pressedHere.current ||= !event.repeat;
    if (!pressedHere.current) event.preventDefault();
  };

  return (
    <section class="camp-section">
      <header>
        <h2>Who goes out?</h2>
        {(overflows.value || unfolded.value) && (
          <Button
            icon={unfolded.value ? ChevronUp : ChevronDown}
            aria-expanded={unfolded.value}
            onClick={() => (unfolded.value = !unfolded.value)}
          >
            All {creatures.length}
          </Button>
        )}
        {children}
      </header>
      <fieldset
        ref={list}
        class={unfolded.value ? "roster roster-unfolded" : "roster"}
        aria-label="Creature"
        onKeyDown={ignoreHeldKey}
      >
        {creatures.map(({ id, name, picture, traits }) => (
          <label key={id} class={id === chosen.id ? "candidate candidate-chosen" : "candidate"}>
            <input
              type="radio"
              name="creature"
              checked={id === chosen.id}
              data-focus-first={id === chosen.id || undefined}
              onChange={() => goToCamp(String(id))}
              onClick={({ detail }) => {
                if (detail === 0) return; // the arrow keys may only be passing by
                goToCamp(String(id)); // folding draws the list again before any change is reported
                unfolded.value = false;
              }}
            />
            <img src={pictureAddress(picture)} loading="lazy" alt="" />
            <strong>{name}</strong>
            <span class="muted small">{describe(traits)}</span>
          </label>
        ))}
        <a class="candidate candidate-more" href={`/lab?creature=${chosen.id}`}>
          <Dna size={28} aria-hidden="true" />
          Breed more in the Lab
        </a>
      </fieldset>
    </section>
  );
}
