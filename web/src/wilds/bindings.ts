import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { messageOf, postJSON } from "../ui/http";
import type { Binding, Controller, Match } from "./messages.gen";

/** A creature's bindings while they are edited, with the parts that each one matches. */
export function useBindings(path: string, controller: Controller) {
  const rows = useSignal(controller.bindings);
  const chosen = useSignal(0);
  const matches = useSignal<Match[]>([]);
  const refusal = useSignal("");
  /** The row that the last pick made. Any edit replaces it with another object. */
  const picked = useRef<Binding>();
  useSignalEffect(() => {
    const asking = new AbortController();
    const typed = rows.value.map(({ sequence }) => sequence);
    refusal.value = "";
    postJSON<Match[]>(`${path}/match`, typed, asking.signal).then(
      (found) => (matches.value = found),
      (error) => (refusal.value = asking.signal.aborted ? "" : messageOf(error)),
    );
    return () => asking.abort();
  });

  const current = () => Math.min(chosen.value, rows.value.length - 1);
  const isFull = () => rows.value.length >= controller.most;
  const change = (index: number, edit: Partial<Binding>) => {
    rows.value = rows.value.map((row, i) => (i === index ? { ...row, ...edit } : row));
  };
  const add = () => {
    const free = controller.keys.find((key) => key.length === 1 && rows.value.every((row) => row.key !== key));
    rows.value = [...rows.value, { key: free ?? "", sequence: "" }];
    chosen.value = rows.value.length - 1;
  };
  /** Fills a blank row, or has another try at the last pick, or else adds a row. It never spoils one that is in use. */
  const pick = (name: string) => {
    const row = rows.value[current()];
    if (row?.sequence && row !== picked.current) {
      if (isFull()) {
        refusal.value = `A creature can have ${controller.most} bindings. Remove one first.`;
        return;
      }
      add();
    }
    change(current(), { sequence: controller.parts.find(({ part }) => part === name)?.sequence ?? "" });
    picked.current = rows.value[current()];
  };

  /** Gives a row a sequence. The row after the last is a new one. */
  const put = (index: number, sequence: string) => {
    if (index === rows.value.length) add();
    change(index, { sequence });
    chosen.value = index;
  };

  return {
    rows,
    chosen,
    matches,
    refusal,
    current: current(),
    full: isFull(),
    changed: JSON.stringify(rows.value) !== JSON.stringify(controller.bindings),
    change,
    add,
    pick,
    put,
  };
}

/** Reports whether the first key, which the arrows hold, works nothing that could move the creature along. */
export function arrowsAreIdle(rows: Binding[], matches: Match[]): boolean {
  return rows.length === matches.length && !rows.some(({ key }, i) => key === rows[0]?.key && matches[i]?.walks);
}
