import { useSignal } from "@preact/signals";
import { Copy } from "lucide-preact";
import { Button } from "../../ui/button";
import { Refusal } from "../../ui/form";
import { useAction } from "../hooks";
import type { Card } from "../messages.gen";
import { CreatureCard } from "../pens/card";
import { act, cardOf } from "../store";
import { Gate, Station } from "./slot";

export function Cloner() {
  return <Gate tool="Cloner" takesSealed={() => true} panel={Panel} />;
}

function Panel({ card }: { card: Card }) {
  const made = useSignal<number[]>([]);
  const { run, busy, error } = useAction();
  const clone = async () => {
    const { creature = 0 } = await act("clone", { creature: card.id });
    made.value = [...made.value, creature];
  };
  const clones = made.value.flatMap((id) => cardOf(id) ?? []);
  return (
    <Station>
      <Button tone="primary" icon={Copy} aria-busy={busy} onClick={() => run(clone)}>
        Clone
      </Button>
      <Refusal>{error}</Refusal>
      <div class="cards" aria-live="polite">
        {clones.map((twin) => (
          <CreatureCard key={twin.id} card={twin} />
        ))}
      </div>
    </Station>
  );
}
