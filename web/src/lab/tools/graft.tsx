import { useSignal } from "@preact/signals";
import { Bandage, Snowflake, Trash2 } from "lucide-preact";
import { Button, IconButton } from "../../ui/button";
import { Empty } from "../../ui/empty";
import { Refusal } from "../../ui/form";
import { Changes, hasSlot, PartOptions, Select } from "../controls";
import { useAction } from "../hooks";
import type { Card, Outcome } from "../messages.gen";
import { act, lab } from "../store";
import { Station } from "./slot";

export function Grafting({ card }: { card: Card }) {
  const { fragments } = lab.value;
  const chosen = useSignal(0);
  const onto = useSignal("");
  const outcome = useSignal<Outcome | null>(null);
  const { run, error } = useAction();
  const fragment = fragments.find(({ id }) => id === chosen.value) ?? fragments.at(-1);
  const slot = hasSlot(card, onto.value) ? onto.value : "";

  if (!fragment) {
    return (
      <Empty icon={Snowflake} title="The freezer is empty">
        Keep a part from a report first.
      </Empty>
    );
  }
  const graft = async () => {
    if (!slot) throw new Error("Choose where to graft it.");
    outcome.value = await act("graft", { fragment: fragment.id, creature: card.id, slot });
  };
  return (
    <Station label="Host" onPick={(part) => (onto.value = part)}>
      <div class="field-row">
        <Select label="Fragment" value={fragment.id} onChange={(id) => (chosen.value = Number(id))}>
          {fragments.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <IconButton icon={Trash2} label="Discard it" onClick={() => run(() => act("discard", { item: fragment.id }))} />
      </div>
      <Select label="Onto" value={slot} onChange={(part) => (onto.value = part)}>
        <option value="">Choose…</option>
        <PartOptions card={card} />
      </Select>
      <p class="muted small">It replaces what was there, and inherits its new parent's coat.</p>
      <Button tone="primary" icon={Bandage} onClick={() => run(graft)}>
        Graft
      </Button>
      <Refusal>{error}</Refusal>
      <div role="status">{outcome.value?.creature === card.id && <Changes changes={outcome.value.changes} />}</div>
    </Station>
  );
}
