import { computed, signal } from "@preact/signals";
import { useAction as useActionUntil } from "../ui/action";
import { useQuestion } from "../ui/answer";
import { sendQuestion } from "./api";
import { firstParent, secondParent, subject } from "./bench";
import type { Questions } from "./endpoints.gen";
import { link, outsideChanges, revision } from "./store";

/** Moves on whenever something happens that could have mended what was refused. */
const moment = signal(0);
const moveOn = () => {
  moment.value = moment.peek() + 1;
};
addEventListener("input", moveOn);
const connection = computed(() => link.connection.value.state);
for (const cause of [revision, connection, subject, firstParent, secondParent]) cause.subscribe(moveOn);

export const useAction = () => useActionUntil(moment);

interface Asking {
  /** Whatever else the answer depends on. The question is asked again when this changes. */
  version?: string;
  /** Waits for a pause, for a question that follows the keyboard. */
  typed?: boolean;
}

/** Keeps the server's answer to a question up to date. A null query asks nothing. */
export function useAnswer<Name extends keyof Questions>(
  name: Name,
  query: Questions[Name]["takes"] | null,
  { version = "", typed = false }: Asking = {},
) {
  const ask = query === null ? null : (unwanted: AbortSignal) => sendQuestion(name, query, unwanted);
  return useQuestion(ask, [name, query, version, outsideChanges.value], typed);
}
