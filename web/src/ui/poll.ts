import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf, RequestError } from "./http";

const NOT_FOUND = 404;
const hurries = new Set<() => void>();

/** Makes every poll ask again now, because the page has just changed something. */
export function pollNow() {
  for (const hurry of hurries) hurry();
}

export interface Polled<T> {
  /** The last good answer, which stays through an outage. */
  value?: T;
  error?: string;
  /** The server says that there is no such thing. */
  gone?: boolean;
}

/** Asks at intervals while the page is in view, until the result is called. */
export function poll<T>(load: () => Promise<T>, everyMs: number, hear: (answer: Polled<T>) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;
  let last: T | undefined;
  const ask = async () => {
    clearTimeout(timer);
    const number = ++latest;
    const answer: Polled<T> = await load().then(
      (value) => ({ value }),
      (error: unknown) => {
        const gone = error instanceof RequestError && error.status === NOT_FOUND;
        return { value: gone ? undefined : last, error: messageOf(error), gone };
      },
    );
    if (number !== latest) return;
    last = answer.value;
    hear(answer);
    if (!answer.gone && !document.hidden) timer = setTimeout(ask, everyMs);
  };
  const askIfSeen = () => document.hidden || ask();
  document.addEventListener("visibilitychange", askIfSeen);
  hurries.add(ask);
  void ask();
  return () => {
    latest++;
    clearTimeout(timer);
    hurries.delete(ask);
    document.removeEventListener("visibilitychange", askIfSeen);
  };
}

/** The key must change whenever the question does. */
export function usePolled<T>(key: string, load: () => Promise<T>, everyMs: number): Polled<T> {
  const answer = useSignal<Polled<T>>({});
  useEffect(() => poll(load, everyMs, (next) => (answer.value = next)), [key]);
  return answer.value;
}
