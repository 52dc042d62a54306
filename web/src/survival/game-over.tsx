import "./game-over.css";
import { CirclePlay, Rewind, RotateCcw, Trophy } from "lucide-preact";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { NameForm, useName } from "../ui/name-form";
import { inFull } from "../ui/numbers";
import { lastSeconds, OWN_RUN, watchAddress } from "./addresses";
import type { Frame } from "./frame";
import type { Game } from "./game";
import { Figures } from "./hud";
import type { Row, RunInfo } from "./messages.gen";
import type { Scoring } from "./scoring";
import { ShareButton } from "./share";
import { clock, isRanked, modeOf, ordinal, shortDay } from "./words";

interface GameOverProps {
  game: Game;
  onLeaderboard: () => void;
}

/** The result of a lost run, while it is due or asked for. */
export function GameOver(props: GameOverProps) {
  const { ending, link } = props.game;
  const [stage, run, frame] = [ending.stage.value, link.run.value, link.frame.peek()];
  if (!run || !frame || (stage !== "announced" && stage !== "opened")) return null;
  return <Result {...props} run={run} frame={frame} interrupts={stage === "announced"} />;
}

function gapAbove(own: Row, rows: Row[]): string {
  const above = rows.findLast(({ rank }) => rank < own.rank);
  if (!above) return "";
  const gap = above.score - own.score;
  return ` · ${gap > 0 ? `${inFull(gap)} short of` : "level with"} ${ordinal(above.rank)}`;
}

/** Where the run leaves its player. They have one row, so only their best has a rank. */
function Standing({ run, scoring }: { run: RunInfo; scoring: Scoring }) {
  const outcome = scoring.outcome.value;
  if (!isRanked(run)) return <p>{run.practice ? "Practice" : "This variant"} is not ranked.</p>;
  if (outcome?.waiting) return <p>Storage is down. Your score is kept, and will be saved when it is back.</p>;
  if (outcome?.problem) return <p>Not ranked: {outcome.problem}.</p>;
  if (!outcome?.score) return <p>Saving…</p>;
  const { id, score } = outcome.score;
  const { own, rows = [] } = scoring.standings.value ?? {};
  if (!own || own.score < score) return <p>Your score is saved.</p>;

  const place = `${inFull(own.rank)} ${run.daily ? `in the challenge of ${shortDay(run.daily)}` : `on ${modeOf(run)}`}`;
  if (own.id === id) {
    return (
      <>
        <p>Rank {place}</p>
        <p class="muted">
          <b class="new-best">New best!</b>
          {gapAbove(own, rows)}
        </p>
      </>
    );
  }
  return (
    <>
      <p>{own.score === score ? "Equal to your best" : `${inFull(own.score - score)} short of your best`}</p>
      <p class="muted">
        Your {inFull(own.score)} holds rank {place}
      </p>
    </>
  );
}

type ResultProps = GameOverProps & { run: RunInfo; frame: Frame; interrupts: boolean };

function Result({ game, run, frame, interrupts, onLeaderboard }: ResultProps) {
  const { scoring, ending } = game;
  const name = useName(scoring.name.value, (typed) => scoring.nameThisRun(typed));
  const scored = scoring.outcome.value?.score;
  const end = watchAddress(scored?.hasReplay ? scored.id : OWN_RUN, lastSeconds(frame));
  // A second try at leaving goes ahead, whether or not the name could be saved.
  const leaveBy = (next: () => void) => async () => ((await name.save()) || name.error !== "") && next();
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
    <Dialog title="Game over" onClose={leaveBy(() => ending.goTo("closed"))} interrupts={interrupts} actions={actions}>
      <div class="verdict" role="status">
        <b class="figures">{inFull(frame.score)}</b>
        <Standing run={run} scoring={scoring} />
      </div>
      {isRanked(run) && <NameForm name={name} />}
      <div class="cause">
        <p class="small">{frame.defeat?.cause}</p>
        {!run.practice && (
          <div class="row">
            <Button icon={Rewind} onClick={leaveBy(() => location.assign(end))}>
              Last seconds
            </Button>
            {run.daily && <ShareButton day={run.daily} frame={frame} scoring={scoring} />}
          </div>
        )}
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
    </Dialog>
  );
}
