import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { getJSON, messageOf, postJSON } from "./http";

const TYPING_PAUSE_MS = 120;

interface Answer<T> {
  /** The last good answer stays while the next is on its way, so that the page does not flicker. */
  value?: T;
  error?: string;
  /** Whether it answers the question as it now stands. */
  fresh: boolean;
}

/** Keeps the server's answer up to date. With a body it is a POST, which waits for a pause. A null path asks nothing. */
export function useAnswer<T>(path: string | null, body?: unknown): Answer<T> {
  const answer = useSignal<{ value?: T; error?: string; to?: string }>({});
  const question = JSON.stringify([path, body]);
  useEffect(() => {
    if (!path) return;
    const asking = new AbortController();
    const ask = async () => {
      try {
        const value = await (body ? postJSON<T>(path, body, asking.signal) : getJSON<T>(path, asking.signal));
        answer.value = { value, to: question };
      } catch (error) {
        if (!asking.signal.aborted) answer.value = { error: messageOf(error), to: question };
      }
    };
    const timer = setTimeout(ask, answer.peek().to ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [question]);
  const { value, error, to } = answer.value;
  return path ? { value, error, fresh: to === question } : { fresh: false };
}
