import { capitalised } from "../ui/words";
import type { Difficulty, Idea, PuzzleCard, RunInfo } from "./messages.gen";

export const DIFFICULTIES: ReadonlyArray<{ value: Difficulty; label: string }> = [
  { value: "easy", label: "Easy" },
  { value: "normal", label: "Normal" },
  { value: "hard", label: "Hard" },
];

const IDEAS: Record<Idea, string> = {
  outweigh: "Outweigh",
  join: "Join",
  block: "Block a ship",
  sacrifice: "Sacrifice",
  wall: "Use a wall",
};

const days = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });
const shortDays = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
const DAY_MS = 86_400_000;

export const signed = (n: number) => (n > 0 ? `+${n}` : String(n).replace("-", "−"));

export const day = (timestamp: string) => days.format(new Date(timestamp));

/** The day of a daily challenge, which is a date in UTC wherever the player is. */
export const shortDay = (date: string) => shortDays.format(new Date(date));

export const todayInUTC = () => new Date().toISOString().slice(0, 10);

export const daysAfter = (date: string, n: number) =>
  new Date(Date.parse(date) + n * DAY_MS).toISOString().slice(0, 10);

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Good for a top ten, and not beyond twenty. */
export function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

/** Names what kind of run this is, such as "Hard". */
export function modeOf(run: RunInfo): string {
  if (run.practice) return "Practice";
  if (run.daily) return `Challenge of ${shortDay(run.daily)}`;
  return capitalised(run.difficulty) + (run.unlocks ? ", unranked" : "");
}

export function isRanked(run: RunInfo): boolean {
  return !run.unlocks && !run.practice;
}

export function describePuzzle({ idea, stamps }: PuzzleCard): string {
  return IDEAS[idea] + (stamps > 1 ? `, ${stamps} stamps` : "");
}
