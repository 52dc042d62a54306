import "./mutator.css";
import { Radiation } from "lucide-preact";
import { Button } from "../../ui/button";
import { Refusal, Select, Switch } from "../../ui/form";
import { Changes, hasSlot, PartOptions } from "../controls";
import { useAction } from "../hooks";
import type { Card, Outcome } from "../messages.gen";
import { act, lab, perLab } from "../store";
import { Gate, Station } from "./slot";

const DOSES_SHOWN = 5;

const aimedAt = perLab("");
const uniform = perLab(false);
const doses = perLab<Outcome[]>([]);

/** What the Mutator does to a lesson's subject, which it takes although it is sealed. */
function lessonDose(card: Card): string | undefined {
  return lab.value.studies.find(({ subject }) => subject === card.id)?.progress?.dose;
}

export function Mutator() {
  return <Gate tool="Mutator" takesSealed={(card) => lessonDose(card) !== undefined} panel={Panel} />;
}

function Panel({ card }: { card: Card }) {
  const { run, busy, error } = useAction();
  const lesson = lessonDose(card);
  const aim = !lesson && hasSlot(card, aimedAt.value) ? aimedAt.value : "";
  const mutate = async () => {
    const dose = await act("mutate", { creature: card.id, dose: { aim, uniform: uniform.value } });
    doses.value = [...new Set([...doses.value, dose])];
  };
  // A double click is one dose, but someone who keeps pressing means every further one.
  const press = ({ detail: clicks }: MouseEvent) => clicks !== 2 && run(mutate);

  return (
    <div class={busy ? "mutator irradiated" : "mutator"}>
      <Station onPick={(part) => (aimedAt.value = part === aim ? "" : part)}>
        <div class="field-row">
          {lesson ? (
            <p class="small">{lesson}</p>
          ) : (
            <Select label="Aim" value={aim} onChange={(part) => (aimedAt.value = part)}>
              <option value="">Everywhere, gently</option>
              <PartOptions card={card} />
            </Select>
          )}
          <Button tone="primary" icon={Radiation} aria-busy={busy} repeats onClick={press}>
            Mutate
          </Button>
        </div>
        <Refusal>{error}</Refusal>
        <DoseLog doses={doses.value.filter(({ creature }) => creature === card.id)} />
        {!lesson && <UniformSwitch />}
      </Station>
    </div>
  );
}

function UniformSwitch() {
  return (
    <div>
      <Switch label="Plain uniform radiation" checked={uniform.value} onChange={(on) => (uniform.value = on)} />
      <p class="muted small">
        {uniform.value
          ? "On: every letter is equally at risk. Much breaks unseen, and turns up in the young."
          : "Off: the skeleton is shielded, and genes that are one letter from working tend to wake."}
      </p>
    </div>
  );
}

function DoseLog({ doses }: { doses: Outcome[] }) {
  const latest = doses.map((dose, index) => ({ dose, number: index + 1 })).slice(-DOSES_SHOWN);
  return (
    <div role="log" aria-label="Doses">
      {latest.reverse().map(({ dose, number }) => (
        <div key={number} class="dose">
          <span class="muted small figures">Dose {number}</span>
          <div>
            <Changes changes={dose.changes} />
            <p class="muted small">{dose.notice}</p>
          </div>
        </div>
      ))}
    </div>
  );
}
