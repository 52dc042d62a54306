import { signal } from "@preact/signals";
import { Shell } from "../ui/shell";
import { SoundButton } from "../ui/sound";
import { stored } from "../ui/stored";
import { Board } from "./board/board";
import { Bar, ControlsDialog, Handling, Modes, PuzzlesLink, RunStats, Transport } from "./controls";
import { Dock } from "./dock";
import type { Game } from "./game";
import { GameOver } from "./game-over";
import { Hud } from "./hud";
import { gameKeys } from "./keys";
import { layoutClass, wide } from "./layout";
import { Missing } from "./missing";
import { Prompts } from "./prompts";
import { Intro } from "./puzzle/intro";
import { Rules } from "./rules";
import { LeaderboardDialog, ScoresPanel } from "./scores";

const introduced = stored("survival.introduced", false);
const dialog = signal<"controls" | "leaderboard" | "all-time" | null>(null);

const show = (which: typeof dialog.value) => () => {
  dialog.value = which;
};

function showIntro() {
  dialog.value = null;
  introduced.value = false;
}

export function Play({ game }: { game: Game }) {
  const keys = gameKeys(game, { intro: showIntro, leaderboard: show("leaderboard") });
  const { state, reason = "" } = game.link.socket.connection.value;
  if (game.practice && state === "refused" && !game.link.run.value) {
    return <Missing title="This replay cannot be taken over" reason={reason} />;
  }
  return (
    <Shell room="Survival" socket={game.link.socket} shortcuts={keys} help={<Rules />} actions={<SoundButton />}>
      <div class={layoutClass.value}>
        {wide.value && <Panels game={game} />}
        <Hud link={game.link} />
        <Board link={game.link} hand={game.hand} onResize={(width, height) => game.fitScreen(width, height)}>
          <Prompts game={game} />
        </Board>
        <Dock game={game} />
        {wide.value ? (
          <div class="side side-right">
            <PuzzlesLink />
            <ScoresPanel game={game} onAllTime={show("all-time")} />
          </div>
        ) : (
          <Bar game={game} onControls={show("controls")} onLeaderboard={show("leaderboard")} />
        )}
      </div>
      <GameOver game={game} onLeaderboard={show("leaderboard")} />
      {dialog.value === "controls" && <ControlsDialog game={game} onIntro={showIntro} onClose={show(null)} />}
      {dialog.value === "leaderboard" && <LeaderboardDialog game={game} onClose={show(null)} />}
      {dialog.value === "all-time" && <LeaderboardDialog game={game} first="all" onClose={show(null)} />}
      {!introduced.value && <Intro onClose={() => (introduced.value = true)} />}
    </Shell>
  );
}

function Panels({ game }: { game: Game }) {
  return (
    <div class="side">
      <section class="panel" aria-label="Controls">
        <Transport game={game} />
        <Handling game={game} />
      </section>
      <section class="panel" aria-label="Difficulty">
        <h2 class="eyebrow">{game.practice ? "Practice" : "Difficulty"}</h2>
        <Modes game={game} />
      </section>
      <section class="panel" aria-label="Stats">
        <RunStats game={game} />
      </section>
    </div>
  );
}
