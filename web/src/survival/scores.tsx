import "./scores.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { CirclePlay, CloudOff, Download, Trophy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Empty } from "../ui/empty";
import { Segmented, Switch } from "../ui/form";
import { messageOf } from "../ui/http";
import { stored } from "../ui/stored";
import type { Game } from "./game";
import { downloadAddress, fetchLeaderboard, scoresChanged, watchAddress } from "./leaderboard";
import type { Difficulty, Entry } from "./messages.gen";
import { capitalise, clock, count, DIFFICULTIES, day } from "./words";

type Tab = Difficulty | "daily" | "all";

const TABS: ReadonlyArray<{ value: Tab; label: string }> = [...DIFFICULTIES, { value: "daily", label: "Daily" }];
const RETRY_MS = 3000;

const withUnverified = stored("survival.unverified", false);

export function tabOf(game: Game): Tab {
  const { daily, difficulty } = game.mode.value;
  return daily ? "daily" : difficulty;
}

function queryFor(tab: Tab): string {
  if (tab === "daily") return "daily=today";
  const terms = [tab === "all" ? [] : `difficulty=${tab}`, withUnverified.value ? "unverified" : []];
  return terms.flat().join("&");
}

/** Loads a top ten, and again whenever it may have changed or could not be had. */
function useTopTen(query: string) {
  const loaded = useSignal<{ query: string; scores?: Entry[]; error?: string } | null>(null);
  useEffect(() => {
    const abort = new AbortController();
    let retry: number | undefined;
    const load = async () => {
      try {
        loaded.value = { query, scores: (await fetchLeaderboard(query, abort.signal)).scores };
      } catch (error) {
        if (abort.signal.aborted) return;
        loaded.value = { query, error: messageOf(error) };
        retry = setTimeout(load, RETRY_MS);
      }
    };
    load();
    return () => {
      abort.abort();
      clearTimeout(retry);
    };
  }, [query, scoresChanged.value]);
  return loaded.value?.query === query ? loaded.value : null;
}

function TopTen({ tab, detailed = false }: { tab: Tab; detailed?: boolean }) {
  const loaded = useTopTen(queryFor(tab));
  if (loaded?.error) {
    return (
      <Empty icon={CloudOff} title="The scores cannot be loaded">
        {capitalise(loaded.error)}
      </Empty>
    );
  }
  if (loaded?.scores?.length === 0) {
    return (
      <Empty icon={Trophy} title={tab === "daily" ? "No runs yet today" : "No runs yet"}>
        Finish one to take first place.
      </Empty>
    );
  }
  return (
    <ol class="top-ten figures" aria-label="Top ten" aria-busy={!loaded}>
      {loaded?.scores?.map((entry) => (
        <Line key={entry.id} entry={entry} detailed={detailed} withDifficulty={tab === "all"} />
      ))}
    </ol>
  );
}

function Line({ entry, detailed, withDifficulty }: { entry: Entry; detailed: boolean; withDifficulty: boolean }) {
  const notes = [
    !entry.verified && "Unverified",
    withDifficulty && capitalise(entry.difficulty),
    clock(entry.timeSurvived),
    detailed && `${count(entry.threatsDefeated)} defeated`,
    detailed && day(entry.timestamp),
  ];
  const watch = `Watch the run by ${entry.username}`;
  const download = `Download the run by ${entry.username}`;
  return (
    <li class={entry.mine ? "mine" : undefined}>
      <span class="who">
        <bdi title={entry.username}>{entry.username}</bdi>
        <small class="notes muted">{notes.map((note) => note && <span key={note}>{note}</span>)}</small>
      </span>
      <b>{count(entry.score)}</b>
      <span class={detailed ? "replay-links replay-links-both" : "replay-links"}>
        {entry.hasReplay && (
          <a class="button button-quiet button-icon" href={watchAddress(entry.id)} aria-label={watch} title={watch}>
            <CirclePlay size={18} aria-hidden="true" />
          </a>
        )}
        {entry.hasReplay && detailed && (
          <a
            class="button button-quiet button-icon"
            href={downloadAddress(entry.id)}
            aria-label={download}
            title={download}
            download
          >
            <Download size={18} aria-hidden="true" />
          </a>
        )}
      </span>
    </li>
  );
}

function UnverifiedSwitch() {
  return (
    <Switch label="Show unverified" checked={withUnverified.value} onChange={(on) => (withUnverified.value = on)} />
  );
}

export function ScoresPanel({ game, onAllTime }: { game: Game; onAllTime: () => void }) {
  const tab = useSignal(tabOf(game));
  useSignalEffect(() => {
    tab.value = tabOf(game);
  });
  return (
    <section class="panel scores" aria-label="Scores">
      <h2 class="eyebrow">Top ten</h2>
      <Segmented label="Leaderboard" value={tab.value} options={TABS} onChange={(chosen) => (tab.value = chosen)} />
      <div class="scores-list">
        <TopTen tab={tab.value} />
      </div>
      <UnverifiedSwitch />
      <Button icon={Trophy} onClick={onAllTime}>
        All-time leaderboard
      </Button>
    </section>
  );
}

export function LeaderboardDialog({ first, onClose }: { first: Tab; onClose: () => void }) {
  const tab = useSignal(first);
  const options = [{ value: "all", label: "All" } as const, ...TABS];
  return (
    <Dialog title="Leaderboard" onClose={onClose}>
      <div class="scores">
        <Segmented
          label="Leaderboard"
          value={tab.value}
          options={options}
          onChange={(chosen) => (tab.value = chosen)}
        />
        <div class="scores-list">
          <TopTen tab={tab.value} detailed />
        </div>
        <UnverifiedSwitch />
        <p class="muted small">Unverified scores were sent in by other programs, and not played on this server.</p>
      </div>
    </Dialog>
  );
}
