import { CloudOff, Trophy } from "lucide-preact";
import { Button } from "../ui/button";
import { touchScreen } from "../ui/media";
import type { Game } from "./game";
import { modeOf } from "./words";

/** Says, over the foot of the board, what the game is waiting for and whether it is being saved. */
export function Prompts({ game }: { game: Game }) {
  const { frame, playing } = game.link;
  const unsaved = frame.value?.unsaved;
  return (
    <div class="prompts">
      <Waiting game={game} />
      {unsaved && <Unsaved reason={unsaved} brief={playing.value} />}
    </div>
  );
}

/** An outage may last the whole run, so the reason takes up room only in a pause. */
function Unsaved({ reason, brief }: { reason: string; brief: boolean }) {
  return (
    <p class="prompt unsaved">
      <CloudOff size={16} aria-hidden="true" />
      {brief && <span aria-hidden="true">Not being saved</span>}
      <span class={brief ? "visually-hidden" : undefined} role="alert">
        {reason}
      </span>
    </p>
  );
}

function Waiting({ game: { link, ending } }: { game: Game }) {
  const [run, frame] = [link.run.value, link.frame.value];
  if (ending.stage.value === "closed") {
    return (
      <Button icon={Trophy} onClick={() => ending.goTo("opened")}>
        See the result
      </Button>
    );
  }
  if (!run || !frame || link.playing.value || frame.over) return null;
  const start = touchScreen.value ? "Tap Play" : "Press Space";
  return (
    <p class={frame.generation === 0 ? "prompt" : "prompt prompt-passing"}>
      <b>{frame.generation === 0 || run.practice ? modeOf(run) : "Paused"}</b> · {start} to{" "}
      {frame.generation === 0 ? "begin" : "carry on"}
    </p>
  );
}
