// The page's copy of the lab, and the one way to change it.
import { batch, computed, type Signal, signal } from "@preact/signals";
import { RETRY_MS } from "../ui/answer";
import { isConflict, messageOf, RequestError } from "../ui/http";
import type { Connection } from "../ui/socket";
import { stored } from "../ui/stored";
import { toast } from "../ui/toast";
import { fetchReference, fetchState, sendCommand, sendLab, work } from "./api";
import type { Commands } from "./endpoints.gen";
import type { Card, Outcome, Reference, State } from "./messages.gen";

const UNAVAILABLE = 503;

const state = signal<State | null>(null);
const facts = signal<Reference | null>(null);
const connection = signal<Connection>({ state: "connecting", reason: "" });

export const loaded = computed(() => state.value !== null && facts.value !== null);
export const lab = computed(() => present(state.value).lab);
export const reference = computed(() => present(facts.value));

export const revision = computed(() => state.value?.revision);
/** Counts the times that another lab has taken this one's place. Its ids then mean other things. */
export const replacements = signal(0);
/** Counts the changes that came from elsewhere. Any answer may be out of date after one. */
export const outsideChanges = signal(0);

/** A tab keeps each piece of classwork's things apart from the player's own. */
const SCOPE = work ? `work.${work}` : "lab";

/** The origin of the last lab that this tab showed. Until its first save, a lab has none of its own. */
const lastOrigin = stored(`${SCOPE}.origin`, "", "tab");

/** Calls listener whenever another lab takes this one's place. */
export function onReplacement(listener: () => void) {
  replacements.subscribe((count) => count > 0 && listener());
}

/**
 * A signal that outlasts a change of tool, and starts afresh when the lab is replaced.
 * With a key, it also outlasts a reload or a visit to another room.
 */
export function perLab<T>(initial: T, key?: string): Signal<T> {
  const value = key ? stored(`${SCOPE}.${key}`, initial, "tab") : signal(initial);
  onReplacement(() => (value.value = initial));
  return value;
}

/** For the shell, which shows a lost connection. */
export const link = { connection, connect: refresh };

function present<T>(value: T | null): T {
  if (value === null) throw new Error("The lab was read before it had loaded.");
  return value;
}

export function cardOf(id: number | undefined): Card | undefined {
  return lab.value.cards.find((card) => card.id === id);
}

export function pictureOf(card: Card): string {
  return state.value?.pictures[card.look] ?? "";
}

function accept(next: State) {
  const known = { ...state.value?.pictures, ...next.pictures };
  const pictures = Object.fromEntries(next.lab.cards.map(({ look }) => [look, known[look] ?? ""]));
  state.value = { ...next, pictures };
  lastOrigin.value = next.revision ? next.lab.origin : "";
}

function acceptFromElsewhere(next: State) {
  if (lastOrigin.value && next.lab.origin !== lastOrigin.value) replacements.value++;
  outsideChanges.value++;
  accept(next);
}

// Requests go one at a time, so that each names the revision that the last one left.
let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

let retry: ReturnType<typeof setTimeout> | undefined;

function lose(error: unknown) {
  connection.value = { state: "lost", reason: messageOf(error).replace(/\.$/, "") };
  clearTimeout(retry);
  retry = setTimeout(refresh, RETRY_MS);
}

async function catchUp(whole = false) {
  try {
    const [latest, sameInEveryLab] = await Promise.all([
      fetchState(whole ? undefined : state.value?.revision),
      facts.value ?? fetchReference(),
    ]);
    batch(() => {
      if (latest) acceptFromElsewhere(latest);
      facts.value = sameInEveryLab;
      connection.value = { state: "open", reason: "" };
    });
  } catch (error) {
    lose(error);
  }
}

/** Picks up what another tab, or the Wilds, has done. */
export function refresh(): Promise<void> {
  return inTurn(() => catchUp());
}

/** Picks up a change that has left the revision as it was, as the release of a key does. */
export function reload(): Promise<void> {
  return inTurn(() => catchUp(true));
}

function change(send: (shown: number) => Promise<State>, replaces = false): Promise<Outcome> {
  return inTurn(async () => {
    try {
      const next = await send(present(state.value).revision);
      batch(() => {
        if (replaces) replacements.value++;
        accept(next);
      });
      celebrate(next.outcome);
      return next.outcome;
    } catch (error) {
      const status = error instanceof RequestError ? error.status : undefined;
      if (isConflict(error)) await catchUp();
      if (status === 0 || status === UNAVAILABLE) lose(error);
      throw error;
    }
  });
}

function celebrate({ filled = [], unlocked = [] }: Outcome) {
  if (filled.length === 0) return;
  const reward = unlocked.length > 0 ? ` Unlocked: ${unlocked.join(", ")}.` : "";
  toast(`Order filled: ${filled.join(", ")}!${reward}`, { tone: "success" });
}

const underWay = new Map<string, Promise<Outcome>>();

/**
 * Resolves once the command is done and saved, and throws the reason if it is refused.
 * Given again while it is under way, as by someone who tires of a slow server, it is still done once.
 */
export function act<Name extends keyof Commands>(name: Name, command: Commands[Name]["takes"]): Promise<Outcome> {
  const key = JSON.stringify([name, command]);
  const outcome =
    underWay.get(key) ?? change((shown) => sendCommand(name, command, shown)).finally(() => underWay.delete(key));
  underWay.set(key, outcome);
  return outcome;
}

export function replaceLab(file: File): Promise<Outcome> {
  return change((shown) => sendLab(file, shown), true);
}
