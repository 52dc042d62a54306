import { useSignal } from "@preact/signals";
import { ChevronDown, ChevronUp, KeyRound, Lock, LockOpen, Trash2 } from "lucide-preact";
import type { Amendment, Findings, Row, Task } from "../class/messages.gen";
import { Button, IconButton } from "../ui/button";
import { ask } from "../ui/dialog";
import { Refusal, Segmented } from "../ui/form";
import { usePolled } from "../ui/poll";
import { toastError } from "../ui/toast";
import { BOARD_POLL_MS, change, read } from "./api";
import { Lines } from "./lines";
import { Mistakes } from "./mistakes";
import { wide } from "./screen";
import { TriesOptions } from "./set-work";
import { markOf, noteOf, StatusCounts, StatusIcon } from "./status";
import { Tallies } from "./tallies";

type View = "pupils" | "pooled" | "answers";

interface Props {
  task: Task;
  /** Its index among the class's tasks. */
  place: number;
  rows: Row[];
  onOpen: (pupil: string) => void;
}

export function TaskView({ task, place, rows, onOpen }: Props) {
  const view = useSignal<View>("pupils");
  const managing = useSignal(false);
  const views: Array<{ value: View; label: string }> = [{ value: "pupils", label: "Pupils" }];
  if (task.form === "problem" || task.form === "run") views.push({ value: "pooled", label: "Pooled" });
  if (task.form === "problem" || task.form === "lesson") views.push({ value: "answers", label: "Answers" });
  return (
    <>
      <div class="task-head">
        {views.length > 1 && (
          <Segmented label="Show" value={view.value} options={views} onChange={(next) => (view.value = next)} />
        )}
        {rows.length > 0 && <StatusCounts cells={rows.flatMap(({ cells }) => cells[place] ?? [])} />}
        {!wide.value && (
          <Button
            tone="quiet"
            class="unfold"
            icon={managing.value ? ChevronUp : ChevronDown}
            aria-expanded={managing.value}
            repeats
            onClick={() => (managing.value = !managing.value)}
          >
            Manage
          </Button>
        )}
        {(wide.value || managing.value) && <Controls task={task} />}
      </div>
      {view.value === "pupils" ? (
        <Tiles rows={rows} place={place} onOpen={onOpen} />
      ) : (
        <Gathered task={task} view={view.value} />
      )}
    </>
  );
}

function Controls({ task: { id, title, form, state, tries } }: { task: Task }) {
  const amend = (amendment: Amendment) => change(`/tasks/${id}`, amendment).catch(toastError);
  const release = async () => {
    const text = "This closes the work for good, and shows every pupil their marks, the answers and any hidden DNA.";
    if (await ask({ title: `Release the key to ${title}?`, text, action: "Release" }))
      await amend({ state: "released" });
  };
  const remove = async () => {
    const text = "Everything that pupils have done on it goes too, with their marks. This cannot be undone.";
    if (await ask({ title: `Delete ${title}?`, text, action: "Delete", danger: true }))
      await change(`/tasks/${id}/delete`);
  };
  const isOpen = state === "open";
  return (
    <div class="row">
      {state === "released" ? (
        <p class="muted">The key is released.</p>
      ) : (
        <>
          {form !== "run" && (
            <select
              aria-label="Tries"
              value={tries}
              onChange={(event) => amend({ tries: Number(event.currentTarget.value) })}
            >
              <TriesOptions />
            </select>
          )}
          <Button icon={isOpen ? Lock : LockOpen} onClick={() => amend({ state: isOpen ? "closed" : "open" })}>
            {isOpen ? "Close" : "Reopen"}
          </Button>
          {form !== "run" && (
            <Button icon={KeyRound} onClick={release}>
              Release key
            </Button>
          )}
        </>
      )}
      <IconButton icon={Trash2} label="Delete this work" onClick={() => remove().catch(toastError)} />
    </div>
  );
}

function Tiles({ rows, place, onOpen }: Omit<Props, "task">) {
  return (
    <ul class="tiles plain-list" aria-label="Pupils">
      {rows.map(({ id, name, cells: { [place]: cell } }) => (
        <li key={id}>
          {cell && (
            <button type="button" data-status={cell.status} title={name} onClick={() => onOpen(id)}>
              <StatusIcon {...cell} />
              <bdi>{name}</bdi>
              <span class="tile-note">
                {noteOf(cell)} <strong class="figures">{markOf(cell.score)}</strong>
              </span>
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Gathered({ task, view }: { task: Task; view: View }) {
  const ignored = useSignal<string[]>([]);
  const path = `/tasks/${task.id}?${new URLSearchParams(ignored.value.map((trait) => ["ignore", trait]))}`;
  const { value: findings, error } = usePolled(path, () => read<Findings>(path), BOARD_POLL_MS);
  if (!findings) return <Refusal>{error}</Refusal>;
  if (view === "answers") return <Mistakes findings={findings} />;
  return findings.graph ? (
    <Lines graph={findings.graph} />
  ) : (
    <Tallies task={task} findings={findings} ignored={ignored} />
  );
}
