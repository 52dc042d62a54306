import { useSignal } from "@preact/signals";
import { ArrowLeft, Plus, QrCode, SearchX, Settings2, UsersRound } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Board } from "../class/messages.gen";
import { Button, IconButton } from "../ui/button";
import { Empty } from "../ui/empty";
import { Refusal } from "../ui/form";
import { counted } from "../ui/numbers";
import { usePolled } from "../ui/poll";
import { asSentence } from "../ui/words";
import { BOARD_POLL_MS, forget, isNew, open, read } from "./api";
import { InvitationDialog } from "./invitation";
import { MarkControls } from "./marks";
import { Overview } from "./overview";
import { PupilDialog } from "./pupil";
import { wide } from "./screen";
import { SetWork } from "./set-work";
import { KeepLink, SettingsDialog } from "./settings";
import { TaskView } from "./task";

export function Classroom({ id }: { id: string }) {
  const { value: board, error = "", gone } = usePolled(id, () => read<Board>(""), BOARD_POLL_MS);
  if (board) return <Room board={board} trouble={error} />;
  if (!error) return null;
  return (
    <Empty icon={SearchX} title="This class cannot be opened">
      <p>{asSentence(error)}</p>
      <Button onClick={() => (gone ? forget(id) : open(null))}>{gone ? "Forget it" : "Your classes"}</Button>
    </Empty>
  );
}

function Room({ board, trouble }: { board: Board; trouble: string }) {
  const { tasks, rows } = board;
  const dialog = useSignal<"invitation" | "work" | "settings" | undefined>(undefined);
  const taskId = useSignal("");
  const opened = useSignal<{ pupil: string; task?: string } | undefined>(undefined);
  const place = tasks.findIndex(({ id }) => id === taskId.value);
  const task = tasks[place];
  const row = rows.find(({ id }) => id === opened.value?.pupil);
  const tabs = useRef<HTMLDivElement>(null);
  useEffect(() => {
    tabs.current?.children[place + 1]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [place]);
  const close = () => (dialog.value = undefined);
  const onOpen = (pupil: string, at = task?.id) => (opened.value = { pupil, task: at });

  return (
    <div class="classroom">
      <header class="classroom-head">
        <IconButton icon={ArrowLeft} label="Your classes" onClick={() => open(null)} />
        <h1>
          <bdi>{board.class.name}</bdi> <span class="muted">{counted(rows.length, "pupil")}</span>
        </h1>
        {wide.value && <MarkControls board={board} />}
        <Button icon={QrCode} class="join" onClick={() => (dialog.value = "invitation")}>
          <span>{board.class.joinable ? "Join with" : "No new joins:"}</span> <span class="code">{board.code}</span>
        </Button>
        <IconButton icon={Settings2} label="Class settings" onClick={() => (dialog.value = "settings")} />
      </header>
      <nav class="work-tabs" aria-label="Work">
        <div ref={tabs}>
          <Button pressed={!task} onClick={() => (taskId.value = "")}>
            All work
          </Button>
          {tasks.map(({ id, title }, index) => (
            <Button key={id} pressed={id === task?.id} onClick={() => (taskId.value = id)}>
              {index + 1}. {title}
            </Button>
          ))}
        </div>
        <Button icon={Plus} tone={tasks.length ? "quiet" : "primary"} onClick={() => (dialog.value = "work")}>
          Set work
        </Button>
      </nav>
      <Refusal>
        {trouble && `${trouble.replace(/\.$/, "")}. The board is as it last stood, and will catch up by itself.`}
      </Refusal>
      {task ? (
        <TaskView key={task.id} task={task} place={place} rows={rows} onOpen={onOpen} />
      ) : (
        <Overview board={board} onOpen={onOpen} />
      )}
      {rows.length === 0 && (
        <Empty icon={UsersRound} title="Nobody has joined yet">
          <Button icon={QrCode} onClick={() => (dialog.value = "invitation")}>
            Show the class how to join
          </Button>
        </Empty>
      )}
      {isNew.value && <KeepLink board={board} onClose={() => (isNew.value = false)} />}
      {dialog.value === "invitation" && <InvitationDialog board={board} onClose={close} />}
      {dialog.value === "work" && <SetWork onSet={({ id }) => (taskId.value = id)} onClose={close} />}
      {dialog.value === "settings" && <SettingsDialog board={board} onClose={close} />}
      {row && (
        <PupilDialog row={row} tasks={tasks} first={opened.value?.task} onClose={() => (opened.value = undefined)} />
      )}
    </div>
  );
}
