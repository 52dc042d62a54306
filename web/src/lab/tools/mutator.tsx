import "./mutator.css";
import { useSignal } from "@preact/signals";
import { Radiation } from "lucide-preact";
import { Button } from "../../ui/button";
import { Refusal, Switch } from "../../ui/form";
import { Changes, hasSlot, PartOptions, Select } from "../controls";
import { useAction } from "../hooks";
import type { Card, Outcome } from "../messages.gen";
import { act, lab } from "../store";
import { Gate, Station } from "./slot";

const DOSES_SHOWN = 5;

function isLessonBunny(card: Card): boolean {
  return lab.value.studies.some(({ subject, progress }) => progress && subject === card.id);
}

export function Mutator() {
  return <Gate tool="Mutator" takesSealed={isLessonBunny} panel={Panel} />;
}

function Panel({ card }: { card: Card }) {
  const aimedAt = useSignal("");
  const uniform = useSignal(false);
  const doses = useSignal<Outcome[]>([]);
  const { run, busy, error } = useAction();
  const lesson = isLessonBunny(card);
  const aim = !lesson && hasSlot(card, aimedAt.value) ? aimedAt.value : "";
  const mutate = async () => {
    doses.value = [...doses.value, await act("mutate", { creature: card.id, dose: { aim, uniform: uniform.value } })];
  };

  return (
    <div class={busy ? "stack irradiated" : "stack"}>
      <Station onPick={(part) => (aimedAt.value = part === aim ? "" : part)}>
        {lesson ? (
          <p>
            For the lesson, the beam is fixed on the hind leg, and each press starts again from a fresh {card.name}.
          </p>
        ) : (
          <>
            <Select label="Aim" value={aim} onChange={(part) => (aimedAt.value = part)}>
              <option value="">The whole creature, gently</option>
              <PartOptions card={card} />
            </Select>
            <Switch label="Plain uniform radiation" checked={uniform.value} onChange={(on) => (uniform.value = on)} />
            <p class="muted small">
              {uniform.value
                ? "Every letter is equally at risk. Much breaks unseen, and turns up in the young."
                : "The skeleton is shielded, and genes that are one letter from working tend to wake."}
            </p>
          </>
        )}
        <Button tone="primary" icon={Radiation} aria-busy={busy} onClick={() => run(mutate)}>
          Mutate
        </Button>
        <Refusal>{error}</Refusal>
        <DoseLog doses={doses.value.filter(({ creature }) => creature === card.id)} />
      </Station>
    </div>
  );
}

function DoseLog({ doses }: { doses: Outcome[] }) {
  const latest = doses.map((dose, index) => ({ dose, number: index + 1 })).slice(-DOSES_SHOWN);
  return (
    <div class="doses" role="log" aria-label="Doses">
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
