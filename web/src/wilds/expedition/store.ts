import { signal } from "@preact/signals";
import { getJSON, isConflict, messageOf, postJSON } from "../../ui/http";
import { pictureAddress } from "../../ui/picture";
import type { Try } from "../address";
import { benchPath } from "../api";
import type { Bench, Order, Penned, Step } from "../messages.gen";

/** The attempt that was opened last. */
export const bench = signal<Bench | undefined>(undefined);
export const benchError = signal("");
/** What stopped the last try, to think about at the bench. */
export const lastTry = signal<(Try & { reason: string }) | undefined>(undefined);

let latestRequest = 0;

export async function refreshBench(name: string) {
  const request = ++latestRequest;
  if (bench.peek()?.name !== name) bench.value = undefined;
  benchError.value = "";
  try {
    const loaded = await getJSON<Bench>(benchPath(name));
    if (request === latestRequest) bench.value = loaded;
  } catch (error) {
    if (request === latestRequest) benchError.value = messageOf(error);
  }
}

/** Changes the attempt. If another tab has changed it first, the order is refused and the page catches up. */
export async function order(shown: Bench, what: "move" | "hint" | "start-over", step?: Step): Promise<Bench> {
  try {
    const next = await postJSON<Bench>(`${benchPath(shown.name)}/${what}`, {
      version: shown.version,
      step,
    } satisfies Order);
    latestRequest++;
    if (bench.peek()?.name === next.name) bench.value = { ...next, pictures: { ...shown.pictures, ...next.pictures } };
    return next;
  } catch (error) {
    if (isConflict(error)) void refreshBench(shown.name);
    throw error;
  }
}

export function noteTry(outing: Try, reason?: string) {
  lastTry.value = reason ? { ...outing, reason } : undefined;
}

export function creaturesOf({ litters }: Bench): Penned[] {
  return litters.flatMap(({ creatures }) => creatures);
}

export function pictureOf({ pictures }: Bench, { look }: Penned): string {
  return pictureAddress(pictures[look] ?? "");
}
