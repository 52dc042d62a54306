import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Refusal } from "../../ui/form";
import { toast } from "../../ui/toast";
import { capitalised } from "../../ui/words";
import { useAction, useAnswer } from "../hooks";
import type { Pick } from "../messages.gen";
import { Portrait } from "../portrait";
import { act, cardOf } from "../store";

/** One creature of a crowd, seen close, and the offer to keep it. */
export function SpecimenDialog({ pick, onClose }: { pick: Pick; onClose: () => void }) {
  const { value: specimen, error: trouble } = useAnswer("specimen", pick);
  const { run, error } = useAction();
  const keep = async (code: string) => {
    const { creature } = await act("keepSpecimen", { code });
    toast(`Kept, and named ${cardOf(creature)?.name}.`);
    onClose();
  };
  const actions = specimen && (
    <Button tone="primary" onClick={() => run(() => keep(specimen.code))}>
      Keep it
    </Button>
  );
  return (
    <Dialog title={`From generation ${pick.generation}`} onClose={onClose} actions={actions}>
      {specimen && (
        <figure class="gift">
          <Portrait svg={specimen.figure.picture} lively />
          <figcaption>
            <p class="statistic figures">
              {specimen.genotype}, with a fitness of {Number(specimen.fitness.toFixed(2))}
            </p>
            <p class="muted">{capitalised(specimen.figure.description)}</p>
          </figcaption>
        </figure>
      )}
      {!specimen && !trouble && <p class="muted">Finding it…</p>}
      <Refusal>{trouble ?? error}</Refusal>
    </Dialog>
  );
}
