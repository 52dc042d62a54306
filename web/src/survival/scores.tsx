import "./scores.css";
import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, CloudOff, Trophy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button, IconButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Empty } from "../ui/empty";
import { Segmented, Switch } from "../ui/form";
import { stored } from "../ui/stored";
import { asSentence } from "../ui/words";
import type { Game } from "./game";
import { type Loaded, loadStandings, scoresChanged } from "./leaderboard";
import type { Difficulty } from "./messages.gen";
import { Rows } from "./rows";
import { DIFFICULTIES, daysAfter, shortDay } from "./words";

type Tab = Difficulty | "daily" | "all";

const TABS: ReadonlyArray<{ value: Tab; label: string }> = [...DIFFICULTIES, { value: "daily", label: "Daily" }];
const ALL_TABS = [{ value: "all", label: "All" } as const, ...TABS];

const withUnverified = stored("survival.unverified", false);

function queryFor(tab: Tab, date: string, everyRun: boolean): string {
  const board = { daily: `daily=${date}`, all: "" }[tab as string] ?? `difficulty=${tab}`;
  return [board, withUnverified.value && "unverified", everyRun && "every"].filter(Boolean).join("&");
}

/** Loads a leaderboard, and again whenever it may have changed. Today's date outlasts a change of board. */
function useStandings(game: Game, query: string): Loaded & { today?: string } {
  const loaded = useSignal<Loaded & { query?: string; today?: string }>({});
  const asMe = game.scoring.asMe(query);
  useEffect(() => {
    return loadStandings(asMe, (answer) => {
      loaded.value = { ...answer, query, today: answer.standings?.today ?? loaded.value.today };
    });
  }, [asMe, scoresChanged.value]);
  return loaded.value.query === query ? loaded.value : { today: loaded.value.today };
}

interface BoardsProps {
  game: Game;
  detailed?: boolean;
  /** Where to open, if not on the present run's own leaderboard. */
  first?: Tab;
  everyRun?: boolean;
}

/** The leaderboards, behind their tabs. A daily run's is that of the day on which it began. */
function Boards({ game, detailed = false, first, everyRun = false }: BoardsProps) {
  const run = game.link.run.value;
  const runsTab = run?.daily ? "daily" : (run?.difficulty ?? game.mode.value.difficulty);
  const chosenTab = useSignal(first);
  const chosenDate = useSignal<string | undefined>(undefined);
  useEffect(() => {
    chosenTab.value = first;
    chosenDate.value = undefined;
  }, [runsTab, run?.daily]);

  const [tab, date] = [chosenTab.value ?? runsTab, chosenDate.value ?? run?.daily];
  const { standings, error, today } = useStandings(game, queryFor(tab, date ?? "today", everyRun));
  const isPast = tab === "daily" && standings?.day !== today;
  return (
    <>
      <Segmented
        label="Leaderboard"
        value={tab}
        options={detailed ? ALL_TABS : TABS}
        onChange={(chosen) => (chosenTab.value = chosen)}
      />
      {tab === "daily" && today && (
        <Days date={date ?? today} today={today} onChange={(to) => (chosenDate.value = to)} />
      )}
      <div class="scores-list">
        {error ? (
          <Empty icon={CloudOff} title="The scores cannot be loaded">
            {asSentence(error)}
          </Empty>
        ) : standings?.rows.length === 0 ? (
          <Empty icon={Trophy} title={isPast ? "No runs that day" : "No runs yet"}>
            {!isPast && "Finish one to take first place."}
          </Empty>
        ) : (
          <Rows standings={standings} scoring={game.scoring} detailed={detailed} withDifficulty={tab === "all"} />
        )}
      </div>
      <Switch label="Show unverified" checked={withUnverified.value} onChange={(on) => (withUnverified.value = on)} />
    </>
  );
}

function Days({ date, today, onChange }: { date: string; today: string; onChange: (date: string) => void }) {
  return (
    <div class="days">
      <IconButton icon={ChevronLeft} label="The day before" repeats onClick={() => onChange(daysAfter(date, -1))} />
      <b aria-live="polite">{date === today ? "Today" : shortDay(date)}</b>
      <IconButton
        icon={ChevronRight}
        label="The day after"
        repeats
        disabled={date >= today}
        onClick={() => onChange(daysAfter(date, 1))}
      />
    </div>
  );
}

export function ScoresPanel({ game, onAllTime }: { game: Game; onAllTime: () => void }) {
  return (
    <section class="panel scores" aria-label="Scores">
      <h2 class="eyebrow">Top ten</h2>
      <Boards game={game} />
      <Button icon={Trophy} onClick={onAllTime}>
        All-time leaderboard
      </Button>
    </section>
  );
}

export function LeaderboardDialog({ game, first, onClose }: { game: Game; first?: Tab; onClose: () => void }) {
  const everyRun = useSignal(false);
  return (
    <Dialog title="Leaderboard" onClose={onClose}>
      <div class="scores">
        <Boards game={game} detailed first={first} everyRun={everyRun.value} />
        <p class="muted small">Unverified scores were sent in by other programs, and not played on this server.</p>
        <Switch
          label="Show several runs per player"
          checked={everyRun.value}
          onChange={(on) => (everyRun.value = on)}
        />
      </div>
    </Dialog>
  );
}
