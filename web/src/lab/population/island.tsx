import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { counted } from "../../ui/numbers";
import { capitalised } from "../../ui/words";
import type { Era, Pick } from "../messages.gen";
import { reference } from "../store";
import { CrowdPainter } from "./crowd";
import { eraAt, genotypesOf, playing } from "./experiment";
import type { Shown } from "./population";
import { SpecimenDialog } from "./specimen";

interface IslandProps extends Shown {
  island: number;
  now: number;
  /** Whether the crowd stands in order of genotype. */
  sorted: boolean;
}

function placeName(era: Era | undefined): string {
  return era?.habitat ? capitalised(era.habitat) : `Fitnesses ${era?.fitness.join(", ")}`;
}

/** One island's crowd, on its ground, with a button for each genotype. */
export function IslandView({ experiment, run, island, now, sorted }: IslandProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useMemo(() => new CrowdPainter(), []);
  const picked = useSignal<Pick | null>(null);
  const flocks = run.crowds[island]?.[now] ?? [];
  const { size = 0, genotypes = [] } = run.results.counts[island]?.[now] ?? {};
  const era = eraAt(experiment.settings.islands[island], now);
  const ground = reference.value.habitats.find(({ name }) => name === era?.habitat)?.ground;

  useEffect(() => (canvas.current ? painter.attach(canvas.current) : undefined), []);
  useEffect(() => {
    painter.show({ figures: run.figures, flocks, room: experiment.settings.size, sorted, busy: playing.value });
  }, [run, now, sorted, playing.value]);

  const pick = (place: number | undefined) => {
    if (place === undefined) return;
    playing.value = false;
    picked.value = { experiment, generation: now, island, place };
  };
  const pickAny = (genotype: string) => {
    const places = flocks.flatMap((flock) => Array<string>(flock.count).fill(flock.genotype));
    const first = places.indexOf(genotype);
    pick(first + Math.floor(Math.random() * (places.lastIndexOf(genotype) - first + 1)));
  };
  const mix = genotypesOf(run).map(({ name }, index) => `${genotypes[index]} ${name}`);
  const title = `${run.crowds.length > 1 ? `Island ${island + 1}: ` : ""}${placeName(era)}`;
  return (
    <section class="island" aria-label={`Island ${island + 1}`}>
      <div class="island-ground" style={{ "--habitat": ground }}>
        <h3>{title}</h3>
        <canvas
          ref={canvas}
          role="img"
          aria-label={`${counted(size, "creature")} in generation ${now}: ${mix.join(", ")}`}
          onClick={(event) => pick(painter.placeAt(event.offsetX, event.offsetY))}
        />
      </div>
      <div class="genotype-buttons figures">
        {genotypesOf(run).map(({ name, colour }, index) => (
          <Button
            key={name}
            title={`See one ${name} close`}
            disabled={!genotypes[index]}
            style={{ "--tint": `var(${colour})` }}
            onClick={() => pickAny(name)}
          >
            <strong>{name}</strong> {genotypes[index]}
          </Button>
        ))}
      </div>
      {picked.value && <SpecimenDialog pick={picked.value} onClose={() => (picked.value = null)} />}
    </section>
  );
}
