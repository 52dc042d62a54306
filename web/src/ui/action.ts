import { type ReadonlySignal, useSignal } from "@preact/signals";
import { messageOf } from "./http";

/** Runs what a button does, and keeps the refusal to show beside it until the next run, or until the moment moves on. */
export function useAction(moment?: ReadonlySignal<number>) {
  const busy = useSignal(false);
  const refusal = useSignal<{ text: string; at?: number } | null>(null);
  async function run(work: () => Promise<unknown>) {
    if (busy.peek()) return;
    busy.value = true;
    refusal.value = null;
    try {
      await work();
    } catch (error) {
      refusal.value = { text: messageOf(error), at: moment?.peek() };
    } finally {
      busy.value = false;
    }
  }
  const error = refusal.value && refusal.value.at === moment?.value ? refusal.value.text : "";
  return { run, busy: busy.value, error };
}
