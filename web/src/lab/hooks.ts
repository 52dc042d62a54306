import { computed, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useAction as useActionUntil } from "../ui/action";
import { messageOf, RequestError } from "../ui/http";
import { sendQuestion } from "./api";
import { firstParent, secondParent, subject } from "./bench";
import type { Questions } from "./endpoints.gen";
import { link, outsideChanges, RETRY_MS, revision } from "./store";

/** Moves on whenever something happens that could have mended what was refused. */
const moment = signal(0);
const moveOn = () => {
  moment.value = moment.peek() + 1;
};
addEventListener("input", moveOn);
const connection = computed(() => link.connection.value.state);
for (const cause of [revision, connection, subject, firstParent, secondParent]) cause.subscribe(moveOn);

export const useAction = () => useActionUntil(moment);

/** The server is out of reach, busy, or without its store. */
const PASSING_TROUBLES = [0, 429, 503];
const TYPING_PAUSE_MS = 150;

interface Asking {
  /** Whatever else the answer depends on. The question is asked again when this changes. */
  version?: string;
  /** Waits for a pause, for a question that follows the keyboard. */
  typed?: boolean;
}

interface Answered<T> {
  /** The last good answer, which stays while the next is on its way so that the page does not flicker. */
  value?: T;
  error?: string;
  /** Whether the value or error belongs to the question as it now stands. */
  fresh: boolean;
}

/** Keeps the server's answer to a question up to date. A null query asks nothing. */
export function useAnswer<Name extends keyof Questions>(
  name: Name,
  query: Questions[Name]["takes"] | null,
  { version = "", typed = false }: Asking = {},
): Answered<Questions[Name]["gives"]> {
  const [answer, setAnswer] = useState<{ key?: string; value?: Questions[Name]["gives"]; error?: string }>({});
  const key = JSON.stringify([name, query, version, outsideChanges.value]);

  useEffect(() => {
    if (query === null) return setAnswer({});
    const unwanted = new AbortController();
    const fail = (error: unknown) => {
      setAnswer(({ value }) => ({ key, value, error: messageOf(error) }));
      if (error instanceof RequestError && PASSING_TROUBLES.includes(error.status)) timer = setTimeout(send, RETRY_MS);
    };
    const send = (): Promise<unknown> =>
      sendQuestion(name, query, unwanted.signal).then(
        (value) => unwanted.signal.aborted || setAnswer({ key, value }),
        (error) => unwanted.signal.aborted || fail(error),
      );
    let timer = setTimeout(send, typed ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      unwanted.abort();
    };
  }, [key]);

  return query === null ? { fresh: false } : { ...answer, fresh: answer.key === key };
}
