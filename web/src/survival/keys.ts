import type { Shortcut } from "../ui/shortcuts";
import { foresightOn } from "./foresight";
import type { Game } from "./game";
import type { Hand } from "./hand";

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LONG_STEP = 5;

/** The keys that turn and aim what is in hand. */
export function handKeys(hand: Hand): Shortcut[] {
  const nudge = (cells: number) => (key: string) => {
    const [right, down] = ARROWS[key.replace("Shift+", "")] ?? [0, 0];
    hand.nudge(right * cells, down * cells);
  };
  const arrows = Object.keys(ARROWS);
  return [
    { keys: ["z"], label: "Rotate (or right-click, or the wheel)", run: () => hand.turn(1) },
    { keys: ["x"], label: "Flip", run: () => hand.flip() },
    { keys: arrows, label: "Aim", repeats: true, run: nudge(1) },
    {
      keys: arrows.map((arrow) => `Shift+${arrow}`),
      shownAs: ["Shift+arrows"],
      label: "Aim in long steps",
      repeats: true,
      run: nudge(LONG_STEP),
    },
  ];
}

export function gameKeys(game: Game, open: { intro: () => void; leaderboard: () => void }): Shortcut[] {
  const { hand, link } = game;
  return [
    { keys: ["Space"], label: "Play or pause", run: () => game.togglePlay() },
    { keys: ["r"], label: "Reset", run: () => game.reset() },
    {
      keys: [..."123456789"],
      shownAs: ["1–9"],
      label: "Pick a pattern",
      run: (key) => hand.select(link.run.value?.dock[Number(key) - 1] ?? null),
    },
    { keys: ["0", "Escape"], label: "Single cells", run: () => hand.select(null) },
    ...handKeys(hand),
    { keys: ["Enter"], label: "Stamp", run: () => hand.placeOrAim() },
    {
      keys: ["m"],
      label: "Stamp or Replace mode",
      run: () => (hand.mode.value = hand.mode.value === "stamp" ? "replace" : "stamp"),
    },
    {
      keys: ["-", "+", "="],
      shownAs: ["-", "+"],
      label: "Slower, faster",
      repeats: true,
      run: (key) => game.setSpeed(game.speed.value + (key === "-" ? -1 : 1)),
    },
    { keys: ["f"], label: "Foresight on or off", run: () => (foresightOn.value = !foresightOn.value) },
    { keys: ["l"], label: "Leaderboard", run: open.leaderboard },
    { keys: ["h"], label: "Introduction", run: open.intro },
  ];
}
