import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Refusal } from "../../ui/form";
import { touchScreen } from "../../ui/media";
import { useShortcuts } from "../../ui/shortcuts";
import { Attempt } from "./attempt";
import { Retry, Table } from "./table";

/** The first of Introduction, in internal/survival/puzzle. Each names the next. */
const FIRST = "intro-weight";

/** A few tiny boards that a newcomer wins by doing. */
export function Intro({ onClose }: { onClose: () => void }) {
  const name = useSignal(FIRST);
  const attempt = useMemo(() => new Attempt(name.value), [name.value]);
  useEffect(() => () => attempt.link.socket.close(), [attempt]);
  const puzzle = attempt.puzzle.value;
  const goOn = () => {
    if (puzzle?.next) name.value = puzzle.next;
    else onClose();
  };
  useShortcuts(attempt.keys(goOn), 1);

  const actions = (
    <>
      <Button key="skip" class="intro-skip" tone="quiet" onClick={onClose}>
        Skip
      </Button>
      {attempt.won.value ? (
        <Button key="next" tone="primary" onClick={goOn}>
          {puzzle?.next ? "Next" : "Done"}
        </Button>
      ) : (
        <Retry attempt={attempt} />
      )}
    </>
  );
  const tip = touchScreen.value ? "Drag to aim, and lift to stamp." : "Point to aim, and click to stamp.";
  return (
    <Dialog title={puzzle?.title ?? "How to play"} onClose={onClose} actions={actions}>
      <Refusal>{attempt.link.socket.connection.value.reason}</Refusal>
      <Table key={attempt.name} attempt={attempt} tip={tip} />
    </Dialog>
  );
}
