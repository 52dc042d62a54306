import { signal } from "@preact/signals";
import { getJSON, postJSON } from "../ui/http";
import type { Leaderboard, RunInfo } from "./messages.gen";

/** Rises whenever this page knows that a leaderboard has changed. */
export const scoresChanged = signal(0);

/** Names the leaderboard that a run is ranked on. */
export function queryOf(run: RunInfo): string {
  return run.daily ? `daily=${run.daily}` : `difficulty=${run.difficulty}`;
}

export function fetchLeaderboard(query: string, abort?: AbortSignal): Promise<Leaderboard> {
  return getJSON(`/api/survival/scores?${query}`, abort);
}

export async function nameScore(run: string, name: string) {
  await postJSON(`/api/survival/runs/${run}/name`, { name });
  scoresChanged.value++;
}

export const watchAddress = (scoreId: number) => `/survival?replay=${scoreId}`;
export const downloadAddress = (scoreId: number) => `/api/survival/replays/${scoreId}`;
