import "./card.css";
import { Lock } from "lucide-preact";
import { toast, toastError } from "../../ui/toast";
import { opened } from "../bench";
import { draggable } from "../drag";
import type { Card } from "../messages.gen";
import { Portrait } from "../portrait";
import { act, cardOf, pictureOf } from "../store";

/** So that a pen does not breathe in unison. */
const PHASE_STEP_S = -0.77;

export function CreatureCard({ card }: { card: Card }) {
  return (
    <button
      type="button"
      class="card"
      data-creature={card.id}
      title={card.description}
      style={{ "--phase": `${card.id * PHASE_STEP_S}s` }}
      onClick={() => (opened.value = card.id)}
      {...draggable(card.id)}
    >
      <Portrait svg={pictureOf(card)} />
      <span class="card-name">{card.name}</span>
      {card.sealed && <Lock class="card-seal" size={14} role="img" aria-label="(DNA sealed)" />}
    </button>
  );
}

/** The card that has the keyboard's focus. */
export function focusedCard(): Card | undefined {
  return cardOf(Number(document.activeElement?.getAttribute("data-creature")));
}

export function recall(creature: number) {
  act("recall", { creature }).catch(toastError);
}

export async function release({ id, name }: Card) {
  await act("release", { creature: id });
  toast(`${name} wandered off.`, { action: { label: "Undo", run: () => recall(id) } });
}
