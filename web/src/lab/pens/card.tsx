import "./card.css";
import { Lock } from "lucide-preact";
import { toast, toastError } from "../../ui/toast";
import { opened } from "../bench";
import { draggable } from "../drag";
import type { Card } from "../messages.gen";
import { Portrait } from "../portrait";
import { act, cardOf, lab, pictureOf } from "../store";
import { nameAndSex } from "../words";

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
      <span class="card-name">{nameAndSex(card)}</span>
      {card.sealed && <Lock class="card-seal" size={14} role="img" aria-label="(DNA sealed)" />}
    </button>
  );
}

/** The card that has the keyboard's focus. */
export function focusedCard(): Card | undefined {
  return cardOf(Number(document.activeElement?.getAttribute("data-creature")));
}

/** Focuses a card once the page has settled. The browser cannot, if the card has moved pens meanwhile. */
export function focusCard(creature: number | undefined) {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(`.pen [data-creature="${creature}"]`)?.focus());
}

export function recall(creature: number) {
  act("recall", { creature }).then(() => focusCard(creature), toastError);
}

export async function release({ id, name, pen }: Card) {
  const penMates = lab.value.cards.filter((card) => card.pen === pen);
  const place = penMates.findIndex((card) => card.id === id);
  await act("release", { creature: id });
  focusCard((penMates[place + 1] ?? penMates[place - 1])?.id);
  toast(`${name} wandered off.`, { action: { label: "Undo", run: () => recall(id) } });
}
