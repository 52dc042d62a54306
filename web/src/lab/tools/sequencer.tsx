import "./sequencer.css";
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Refusal, Switch } from "../../ui/form";
import { counted } from "../../ui/numbers";
import { capitalised } from "../../ui/words";
import { useAnswer } from "../hooks";
import type { Card, ChromosomeMap, Reading } from "../messages.gen";
import { reference } from "../store";
import { Chromosomes, geneColour, type Mark } from "./chromosomes";
import { Gate, Slot } from "./slot";

interface Found extends Reading {
  dormant: boolean;
}

/** Genes in a row that belong to one part. */
interface Stretch {
  part: string;
  start: number;
  genes: Found[];
}

/** What the user is pointing at. It stays until they point at something else, since a finger cannot hover. */
interface Pointed {
  part: string;
  gene?: Found;
}

const KEY = "●● is two copies, and ●○ or ○● one. Press a part's name to read its genes in turn.";

const withDormant = signal(false);

export function Sequencer() {
  return <Gate tool="Sequencer" panel={Panel} />;
}

function Panel({ card }: { card: Card }) {
  const { value: map, error } = useAnswer("map", { creature: card.id }, { version: card.fingerprint });
  const pointed = useSignal<Pointed>({ part: "" });
  useEffect(() => {
    pointed.value = { part: "" };
  }, [card.fingerprint]);
  const { part: lit, gene } = pointed.value;
  const pointing = {
    lit,
    onPoint(part: string) {
      if (part) pointed.value = { part };
    },
    onPick(part: string) {
      pointed.value = { part };
      document.querySelector(`[data-stretch="${part}"]`)?.scrollIntoView({ block: "nearest" });
    },
  };

  return (
    <div>
      <div class="sequencer-view">
        <Slot lively={false} {...pointing} />
        {map && (
          <Chromosomes
            label={`${counted(map.genes.length, "gene")}, listed below by part`}
            length={map.length}
            regions={map.regions}
            marks={map.genes.flatMap(marksOf)}
            {...pointing}
          />
        )}
      </div>
      <Refusal>{error}</Refusal>
      <Switch label="Show dormant genes" checked={withDormant.value} onChange={(on) => (withDormant.value = on)} />
      <div>
        <ol class="plain-list">
          {map &&
            stretchesOf(map, withDormant.value).map((stretch) => (
              <StretchRow
                key={stretch.start}
                stretch={stretch}
                bud={card.buds.includes(stretch.part)}
                lit={stretch.part === lit}
                pointed={gene}
                onPoint={(at) => (pointed.value = { part: stretch.part, gene: at })}
              />
            ))}
        </ol>
        <p class="sequencer-detail small" role="status">
          {gene ? describe(gene) : <span class="muted">{KEY}</span>}
        </p>
      </div>
    </div>
  );
}

function marksOf({ position, gene, chromosomes }: Reading): Mark[] {
  return chromosomes.map((number) => ({ position, chromosome: number - 1, colour: geneColour(gene) }));
}

function describe({ gene, position, part, copies, dormant }: Found): string {
  const entry = reference.value.genes.find(({ name }) => name === gene);
  const state = dormant ? "One letter from working" : capitalised(entry?.effect ?? "");
  return `${gene} (${entry?.sequence}) at ${position}, in the ${part}. ${state}. ${copies === 1 ? "One copy" : "Two copies"}.`;
}

/** A parent's lone end is shown with the child before it, where it would otherwise take a row to itself. */
function stretchesOf({ genes, dormant }: ChromosomeMap, withDormant: boolean): Stretch[] {
  const found = [
    ...genes.map((reading) => ({ ...reading, dormant: false })),
    ...(withDormant ? dormant : []).map((reading) => ({ ...reading, dormant: true })),
  ].sort((a, b) => a.position - b.position);
  const stretches: Stretch[] = [];
  for (const gene of found) {
    const last = stretches.at(-1);
    if (last && (last.part === gene.part || gene.gene === "end")) last.genes.push(gene);
    else stretches.push({ part: gene.part, start: gene.position, genes: [gene] });
  }
  return stretches;
}

interface StretchRowProps {
  stretch: Stretch;
  bud: boolean;
  lit: boolean;
  pointed?: Found;
  onPoint: (gene?: Found) => void;
}

function StretchRow({ stretch: { part, start, genes }, bud, lit, pointed, onPoint }: StretchRowProps) {
  const at = genes.findIndex(({ position, gene }) => position === pointed?.position && gene === pointed.gene);
  return (
    <li class={lit ? "stretch lit" : "stretch"} data-stretch={part}>
      <button
        type="button"
        onPointerEnter={() => onPoint(genes[at])}
        onFocus={() => onPoint()}
        onClick={() => onPoint(genes[at + 1])}
      >
        {capitalised(part)} {bud && "bud"} <span class="muted small figures">{start}</span>
      </button>
      <p class="genes">
        {genes.map((gene, index) => (
          <span
            key={`${gene.position} ${gene.gene}`}
            class={gene.dormant ? "gene dormant" : "gene"}
            aria-current={index === at}
            style={{ "--gene": geneColour(gene.gene) }}
            onPointerEnter={() => onPoint(gene)}
          >
            {gene.gene}
            <span role="img" aria-label={`${gene.dormant ? "dormant " : ""}on ${gene.chromosomes.join(" and ")}`}>
              {[1, 2].map((number) => (gene.chromosomes.includes(number) ? "●" : "○"))}
            </span>
          </span>
        ))}
      </p>
    </li>
  );
}
