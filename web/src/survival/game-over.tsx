import "./game-over.css";
import { useSignal } from "@preact/signals";
import { Check, CirclePlay, RotateCcw, Trophy } from "lucide-preact";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Refusal } from "../ui/form";
import { messageOf } from "../ui/http";
import type { Frame } from "./frame";
import type { Game } from "./game";
import { Figures } from "./hud";
import { nameScore, watchAddress } from "./leaderboard";
import type { Leaderboard, Outcome, RunInfo } from "./messages.gen";
import { capitalise, clock, count, modeOf, ordinal } from "./words";

const MAX_NAME_LENGTH = 32;

interface GameOverProps {
  game: Game;
  run: RunInfo;
  frame: Frame;
  onClose: () => void;
  onLeaderboard: () => void;
}

function standing(run: RunInfo, outcome: Outcome | null): string {
  if (run.unlocks) return "This variant is not ranked.";
  if (!outcome) return "Saving…";
  if (outcome.waiting) return "Storage is down. Your score is kept, and will be saved when it is back.";
  if (outcome.problem) return `Not ranked: ${outcome.problem}.`;
  return `Rank ${count(outcome.rank ?? 0)} ${run.daily ? "in the daily challenge" : `on ${modeOf(run)}`}`;
}

/** Sets the run against the player's best, and against the next place up. */
function Comparison({ score, standings: { scores, best } }: { score: number; standings: Leaderboard }) {
  const place = scores.findLastIndex((entry) => entry.score > score) + 1;
  const above = scores[place - 1];
  return (
    <p class="muted">
      {score >= best ? <b class="new-best">New best!</b> : `Your best is ${count(best)}`}
      {above && ` · ${count(above.score - score)} short of ${ordinal(place)}`}
    </p>
  );
}

/** The name as it is typed, and the means to put it on the score. */
function useName(game: Game, run: RunInfo) {
  const typed = useSignal(game.name.peek());
  const saved = useSignal(game.outcome.peek()?.score?.username ?? game.name.peek());
  const error = useSignal("");
  const outcome = game.outcome.value;
  const wanted = Boolean(outcome && !outcome.problem);

  /** Resolves to whether the player may move on. A second try at leaving goes ahead, saved or not. */
  const save = async (): Promise<boolean> => {
    const name = typed.value.trim();
    if (!wanted || name === "" || name === saved.value) return true;
    const warned = error.value !== "";
    try {
      await nameScore(run.id, name);
      game.name.value = saved.value = name;
      error.value = "";
      return true;
    } catch (failure) {
      error.value = capitalise(messageOf(failure));
      return warned;
    }
  };
  const done = typed.value.trim() !== "" && typed.value.trim() === saved.value;
  return { typed, error, wanted, done, save };
}

export function GameOver({ game, run, frame, onClose, onLeaderboard }: GameOverProps) {
  const name = useName(game, run);
  const outcome = game.outcome.value;
  const scored = outcome?.score;
  const leaveBy = (next: () => void) => async () => (await name.save()) && next();
  const actions = (
    <>
      {scored?.hasReplay && (
        <Button class="after-run" icon={CirclePlay} onClick={leaveBy(() => location.assign(watchAddress(scored.id)))}>
          Replay
        </Button>
      )}
      <Button class="after-run" icon={Trophy} onClick={leaveBy(onLeaderboard)}>
        Leaderboard
      </Button>
      <Button class="after-run" tone="primary" icon={RotateCcw} autofocus onClick={leaveBy(() => game.tryAgain())}>
        Try again
      </Button>
    </>
  );
  return (
    <Dialog title="Game over" onClose={leaveBy(onClose)} interrupts actions={actions}>
      <div class="verdict" role="status">
        <b class="figures">{count(frame.score)}</b>
        <p>{standing(run, outcome)}</p>
        {game.standings.value && <Comparison score={frame.score} standings={game.standings.value} />}
      </div>
      <div class="summary">
        <Figures
          figures={[
            ["Survived", clock(frame.timeSurvived)],
            ["Level", frame.level],
            ["Wave", frame.wave],
            ["Defeated", frame.threatsDefeated],
            ["Cells placed", frame.cellsPlaced],
            ["Generation", frame.generation],
          ]}
        />
      </div>
      {!run.unlocks && <NameForm name={name} />}
    </Dialog>
  );
}

function NameForm({ name }: { name: ReturnType<typeof useName> }) {
  const submit = (event: Event) => {
    event.preventDefault();
    name.save();
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <input
        aria-label="Your name"
        placeholder="Your name"
        autocomplete="nickname"
        enterkeyhint="done"
        maxLength={MAX_NAME_LENGTH}
        value={name.typed.value}
        onInput={(event) => (name.typed.value = event.currentTarget.value)}
      />
      <Button type="submit" icon={name.done ? Check : undefined} disabled={!name.wanted}>
        {name.done && name.wanted ? "Saved" : "Save"}
      </Button>
      <Refusal>{name.error.value}</Refusal>
    </form>
  );
}
