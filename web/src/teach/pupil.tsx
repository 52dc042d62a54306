import { useSignal } from "@preact/signals";
import { Hand, KeyRound, UserRoundX } from "lucide-preact";
import type { Code, MarkedTry, Naming, Report, Row, Task } from "../class/messages.gen";
import { KeyView } from "../lab/guide/key";
import { useAction } from "../ui/action";
import { Button } from "../ui/button";
import { ask, Dialog } from "../ui/dialog";
import { Refusal, Select } from "../ui/form";
import { usePolled } from "../ui/poll";
import { toastError } from "../ui/toast";
import { BOARD_POLL_MS, change, read } from "./api";
import { Lines } from "./lines";
import { SheetView } from "./mistakes";
import { NameForm } from "./name-form";
import { noteOf, projecting, StatusIcon } from "./status";
import { labelOf } from "./tallies";

interface Props {
  row: Row;
  tasks: Task[];
  /** The task to show at first. */
  first?: string;
  onClose: () => void;
}

export function PupilDialog({ row, tasks, first, onClose }: Props) {
  const chosen = useSignal(first ?? tasks.at(-1)?.id);
  const cell = row.cells[tasks.findIndex(({ id }) => id === chosen.value)];
  const path = `/tasks/${chosen.value}/pupils/${row.id}`;
  return (
    <Dialog title={row.name} wide onClose={onClose}>
      {cell && (
        <>
          <div class="pupil-head">
            <Select label="Work" value={chosen.value ?? ""} onChange={(id) => (chosen.value = id)}>
              {tasks.map(({ id, title }, index) => (
                <option key={id} value={id}>
                  {index + 1}. {title}
                </option>
              ))}
            </Select>
            <p class="row" data-status={cell.status}>
              <StatusIcon {...cell} /> {noteOf(cell)}
            </p>
            {cell.asking && (
              <Button icon={Hand} onClick={() => change(`${path}/seen`).catch(toastError)}>
                Lower hand
              </Button>
            )}
          </div>
          <Work key={path} path={path} />
        </>
      )}
      <Manage row={row} />
    </Dialog>
  );
}

function Work({ path }: { path: string }) {
  const { value: report, error } = usePolled(path, () => read<Report>(path), BOARD_POLL_MS);
  if (!report) return <Refusal>{error}</Refusal>;
  const { sheet, tries = [], crosses = [], moves = [], graph } = report;
  return (
    <div class="tallies">
      <section class="stack" aria-label="Answers">
        {tries.length === 0 && <h3>Nothing is handed in</h3>}
        {tries.toReversed().map((handIn) => (
          <Try key={handIn.try} handIn={handIn} />
        ))}
        <SheetView sheet={sheet} />
      </section>
      <section class="stack" aria-label="Working">
        {crosses.length > 0 && <h3>Crosses, by {report.traits.join(" and ")}</h3>}
        <ol class="crosses plain-list figures">
          {crosses.map(({ litter, parents, size, counts }) => (
            <li key={litter}>
              <strong>{parents}</strong>, {size} young
              <p class="muted small">
                {counts.map((count) => `${labelOf(count)}: ${count.young}`).join(" · ") || "None hatched"}
              </p>
            </li>
          ))}
        </ol>
        {moves.length > 0 && <h3>Moves in the present pen</h3>}
        <ol class="crosses plain-list">
          {moves.map((move, index) => (
            <li key={index}>{move}</li>
          ))}
        </ol>
        {graph && <Lines graph={graph} />}
      </section>
    </div>
  );
}

function Try({ handIn: { try: number, at, score, marks = [] } }: { handIn: MarkedTry }) {
  const unmarked = marks.map(({ question, given = "" }) => ({ question, answer: given }));
  return (
    <>
      <h3 class="spread">
        Try {number}
        {!projecting.value && `: ${score.points} of ${score.outOf}`}
        <time class="muted small">
          {new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
        </time>
      </h3>
      <KeyView answerKey={{ marks: projecting.value ? unmarked : marks, working: "" }} who="they" />
    </>
  );
}

function Manage({ row: { id, name } }: { row: Row }) {
  const code = useSignal("");
  const { run, error } = useAction();
  const offerPlace = async () => (code.value = (await change<Code>(`/pupils/${id}/place`)).code);
  const remove = async () => {
    const text = "All their work and marks in this class go too. This cannot be undone.";
    if (await ask({ title: `Remove ${name}?`, text, action: "Remove", danger: true }))
      await change(`/pupils/${id}/delete`);
  };
  return (
    <section class="manage" aria-label="Their place">
      <NameForm
        label="Nickname"
        action="Rename"
        initial={name}
        save={(next) => change(`/pupils/${id}`, { name: next } satisfies Naming)}
      />
      <div class="row">
        <Button icon={KeyRound} onClick={() => run(offerPlace)}>
          Give back their place
        </Button>
        <Button icon={UserRoundX} onClick={() => run(remove)}>
          Remove
        </Button>
      </div>
      {code.value && (
        <p class="panel">
          <output class="code" aria-label="Code for the place">
            {code.value}
          </output>{" "}
          Have <bdi>{name}</bdi> enter this in place of the class's code. It works once, and moves their work in this
          class to that browser.
        </p>
      )}
      <Refusal>{error}</Refusal>
    </section>
  );
}
