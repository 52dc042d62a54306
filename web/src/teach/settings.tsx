import { useSignal } from "@preact/signals";
import { Link, Trash2 } from "lucide-preact";
import type { Board, Settings } from "../class/messages.gen";
import { Button } from "../ui/button";
import { ask, Dialog } from "../ui/dialog";
import { LinkField } from "../ui/link-field";
import { counted } from "../ui/numbers";
import { toast, toastError } from "../ui/toast";
import { change, current, forget, make, open, privateLink, remember, send } from "./api";
import { JoinSwitch, OutOfReach, useInvitation } from "./invitation";
import { MarkControls } from "./marks";
import { NameForm } from "./name-form";
import { wide } from "./screen";

interface Props {
  board: Board;
  onClose: () => void;
}

function PrivateLink({ board: { idleDays } }: { board: Board }) {
  return (
    <>
      <LinkField label="Your private link" link={privateLink(current.value?.secret ?? "")} />
      <p class="muted small">
        It opens this class on any computer, so keep it from pupils. This browser remembers it, but the server cannot
        show it again.
        {idleDays > 0 && ` A class that nobody uses for ${counted(idleDays, "day")} is deleted.`}
      </p>
    </>
  );
}

export function KeepLink({ board, onClose }: Props) {
  const actions = (
    <Button tone="primary" onClick={onClose}>
      I have kept it
    </Button>
  );
  return (
    <Dialog title="Keep this link somewhere safe" actions={actions} onClose={onClose}>
      <PrivateLink board={board} />
      {useInvitation()?.local && <OutOfReach />}
    </Dialog>
  );
}

async function rename(board: Board, name: string) {
  await change("", { name } satisfies Settings);
  remember({ class: { ...board.class, name }, secret: current.value?.secret ?? "" });
}

async function deleteClass({ class: { id, name }, rows }: Board) {
  const text = `Its ${counted(rows.length, "pupil")}, their work and their marks go too. This cannot be undone, so export the gradebook first.`;
  if (!(await ask({ title: `Delete ${name}?`, text, action: "Delete", danger: true }))) return;
  await send("class/delete", {});
  forget(id);
  open(null);
  toast("The class is deleted.");
}

export function SettingsDialog({ board, onClose }: Props) {
  const linkShown = useSignal(false); // this may be on a projector
  return (
    <Dialog title="Class settings" onClose={onClose}>
      {!wide.value && <MarkControls board={board} />}
      <NameForm label="Name" action="Rename" initial={board.class.name} save={(name) => rename(board, name)} />
      <JoinSwitch board={board} />
      {linkShown.value ? (
        <PrivateLink board={board} />
      ) : (
        <Button icon={Link} onClick={() => (linkShown.value = true)}>
          Show your private link
        </Button>
      )}
      <NameForm label="Another class with the same work" action="Make it" save={(name) => make("class/reuse", name)} />
      <p class="muted small">It gets new problems of the same kinds, so this class's keys are of no use to it.</p>
      <Button icon={Trash2} tone="danger" onClick={() => deleteClass(board).catch(toastError)}>
        Delete this class
      </Button>
    </Dialog>
  );
}
