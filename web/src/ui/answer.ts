import { useEffect, useState } from "preact/hooks";
import { getJSON, messageOf, postJSON, RequestError } from "./http";

export const RETRY_MS = 2000;
const TYPING_PAUSE_MS = 150;
/** The server is out of reach, busy, or without its store. */
const PASSING_TROUBLES = [0, 429, 503];

interface Answer<T> {
  /** The last good answer stays while the next is on its way, so that the page does not flicker. */
  value?: T;
  error?: string;
  /** Whether the value or error belongs to the question as it now stands. */
  fresh: boolean;
}

/**
 * Asks whenever the question changes, and again after a passing trouble. A null ask asks nothing.
 * One that is typed waits for a pause, once there is an answer to show meanwhile.
 */
export function useQuestion<T>(
  ask: ((unwanted: AbortSignal) => Promise<T>) | null,
  question: unknown[],
  typed = false,
): Answer<T> {
  const [{ value, error, to }, setAnswer] = useState<{ value?: T; error?: string; to?: string }>({});
  const key = ask ? JSON.stringify(question) : "";
  useEffect(() => {
    if (!ask) return setAnswer({});
    const unwanted = new AbortController();
    const fail = (error: unknown) => {
      setAnswer(({ value }) => ({ value, error: messageOf(error), to: key }));
      if (error instanceof RequestError && PASSING_TROUBLES.includes(error.status)) timer = setTimeout(send, RETRY_MS);
    };
    const send = (): Promise<unknown> =>
      ask(unwanted.signal).then(
        (value) => unwanted.signal.aborted || setAnswer({ value, to: key }),
        (error) => unwanted.signal.aborted || fail(error),
      );
    let timer = setTimeout(send, typed && to ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      unwanted.abort();
    };
  }, [key]);
  return ask ? { value, error, fresh: to === key } : { fresh: false };
}

/** Keeps the server's answer up to date, or else its refusal. With a body it is a POST. A null path asks nothing. */
export function useAnswer<T>(path: string | null, body?: unknown): Answer<T> {
  const ask = path
    ? (unwanted: AbortSignal) => (body ? postJSON<T>(path, body, unwanted) : getJSON<T>(path, unwanted))
    : null;
  const answer = useQuestion(ask, [path, body], true);
  return answer.error ? { ...answer, value: undefined } : answer;
}
