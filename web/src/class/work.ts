// How a pupil's work stands, for the room that it is done in.
import { signal } from "@preact/signals";
import { getJSON, postJSON } from "../ui/http";
import { counted } from "../ui/numbers";
import { poll, pollNow } from "../ui/poll";
import type { Answers, Desk, Hand, Standing, Watched } from "./messages.gen";

export const PUPIL_POLL_MS = 3000;

export const desk = signal<Desk | undefined>(undefined);
/** Why the work cannot be opened, if it is not the player's to open. */
export const gone = signal("");

const pathOf = (task: string) => `/api/class/work/${encodeURIComponent(task)}`;

/** Keeps the desk up to date, until the result is called. */
export function follow(task: string, onRelease: () => void): () => void {
  let before: Desk | undefined;
  return poll(
    () => getJSON<Desk>(pathOf(task)),
    PUPIL_POLL_MS,
    (answer) => {
      desk.value = answer.value;
      gone.value = answer.gone ? (answer.error ?? "") : "";
      if (before && before.state !== "released" && answer.value?.state === "released") onRelease();
      before = answer.value ?? before;
    },
  );
}

interface Acts {
  ask: Hand;
  answer: Answers;
  watch: Watched;
}

export async function tell<Act extends keyof Acts>(task: string, act: Act, body: Acts[Act]) {
  try {
    desk.value = await postJSON<Desk>(`${pathOf(task)}/${act}`, body);
  } finally {
    pollNow(); // an answer that was already on its way is out of date, and a refusal may mean that the desk is
  }
}

export function linkTo({ task, form }: Standing): string {
  return form === "expedition" ? `/wilds?expedition=class-${task}` : `/lab?work=${task}`;
}

export function takesTry({ state, used, tries }: Standing): boolean {
  return state === "open" && used < tries;
}

/** Where the work stands, in a few words. */
export function summary(standing: Standing): string {
  const { form, state, used, tries, begun, score } = standing;
  const mark = score ? `${score.points} of ${score.outOf}` : "";
  const left = counted(tries - used, "try", "tries");
  if (state === "released") return used ? `Marked: ${mark}. The key is out` : "Not handed in. The key is out";
  // Only an expedition's own bench knows how often it has been started over.
  const counts = form === "problem" || form === "lesson";
  const opened = `${begun ? "Begun" : "New"}${counts ? `. ${left} left` : ""}`;
  if (used === 0) return state === "closed" ? "Closed, and not handed in" : opened;
  const more = counts && takesTry(standing) && score?.points !== score?.outOf ? `. ${left} left` : "";
  return `Handed in${mark && `: ${mark}`}${more}`;
}
