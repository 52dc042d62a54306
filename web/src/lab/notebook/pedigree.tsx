import { useSignal } from "@preact/signals";
import { Ellipsis, Ghost, Shuffle } from "lucide-preact";
import { Button, IconButton } from "../../ui/button";
import { showMeiosis, subject } from "../bench";
import { CreatureSelect } from "../controls";
import { Portrait } from "../portrait";
import { cardOf, lab, pictureOf } from "../store";

const GENERATIONS = 4;

export function Pedigree() {
  const bred = lab.value.lineage.find(({ id }) => id === subject.value)?.parents?.length === 2;
  return (
    <>
      <CreatureSelect label="Creature" chosen={subject} />
      {cardOf(subject.value) && (
        <ul class="pedigree plain-list" aria-label="Pedigree">
          <Ancestor id={subject.value} generations={GENERATIONS} />
        </ul>
      )}
      {bred && (
        <Button icon={Shuffle} onClick={() => showMeiosis({ litter: 0, young: 0, creature: subject.value })}>
          See what each parent gave
        </Button>
      )}
    </>
  );
}

function Ancestor({ id, generations }: { id: number; generations: number }) {
  const goesOn = useSignal(false);
  const ancestry = lab.value.lineage.find((entry) => entry.id === id);
  if (!ancestry) return null;
  const card = cardOf(id);
  const parents = [...new Set(ancestry.parents)];
  const selfed = parents.length < (ancestry.parents?.length ?? 0);
  const earlier = Math.max(generations - 1, Number(goesOn.value));
  return (
    <li>
      <button
        type="button"
        class="ancestor"
        title={card?.description}
        disabled={!card}
        onClick={() => (subject.value = id)}
      >
        {card ? <Portrait svg={pictureOf(card)} /> : <Ghost size={24} aria-hidden="true" />}
        <span>
          {ancestry.name}
          <small class="muted">
            {selfed ? "bred from one parent" : ancestry.origin}
            {!card && ", now gone"}
          </small>
        </span>
      </button>
      {parents.length > 0 && earlier === 0 && (
        <IconButton icon={Ellipsis} label={`Parents of ${ancestry.name}`} onClick={() => (goesOn.value = true)} />
      )}
      {parents.length > 0 && earlier > 0 && (
        <ul class="plain-list">
          {parents.map((parent) => (
            <Ancestor key={parent} id={parent} generations={earlier} />
          ))}
        </ul>
      )}
    </li>
  );
}
