import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Egg, NotebookPen, Shuffle } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/button";
import { Refusal, Switch } from "../../ui/form";
import { reducedMotion } from "../../ui/media";
import { counted, percent } from "../../ui/numbers";
import { toast } from "../../ui/toast";
import { capitalised } from "../../ui/words";
import { opened, showMeiosis, tallyLitters } from "../bench";
import { Missed } from "../controls";
import { draggable } from "../drag";
import { useAction, useAnswer } from "../hooks";
import type { Card, GroupCard, LitterCard } from "../messages.gen";
import { Portrait } from "../portrait";
import { act, cardOf, lab, pictureOf } from "../store";
import { crossName } from "../words";

/** The young of one cross. */
export function Litter({ litter }: { litter: LitterCard }) {
  const onlyYoung = cardOf(litter.onlyYoung);
  return onlyYoung ? <Newborn card={onlyYoung} litter={litter.id} /> : <Groups litter={litter} />;
}

/** Scrolls to what has just been born, which on a phone is below the fold. */
function useReveal(ready: boolean) {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    if (ready) element.current?.scrollIntoView({ block: "nearest", behavior: reducedMotion.value ? "auto" : "smooth" });
  }, [ready]);
  return element;
}

function Newborn({ card, litter }: { card: Card; litter: number }) {
  const pen = lab.value.pens.find(({ id }) => id === card.pen);
  return (
    <section ref={useReveal(true)} class="newborn panel" aria-label="Newborn" aria-live="polite">
      <div {...draggable(card.id)}>
        <Portrait svg={pictureOf(card)} lively />
      </div>
      <div class="stack">
        <h3>Meet {card.name}</h3>
        <p>{capitalised(card.description)}.</p>
        <p class="muted small">It lives in {pen?.name}.</p>
        <Button onClick={() => (opened.value = card.id)}>Open its card</Button>
      </div>
      <Button tone="quiet" icon={Shuffle} onClick={() => showMeiosis({ litter, young: 0 })}>
        See what each parent gave
      </Button>
    </section>
  );
}

function Groups({ litter }: { litter: LitterCard }) {
  const page = useSignal(0);
  const exact = useSignal(false);
  const regroup = (on: boolean) => {
    page.value = 0;
    exact.value = on;
  };
  const { value: brood, error } = useAnswer("brood", { litter: litter.id, page: page.value, exact: exact.value });
  const unhatched = brood?.unhatched ?? 0;
  const hatched = litter.size - unhatched;
  return (
    <section ref={useReveal(brood !== undefined)} class="stack" aria-label="Litter">
      <div class="spread">
        <h3 aria-live="polite">
          {crossName(litter)}: {counted(hatched, "young", "young")}
          {brood ? `, ${counted(brood.count, brood.broad ? "kind" : "look")}` : "…"}
        </h3>
        <Button icon={NotebookPen} onClick={() => tallyLitters([litter.id])}>
          Tally
        </Button>
      </div>
      {(brood?.broad || exact.value) && (
        <Switch label="Hardly two are alike: show every look" checked={exact.value} onChange={regroup} />
      )}
      {brood?.count === 1 && !brood.broad && hatched > 1 && (
        <p class="muted">All alike. Genes may still hide in them: keep one and cross it with itself to see.</p>
      )}
      {unhatched > 0 && (
        <p class="row">
          <Egg size={18} aria-hidden="true" />
          {unhatched} of {counted(litter.size, "egg")} did not hatch.
        </p>
      )}
      <Refusal>{error}</Refusal>
      <ul class="groups plain-list">
        {brood?.groups.map((group) => (
          <Group key={group.young[0]} litter={litter} group={group} hatched={hatched} />
        ))}
      </ul>
      {brood && brood.pages > 1 && (
        <div class="row pager">
          <IconButton
            repeats
            icon={ChevronLeft}
            label="Commoner looks"
            disabled={page.value === 0}
            onClick={() => page.value--}
          />
          <span class="figures">
            {page.value + 1} of {brood.pages}
          </span>
          <IconButton
            repeats
            icon={ChevronRight}
            label="Rarer looks"
            disabled={page.value + 1 === brood.pages}
            onClick={() => page.value++}
          />
        </div>
      )}
    </section>
  );
}

function Group({ litter, group, hatched }: { litter: LitterCard; group: GroupCard; hatched: number }) {
  const { run, busy, error } = useAction();
  const lastMiss = useSignal<string | undefined>(undefined);
  const young = group.young.find((number) => !litter.kept.includes(number));
  const keep = async () => {
    if (young === undefined) return;
    const { creature, missed } = await act("keep", { litter: litter.id, young });
    const kept = `Kept, and named ${cardOf(creature)?.name}.`;
    lastMiss.value = missed && `${kept} ${missed}`;
    if (!missed) toast(kept);
  };
  return (
    <li class="group">
      <p class="spread figures">
        <strong>× {group.young.length}</strong>
        <span class="muted small">{percent(group.young.length / hatched)}</span>
      </p>
      <Portrait svg={group.picture} />
      <p class="small">{capitalised(group.label)}</p>
      <Refusal>{error}</Refusal>
      <Missed text={lastMiss.value} />
      <div class="group-actions">
        <Button aria-busy={busy} disabled={young === undefined} onClick={() => run(keep)}>
          {young === undefined ? "Kept" : "Keep one"}
        </Button>
        <IconButton
          icon={Shuffle}
          label="See what each parent gave"
          onClick={() => showMeiosis({ litter: litter.id, young: group.young[0] ?? 0 })}
        />
      </div>
    </li>
  );
}
