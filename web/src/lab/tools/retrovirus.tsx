import "./retrovirus.css";
import { signal } from "@preact/signals";
import { Syringe, Trash2 } from "lucide-preact";
import { Button, IconButton } from "../../ui/button";
import { Refusal, submitting, Warning } from "../../ui/form";
import { counted } from "../../ui/numbers";
import { SequenceField } from "../../ui/sequence-field";
import { TextField } from "../../ui/text-field";
import { discard } from "../discard";
import { useAction, useAnswer } from "../hooks";
import type { Card, Prognosis } from "../messages.gen";
import { act, lab, reference } from "../store";
import { Chromosomes } from "./chromosomes";
import { Done, PreviewPanel, useOutcome } from "./preview";
import { Gate, Station } from "./slot";

const HITS_TOLD = 8;
const WARNINGS_SHOWN = 6;

// The design outlasts a visit to the Sequencer to look something up.
const find = signal("");
const replace = signal("");
const name = signal("");

export function Retrovirus() {
  return <Gate tool="Retrovirus" panel={Panel} />;
}

function Panel({ card }: { card: Card }) {
  const { genes } = reference.value;
  const infection = { creature: card.id, find: find.value, replace: replace.value };
  const preview = useAnswer("prognosis", find.value.trim() ? infection : null, {
    version: card.fingerprint,
    typed: true,
  });
  const { outcome, note } = useOutcome(infection);
  const { run, error } = useAction();
  const infect = () => act("infect", infection).then(note);

  return (
    <>
      <Station>
        <SequenceField label="Find" text={find} genes={genes} />
        <SequenceField label="Replace with" text={replace} genes={genes} />
        <p class="muted small">
          A shorter replacement is padded with inert filler, so an empty one knocks a gene out. A longer one overwrites
          what follows.
        </p>
        <Button tone="primary" icon={Syringe} onClick={() => run(infect)}>
          Infect
        </Button>
        <Refusal>{preview.error ?? error}</Refusal>
        <Done outcome={outcome} />
      </Station>
      {preview.value && !preview.error && !outcome && <Hits prognosis={preview.value} fresh={preview.fresh} />}
      <Shelf />
    </>
  );
}

function Hits({
  prognosis: { hits, length, warnings, changes, picture },
  fresh,
}: {
  prognosis: Prognosis;
  fresh: boolean;
}) {
  const parts = [...new Set(hits.map(({ part }) => part))];
  const title = (
    <>
      Preview: {counted(hits.length, "hit")}
      {parts.length > 0 && <span class="muted">, in the {parts.join(", ")}</span>}
    </>
  );
  return (
    <PreviewPanel title={title} picture={picture} changes={changes} fresh={fresh}>
      <Chromosomes
        label={hitsInWords(hits)}
        length={length}
        marks={hits.map((hit) => ({ ...hit, colour: "#ffcc66" }))}
      />
      {warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
        <Warning key={warning} text={warning} />
      ))}
      {warnings.length > WARNINGS_SHOWN && <Warning text={`and it breaks ${warnings.length - WARNINGS_SHOWN} more`} />}
    </PreviewPanel>
  );
}

function Shelf() {
  const { run, error } = useAction();
  const keep = async () => {
    await act("keepVirus", { name: name.value, find: find.value, replace: replace.value });
    name.value = "";
  };
  return (
    <section class="stack" aria-label="Kept designs">
      <form class="field-row" onSubmit={submitting(() => run(keep))}>
        <TextField label="Name this design" text={name} maxLength={reference.value.maxName} />
        <Button type="submit">Keep design</Button>
      </form>
      <Refusal>{error}</Refusal>
      {lab.value.viruses.map((virus) => (
        <div key={virus.id} class="field-row">
          <Button
            class="virus"
            onClick={() => {
              find.value = virus.find;
              replace.value = virus.replace;
            }}
          >
            {virus.name}
            <span class="letters muted small">
              {virus.find} → {virus.replace || "nothing"}
            </span>
          </Button>
          <IconButton
            icon={Trash2}
            label={`Discard ${virus.name}`}
            onClick={() => run(() => discard(virus.id, "design", `${virus.name} leaves the shelf for good.`))}
          />
        </div>
      ))}
    </section>
  );
}

function hitsInWords(hits: Prognosis["hits"]): string {
  const places = hits.slice(0, HITS_TOLD).map(({ position, chromosome }) => `at ${position} on ${chromosome + 1}`);
  return [counted(hits.length, "hit"), ...places].join(", ") + (hits.length > HITS_TOLD ? ", and more" : "");
}
