import { mount } from "../ui/shell";
import { Game } from "./game";
import { Play } from "./play";
import { Attempt } from "./puzzle/attempt";
import { PuzzleList } from "./puzzle/list";
import { PuzzlePage } from "./puzzle/page";
import { playSounds } from "./sound";
import { Replay, Watch } from "./watch";

function page({ replay, from, practice, puzzle, puzzles }: Partial<Record<string, string>>) {
  if (puzzle) return <PuzzlePage attempt={new Attempt(puzzle)} />;
  if (puzzles !== undefined) return <PuzzleList />;
  if (replay && !practice) return <Watch replay={new Replay(replay, Number.parseInt(from ?? "", 10) || 0)} />;
  const game = new Game(replay && practice ? { replay, from: practice } : undefined);
  playSounds(game.link);
  return <Play game={game} />;
}

mount(page(Object.fromEntries(new URLSearchParams(location.search))));
