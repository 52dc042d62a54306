import "./today.css";
import { Check, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { DAILY_RUN, PUZZLES, puzzleAddress } from "../survival/addresses";
import { playerName } from "../survival/leaderboard";
import type { PuzzleList, Standings } from "../survival/messages.gen";
import { Scene } from "../survival/scene";
import { shortDay } from "../survival/words";
import { useAnswer } from "../ui/answer";
import { counted, inFull } from "../ui/numbers";
import { capitalised } from "../ui/words";
import type { ExpeditionCard, Expeditions } from "../wilds/messages.gen";
import { Postcard } from "../wilds/postcard";
import { countMoves } from "../wilds/words";

/** What is new each day. Until the server has answered, or if it cannot, each card still leads somewhere. */
export function Today() {
  const name = encodeURIComponent(playerName.value);
  const standings = useAnswer<Standings>(`/api/survival/standings?daily=today&name=${name}`).value;
  const puzzle = useAnswer<PuzzleList>("/api/survival/puzzles").value?.daily;
  const expedition = useAnswer<Expeditions>("/api/wilds/expeditions").value?.daily;
  return (
    <section class="today" aria-labelledby="today">
      <h2 id="today" class="eyebrow">
        New today{standings && `, ${shortDay(standings.today)}`}
      </h2>
      <Card href={DAILY_RUN} title="Daily challenge" note={standings && runNote(standings)} done={!!standings?.own}>
        <Trophy size={36} strokeWidth={1.5} />
      </Card>
      <Card
        href={puzzle ? puzzleAddress(puzzle.name) : PUZZLES}
        title="Daily puzzle"
        note={puzzle && (puzzle.solved ? "Solved" : `Win with ${counted(puzzle.stamps, "stamp")}`)}
        done={puzzle?.solved}
      >
        {puzzle && <Scene scene={puzzle.board.join(" ")} />}
      </Card>
      <Card
        href={expedition ? `/wilds?expedition=${expedition.name}` : "/wilds?tab=expeditions"}
        title="Daily expedition"
        note={expedition && expeditionNote(expedition)}
        done={!!expedition?.best}
      >
        {expedition && <Postcard places={expedition.route.map(({ place }) => place)} />}
      </Card>
    </section>
  );
}

function runNote({ own, rows: [leader] }: Standings): string {
  if (own) return `Your best is ${inFull(own.score)}, rank ${inFull(own.rank)}`;
  return leader ? `Beat ${inFull(leader.score)} points` : "Set the first score";
}

function expeditionNote({ best, moves, par }: ExpeditionCard): string {
  if (best) return `${capitalised(best.medal)}, in ${countMoves(best.moves)}`;
  return moves > 0 ? `${countMoves(moves)} so far, par ${par}` : `Cross it in ${countMoves(par)}`;
}

interface CardProps {
  href: string;
  title: string;
  note?: string;
  done?: boolean;
  /** The picture. */
  children: ComponentChildren;
}

function Card({ href, title, note, done, children }: CardProps) {
  return (
    <a class="card" href={href}>
      <div class="today-picture" aria-hidden="true">
        {children}
      </div>
      <strong>{title}</strong>
      <span class="muted small">
        {done && <Check size={14} aria-hidden="true" />}
        {note}
      </span>
    </a>
  );
}
