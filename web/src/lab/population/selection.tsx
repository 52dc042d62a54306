import { Plus, X } from "lucide-preact";
import { Button, IconButton } from "../../ui/button";
import { Select } from "../../ui/form";
import { capitalised } from "../../ui/words";
import type { Era, Island } from "../messages.gen";
import { reference } from "../store";
import { changeIsland, experiment, GENOTYPES, generation, playing } from "./experiment";
import { NumberField } from "./number-field";

const TYPED = "";
const FIRST_FITNESSES = [1, 1, 0.8];

/** What selects on one island, from the start and after each change. */
export function Selection({ number, island: { eras } }: { number: number; island: Island }) {
  const setEras = (next: Era[]) => changeIsland(number, { eras: next });
  const addChange = () => {
    const last = eras.at(-1);
    if (!last) return;
    const { generations } = experiment.value.settings;
    const underWay = last.from < generation.value && generation.value < generations;
    const from = underWay ? generation.value : Math.floor((last.from + generations) / 2) + 1;
    playing.value = false;
    setEras([...eras, { ...last, from }]);
  };
  return (
    <>
      {eras.map((era, index) => (
        <EraFields
          key={index}
          era={era}
          onChange={(next) => setEras(eras.with(index, next))}
          onRemove={index > 0 ? () => setEras(eras.toSpliced(index, 1)) : undefined}
        />
      ))}
      <Button tone="quiet" icon={Plus} onClick={addChange}>
        Change it in mid-run
      </Button>
    </>
  );
}

interface EraProps {
  era: Era;
  onChange: (era: Era) => void;
  /** The first era has none: it always begins the run. */
  onRemove?: () => void;
}

function EraFields({ era, onChange, onRemove }: EraProps) {
  const choose = (habitat: string) => onChange({ ...era, habitat, fitness: habitat === TYPED ? FIRST_FITNESSES : [] });
  const { habitats } = reference.value;
  const favours = habitats.find(({ name }) => name === era.habitat)?.favours;
  return (
    <>
      {onRemove && (
        <div class="field-row">
          <NumberField label="From generation" whole value={era.from} onChange={(from) => onChange({ ...era, from })} />
          <IconButton icon={X} label="Remove this change" onClick={onRemove} />
        </div>
      )}
      <Select label={onRemove ? "New habitat" : "Habitat"} value={era.habitat} onChange={choose}>
        {habitats.map(({ name }) => (
          <option key={name} value={name}>
            {capitalised(name)}
          </option>
        ))}
        <option value={TYPED}>Type the fitnesses</option>
      </Select>
      {favours ? (
        <p class="muted small">It favours {favours}.</p>
      ) : (
        <div class="trio">
          {era.fitness.map((fitness, index) => (
            <NumberField
              key={index}
              label={GENOTYPES[index]?.name ?? ""}
              value={fitness}
              onChange={(next) => onChange({ ...era, fitness: era.fitness.with(index, next) })}
            />
          ))}
        </div>
      )}
    </>
  );
}
