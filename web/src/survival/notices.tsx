import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { inFull } from "../ui/numbers";
import type { Link } from "./link";
import type { Event } from "./messages.gen";

type Tone = "plain" | "good" | "warning" | "danger";

const LASTS_MS = 2400;
const MOST_SHOWN = 2;

const shown = signal<Array<{ text: string; tone: Tone }>>([]);

/** Shows a few words at the top of the board. Unlike a toast it is small enough to play through. */
export function announce(text: string, tone: Tone) {
  const notice = { text, tone };
  shown.value = [...shown.value.filter((other) => other.text !== text), notice].slice(-MOST_SHOWN);
  setTimeout(() => {
    shown.value = shown.value.filter((other) => other !== notice);
  }, LASTS_MS);
}

function clearNotices() {
  shown.value = [];
}

function announceEvent({ kind, value = 0 }: Event) {
  if (kind === "wave") announce(`Wave ${value}`, "danger");
  if (kind === "walls") announce("The walls are closing in", "warning");
  if (kind === "score") announce(`${inFull(value)} points`, "good");
  if (kind === "generation") announce(`Generation ${inFull(value)}`, "plain");
  if (kind === "time") announce(`${value <= 60 ? `${value} seconds` : `${value / 60} minutes`} survived`, "good");
}

export function Notices({ link }: { link: Link }) {
  useEffect(() => link.run.subscribe(clearNotices), [link]);
  useEffect(() => link.frame.subscribe((frame) => frame?.events?.forEach(announceEvent)), [link]);
  return (
    <div class="notices" role="status">
      {shown.value.map(({ text, tone }) => (
        <p key={text} class={`notice notice-${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
