import { Download } from "lucide-preact";
import type { Board } from "../class/messages.gen";
import { Button } from "../ui/button";
import { saveFile } from "../ui/files";
import { Switch } from "../ui/form";
import { toastError } from "../ui/toast";
import { send } from "./api";
import { projecting } from "./status";

async function exportGradebook({ class: { name } }: Board) {
  saveFile(`${name} gradebook.csv`, await (await send("class/gradebook")).blob());
}

/** Above the board where there is room, and otherwise among the class's settings. */
export function MarkControls({ board }: { board: Board }) {
  return (
    <>
      <Switch label="Hide marks and answers" checked={projecting.value} onChange={(on) => (projecting.value = on)} />
      <Button icon={Download} onClick={() => exportGradebook(board).catch(toastError)}>
        Gradebook
      </Button>
    </>
  );
}
