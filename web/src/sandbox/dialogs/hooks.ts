import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { getJSON, messageOf } from "../../ui/http";
import type { Command } from "../messages.gen";
import { session } from "../session";
import { closeDialog } from "../state";

/** Asks the server once, and gives up when the dialog closes. */
export function useAnswer<T>(path: string): { answer?: T; failure?: string } {
  const outcome = useSignal<{ answer?: T; failure?: string }>({});
  useEffect(() => {
    const leaving = new AbortController();
    session
      .settled()
      .then(() => getJSON<T>(path, leaving.signal))
      .then(
        (answer) => (outcome.value = { answer }),
        (error) => (outcome.value = { failure: messageOf(error) }),
      );
    return () => leaving.abort();
  }, [path]);
  return outcome.value;
}

/** Makes a form send a command. The dialog closes if it is accepted, and shows the reason if not. */
export function useCommandForm(command: () => Command) {
  const refusal = useSignal<string | null>(null);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    session.attempt(command()).then(closeDialog, (error) => (refusal.value = messageOf(error)));
  };
  return { refusal: refusal.value, onSubmit };
}
