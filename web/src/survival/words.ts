import type { Difficulty, RunInfo } from "./messages.gen";

export const DIFFICULTIES: ReadonlyArray<{ value: Difficulty; label: string }> = [
  { value: "easy", label: "Easy" },
  { value: "normal", label: "Normal" },
  { value: "hard", label: "Hard" },
];

const numbers = new Intl.NumberFormat("en-GB");
const days = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });

export const count = (n: number) => numbers.format(n);

export const day = (timestamp: string) => days.format(new Date(timestamp));

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Good for a top ten, and not beyond twenty. */
export function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Names what kind of run this is, such as "Hard". */
export function modeOf(run: RunInfo): string {
  if (run.daily) return "Daily challenge";
  return capitalise(run.difficulty) + (run.unlocks ? ", unranked" : "");
}
