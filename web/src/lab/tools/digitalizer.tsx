import "./digitalizer.css";
import { signal, useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/button";
import { chooseFile } from "../../ui/files";
import { Field, Refusal, Select, Switch, Warning } from "../../ui/form";
import { inFull } from "../../ui/numbers";
import { toast } from "../../ui/toast";
import { capitalised } from "../../ui/words";
import { download } from "../api";
import { owed, subject } from "../bench";
import { Missed, Options } from "../controls";
import { useAction, useAnswer } from "../hooks";
import type { Card, Letters, Outcome, Room } from "../messages.gen";
import { act, cardOf, perLab, reference } from "../store";
import { base64Of, basesIn, overwritten, wrapped } from "./letters";
import { Gate, Station } from "./slot";

/** Unsaved edits by creature, which outlast a look at another tool. Each remembers the DNA that it began from. */
const edits = perLab<Record<number, Letters | undefined>>({});

addEventListener("beforeunload", (event) => {
  if (Object.entries(edits.value).some(([id, edit]) => edit && cardOf(Number(id)))) event.preventDefault();
});

function setEdit(creature: number, letters: Letters | undefined) {
  edits.value = { ...edits.value, [creature]: letters };
}

export function Digitalizer() {
  return (
    <>
      <Gate tool="Digitalizer" panel={Loader} />
      {owed("Digitalizer") === 0 && <Files />}
    </>
  );
}

function Loader({ card }: { card: Card }) {
  const { value, error } = useAnswer("letters", { creature: card.id }, { version: card.fingerprint });
  if (!value) return <Refusal>{error}</Refusal>;
  return <Editor card={card} saved={{ ...value, first: wrapped(value.first), second: wrapped(value.second) }} />;
}

function Editor({ card, saved }: { card: Card; saved: Letters }) {
  const edit = edits.value[card.id];
  const letters = edit ?? saved;
  // Until its own letters arrive, those in view are the last creature's.
  const loading = !edit && saved.fingerprint !== card.fingerprint;
  const lastSave = useSignal<Outcome>({});
  const mirrored = useSignal(false);
  const draft = useAnswer("draft", letters, { typed: true });
  const { run, error } = useAction();
  useEffect(() => {
    mirrored.value = letters.first === letters.second;
  }, [saved.fingerprint]);

  const write = (which: "first" | "second", text: string) =>
    setEdit(card.id, mirrored.value ? { ...letters, first: text, second: text } : { ...letters, [which]: text });
  const addGene = (position: number, sequence: string) =>
    setEdit(card.id, {
      ...letters,
      first: overwritten(letters.first, position, sequence),
      second: overwritten(letters.second, position, sequence),
    });
  const save = async (asNew: boolean) => {
    const { first, second, fingerprint: was = "" } = letters;
    const { creature = card.id, missed } = await act("rewrite", { creature: card.id, first, second, was, asNew });
    setEdit(card.id, undefined);
    subject.value = creature;
    lastSave.value = { creature, missed };
    toast(`Saved ${cardOf(creature)?.name}.`);
  };
  const revert = () => {
    setEdit(card.id, undefined);
    toast("Your edits are gone.", { action: { label: "Undo", run: () => setEdit(card.id, edit) } });
  };

  return (
    <>
      <Station svg={draft.value?.picture}>
        <p aria-live="polite">{capitalised(draft.value?.description ?? card.description)}.</p>
        <GenePen rooms={draft.value?.rooms ?? []} ready={!loading && draft.fresh && !draft.error} onAdd={addGene} />
        <div class="row">
          <Button tone="primary" disabled={!edit} onClick={() => run(() => save(false))}>
            Save
          </Button>
          <Button disabled={!edit} onClick={() => run(() => save(true))}>
            Save as new
          </Button>
          <Button tone="quiet" disabled={!edit} onClick={revert}>
            Revert
          </Button>
        </div>
        {!edit && lastSave.value.creature === card.id && <Missed text={lastSave.value.missed} />}
      </Station>
      <Refusal>{draft.error ?? error}</Refusal>
      <div class="chromosome-texts">
        <ChromosomeText number={1} text={letters.first} readOnly={loading} onInput={(text) => write("first", text)} />
        <ChromosomeText number={2} text={letters.second} readOnly={loading} onInput={(text) => write("second", text)} />
      </div>
      <Warning text={draft.value?.warning} />
      <Switch
        label="Typing in one copies it to the other"
        checked={mirrored.value}
        onChange={(on) => (mirrored.value = on)}
      />
    </>
  );
}

interface ChromosomeTextProps {
  number: number;
  text: string;
  readOnly: boolean;
  onInput: (text: string) => void;
}

function ChromosomeText({ number, text, readOnly, onInput }: ChromosomeTextProps) {
  const caret = useSignal(0);
  const follow = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }) =>
    (caret.value = currentTarget.selectionStart);
  const hint = `${inFull(basesIn(text).length)} bases; cursor at ${basesIn(text.slice(0, caret.value)).length}`;
  return (
    <Field label={`Chromosome ${number}`} hint={hint}>
      <textarea
        class="letters"
        aria-label={`Chromosome ${number}`}
        rows={8}
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        value={text}
        readOnly={readOnly}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyUp={follow}
        onPointerUp={follow}
      />
    </Field>
  );
}

interface GenePenProps {
  rooms: Room[];
  /** Whether the rooms belong to the text as it now stands. */
  ready: boolean;
  onAdd: (position: number, sequence: string) => void;
}

const gene = signal("eye");
const part = signal("torso");

/** Writes a gene over a part's filler, which saves counting letters. */
function GenePen({ rooms, ready, onAdd }: GenePenProps) {
  const genes = reference.value.genes.filter(({ name }) => name !== "begin" && name !== "end");
  const sequence = genes.find(({ name }) => name === gene.value)?.sequence ?? "";
  const room = rooms.find((free) => free.part === part.value) ?? rooms[0];
  return (
    <div class="gene-pen">
      <Select label="Gene" value={gene.value} onChange={(name) => (gene.value = name)}>
        <Options values={genes.map(({ name }) => name)} />
      </Select>
      <Select label="In the" value={room?.part ?? ""} onChange={(name) => (part.value = name)}>
        <Options values={rooms.map((free) => free.part)} />
      </Select>
      <Button repeats aria-disabled={!ready || !room} onClick={() => ready && room && onAdd(room.position, sequence)}>
        Write
      </Button>
      <p class="muted small">{room ? `Puts ${sequence} at ${room.position} on both chromosomes.` : "\u00a0"}</p>
    </div>
  );
}

async function importFile() {
  const file = await chooseFile();
  if (!file) return;
  const name = file.name.replace(/\.[^.]*(\.gz)?$/, "");
  const { creature = 0, notice } = await act("importDNA", { name, file: await base64Of(file) });
  subject.value = creature;
  toast(`${cardOf(creature)?.name} has arrived.`);
  if (notice) toast(`${file.name}: ${notice}.`, { tone: "warning" });
}

function Files() {
  const { run, error } = useAction();
  const card = cardOf(subject.value);
  const exportFile = ({ id, name }: Card) => download("dna", [["creature", String(id)]], `${name}.fasta`);
  return (
    <>
      <div class="row">
        <Button icon={Upload} onClick={() => run(importFile)}>
          Import DNA file
        </Button>
        {card && !card.sealed && (
          <Button icon={Download} onClick={() => run(() => exportFile(card))}>
            Export saved DNA
          </Button>
        )}
      </div>
      <Refusal>{error}</Refusal>
    </>
  );
}
