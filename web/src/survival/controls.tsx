import { useSignal } from "@preact/signals";
import { Lightbulb, type LucideIcon, Pause, Play, Puzzle, RotateCcw, SlidersHorizontal, Trophy } from "lucide-preact";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Segmented, Slider, Switch } from "../ui/form";
import { PUZZLES } from "./addresses";
import { foresightOn } from "./foresight";
import { type Game, MAX_SPEED, MIN_SPEED, type Mode } from "./game";
import { Stats } from "./hud";
import { BackToGame } from "./missing";
import { DIFFICULTIES } from "./words";

const STAMP_MODES = [
  { value: "stamp", label: "Stamp", note: "Patterns are added to your cells." },
  { value: "replace", label: "Replace", note: "Patterns clear your cells first." },
] as const;

function playAction(game: Game): { icon: LucideIcon; label: string } {
  if (game.tooLate) return { icon: Pause, label: "Pause" };
  if (game.over.value) return { icon: Play, label: "New run" };
  return game.link.playing.value ? { icon: Pause, label: "Pause" } : { icon: Play, label: "Play" };
}

export function Transport({ game }: { game: Game }) {
  const { icon, label } = playAction(game);
  const offline = !game.link.connected.value;
  return (
    <div class="transport">
      <Button
        tone="primary"
        icon={icon}
        disabled={offline}
        aria-keyshortcuts="Space"
        repeats
        onClick={() => game.togglePlay()}
      >
        {label}
      </Button>
      <Button icon={RotateCcw} disabled={offline} aria-keyshortcuts="R" onClick={() => game.reset()}>
        Reset
      </Button>
    </div>
  );
}

export function Handling({ game }: { game: Game }) {
  const { hand, speed } = game;
  return (
    <>
      <Slider
        label="Speed"
        min={MIN_SPEED}
        max={MAX_SPEED}
        value={speed.value}
        valueText={`${speed.value} generations a second`}
        onChange={(value) => game.setSpeed(value)}
      />
      <div>
        <Segmented
          label="What a pattern does to your cells under it"
          value={hand.mode.value}
          options={STAMP_MODES}
          onChange={(mode) => (hand.mode.value = mode)}
        />
        <small class="muted">{STAMP_MODES.find(({ value }) => value === hand.mode.value)?.note}</small>
      </div>
      <Switch label="Foresight" checked={foresightOn.value} onChange={(on) => (foresightOn.value = on)} />
    </>
  );
}

export function Modes({ game }: { game: Game }) {
  // Shown while the player is asked about abandoning the run, and taken back if they say no.
  const proposed = useSignal<Partial<Mode>>({});
  const propose = async (change: Partial<Mode>) => {
    proposed.value = change;
    await game.reset(change);
    proposed.value = {};
  };
  const { difficulty, daily, unlocks } = { ...game.mode.value, ...proposed.value };
  if (game.practice) {
    return (
      <div class="stack">
        <p class="muted small">
          This is practice, from a replay. It is not saved or ranked, and Reset goes back to where you took over.
        </p>
        <BackToGame />
      </div>
    );
  }
  return (
    <div>
      <Segmented
        label="Difficulty"
        value={difficulty}
        options={DIFFICULTIES}
        onChange={(chosen) => propose({ difficulty: chosen, daily: false })}
      />
      <Switch
        label={<Explained name="Daily challenge" note="One board for everyone" />}
        checked={daily}
        onChange={(on) => propose({ daily: on, unlocks: false })}
      />
      <Switch
        label={<Explained name="Earn your patterns" note="Unranked; start with 3" />}
        checked={unlocks}
        onChange={(on) => propose({ unlocks: on, daily: false })}
      />
    </div>
  );
}

export function PuzzlesLink({ look = "" }: { look?: string }) {
  return (
    <a class={`button ${look}`} href={PUZZLES}>
      <Puzzle size={18} aria-hidden="true" />
      Puzzles
    </a>
  );
}

function Explained({ name, note }: { name: string; note: string }) {
  return (
    <span class="explained">
      {name} <small class="muted">{note}</small>
    </span>
  );
}

export function RunStats({ game }: { game: Game }) {
  return <Stats link={game.link} best={game.scoring.best.value} />;
}

export function ControlsDialog({ game, onIntro, onClose }: { game: Game; onIntro: () => void; onClose: () => void }) {
  return (
    <Dialog title="Controls" onClose={onClose}>
      <RunStats game={game} />
      <Handling game={game} />
      <Modes game={game} />
      <PuzzlesLink />
      <Button icon={Lightbulb} onClick={onIntro}>
        Play the introduction
      </Button>
    </Dialog>
  );
}

interface BarProps {
  game: Game;
  onControls: () => void;
  onLeaderboard: () => void;
}

/** The phone's floating bar. */
export function Bar({ game, onControls, onLeaderboard }: BarProps) {
  const { icon, label } = playAction(game);
  const offline = !game.link.connected.value;
  return (
    <div class="bar floating">
      <Button tone="primary" icon={icon} disabled={offline} repeats onClick={() => game.togglePlay()}>
        {label}
      </Button>
      <Button tone="quiet" icon={SlidersHorizontal} onClick={onControls}>
        Controls
      </Button>
      <Button tone="quiet" icon={RotateCcw} disabled={offline} onClick={() => game.reset()}>
        Reset
      </Button>
      <Button tone="quiet" icon={Trophy} onClick={onLeaderboard}>
        Leaderboard
      </Button>
      <PuzzlesLink look="button-quiet" />
    </div>
  );
}
